package wrapup

import (
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// model is what the end of a fight would write back, as the GM adjusts it.
type model struct {
	number int
	roster *campaign.Roster
	state  *fight.State
	sheets []*survivor
}

// survivor is one character's share of it.
type survivor struct {
	campaign.Character
	carries []campaign.Carry
}

// propose lists what the fight would write back. Any goroutine may call it.
func (m *model) propose(fight fight.Snapshot) error {
	carries, err := m.roster.Propose(m.number, fight)
	for _, carry := range carries {
		if n := len(m.sheets); n == 0 || m.sheets[n-1].ID != carry.Character {
			character, _ := m.roster.Get(carry.Character) // Propose found them there.
			m.sheets = append(m.sheets, &survivor{Character: character})
		}
		last := m.sheets[len(m.sheets)-1]
		last.carries = append(last.carries, carry)
	}
	return err
}

// faults lists what is wrong with one character's values.
func (m *model) faults(s *survivor) []sheet.FieldError {
	_, errs := m.roster.Carried(s.Character, s.carries)
	return errs
}

func (m *model) carries() (all []campaign.Carry) {
	for _, s := range m.sheets {
		all = append(all, s.carries...)
	}
	return all
}

// undecided reports whether both sides still have someone standing.
func (m *model) undecided() bool {
	return m.state.StandingOn(sheet.PC) > 0 && m.state.StandingOn(sheet.NPC) > 0
}
