package encounters

import (
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/importer"
)

// paste makes templates of a text's stat blocks, and picks one of each. It reports whether there were any.
// Then may do more in the same change.
func paste(h *host.Host, text string, then func(*campaign.Roster, picks) error) (pasted picks, isBlock bool) {
	entries := importer.Creatures(h, text)
	if len(entries) == 0 {
		return nil, false
	}
	saved := h.Change(func(r *campaign.Roster) error {
		for _, e := range entries {
			id, err := e.Put(r)
			if err != nil {
				return err
			}
			pasted = pasted.plus(id, 1)
		}
		return then(r, pasted)
	})
	if !saved {
		return nil, true
	}
	return pasted, true
}

func nothingMore(*campaign.Roster, picks) error { return nil }

// Paste is Pick for a pasted text, and reports whether that was stat blocks.
func Paste(h *host.Host, text string, fight *fight.Fight, join func([]sheet.Sheet) error) bool {
	pasted, isBlock := paste(h, text, nothingMore)
	if pasted != nil {
		sheets, err := h.Campaign.Roster().Muster(pasted.at(h.Campaign.Roster(), fight.State().Places, ""), fight)
		if err == nil {
			err = join(sheets)
		}
		h.Fail(err)
	}
	return isBlock
}

// paste adds stat blocks to the open encounter, or makes one of them.
func (s *screen) paste(text string) {
	paste(s.Host, text, func(r *campaign.Roster, pasted picks) (err error) {
		e, open := r.Encounter(s.selected)
		if !open {
			first, _ := r.Get(pasted[0].ID)
			e.Name = first.Sheet.Name
		}
		e.Picks = append(e.Picks, pasted.at(r, e.Places, "")...)
		s.selected, err = r.PutEncounter(e)
		return err
	})
}

func (p *picker) paste(text string) bool {
	pasted, isBlock := paste(p.Host, text, nothingMore)
	for _, pick := range pasted {
		c, _ := p.Campaign.Roster().Get(pick.ID)
		p.roster = p.roster.Clone() // It may hold some who are improvised.
		_, err := putWorth(p.roster, c, p.Campaign.Roster().Reward(c.ID))
		p.Fail(err)
		p.add(c, 1)
		p.search.SetText(c.Sheet.Name)
		p.pending = false
		p.update()
	}
	return isBlock
}
