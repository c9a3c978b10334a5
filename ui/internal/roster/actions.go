package roster

import (
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/ui/internal/host"
	"riposte/ui/internal/sheetview"
)

// with turns an action on a character into one on whoever is then selected.
func (s *screen) with(action func(campaign.Character)) func() {
	return func() {
		s.Flush()
		if c, ok := s.current(); ok {
			action(c)
		}
	}
}

func (s *screen) create(name string, side sheet.Side, template bool) {
	s.add(func(r *campaign.Roster) (string, error) {
		return r.Put(campaign.Character{Sheet: sheetview.Blank(r.Ruleset(), name, side), Template: template})
	}, true)
}

func (s *screen) duplicate(c campaign.Character) {
	s.add(func(r *campaign.Roster) (string, error) { return r.Duplicate(c.ID) }, false)
}

func (s *screen) add(put func(*campaign.Roster) (string, error), blank bool) {
	s.Flush()
	s.showBelongings(false)
	var id string
	if s.Change(func(r *campaign.Roster) (err error) { id, err = put(r); return err }) {
		s.open(id)
		s.pane.Begin(blank)
	}
}

func (s *screen) toggleTemplate(c campaign.Character) {
	c.Template = !c.Template
	s.Change(func(r *campaign.Roster) error { _, err := r.Put(c); return err })
}

func (s *screen) bin(c campaign.Character) {
	s.ChangeAndSay(s.T("roster.deleted", c.Sheet.Name), func(r *campaign.Roster) error { return r.Delete(c.ID) })
}

func (s *screen) restore(c campaign.Character) {
	s.ChangeAndSay(s.T("roster.restored", c.Sheet.Name), func(r *campaign.Roster) error { return r.Restore(c.ID) })
}

func (s *screen) purge(c campaign.Character) {
	s.ChangeAndSay(s.T("roster.purged", c.Sheet.Name), func(r *campaign.Roster) error { r.Purge(c.ID); return nil })
}

// restParty is played on the Fight page, so that the evening tells of it.
func (s *screen) restParty() {
	if s.GoTo(host.FightPage); s.AskRest != nil {
		s.AskRest()
	}
}

func (s *screen) restOne(c campaign.Character) {
	s.ChangeAndSay(s.T("roster.rested", c.Sheet.Name), func(r *campaign.Roster) error { return r.Rest(c.ID) })
}

func (s *screen) repair(who string, ids ...string) {
	s.ChangeAndSay(s.T("roster.repaired", who), func(r *campaign.Roster) error { return r.Repair(ids...) })
}

func (s *screen) repairOne(c campaign.Character) { s.repair(c.Sheet.Name, c.ID) }

// travel undoes or redoes, and then shows the character that it changed, if only one.
func (s *screen) travel(step func()) {
	s.Flush()
	before := s.Campaign.Roster()
	step()
	if ids := changedSince(before, s.Campaign.Roster()); len(ids) == 1 && ids[0] != s.selected {
		s.open(ids[0])
	}
}

// wears reports whether the system has gear that a fight can damage.
func (s *screen) wears() bool {
	for _, part := range s.Campaign.Ruleset().Schema().GearParts() {
		if slices.ContainsFunc(part.Fields, func(f sheet.Field) bool { return f.Carried }) {
			return true
		}
	}
	return false
}

func (s *screen) openWindow(c campaign.Character) {
	if window := s.windows[c.ID]; window != nil {
		window.RequestFocus()
	} else if !c.InBin {
		s.windows[c.ID] = sheetview.NewWindow(s.Host, c.ID, func() { delete(s.windows, c.ID) })
	}
}
