package encounters

import (
	"cmp"
	"slices"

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

// enlist adds picks to an encounter. A new one is named after the first of them.
func enlist(r *campaign.Roster, e campaign.Encounter, added picks) (id string, _ error) {
	first, _ := r.Get(added[0].ID)
	e.Name, e.Picks = cmp.Or(e.Name, first.Sheet.Name), slices.Concat(e.Picks, added.at(r, e.Places, ""))
	return r.PutEncounter(e)
}

// Enlist adds one of a character to an encounter, which may be a new one.
func Enlist(h *host.Host, c campaign.Character, e campaign.Encounter) {
	h.ChangeAndSay(h.T("roster.enlisted", c.Sheet.Name, cmp.Or(e.Name, c.Sheet.Name)), func(r *campaign.Roster) error {
		_, err := enlist(r, e, each([]string{c.ID}))
		return err
	})
}

// paste adds stat blocks to the open encounter, if there is one.
func (s *screen) paste(text string) {
	paste(s.Host, text, func(r *campaign.Roster, pasted picks) (err error) {
		e, _ := r.Encounter(s.selected)
		s.selected, err = enlist(r, e, pasted)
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
