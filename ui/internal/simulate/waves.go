package simulate

import (
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// newModel returns the fight from a state on, with the waves that an encounter has yet to bring to it.
func newModel(roster *campaign.Roster, state *fight.State, e campaign.Encounter) (model, error) {
	m := model{state: state, roster: roster, options: sim.Options{Seed: firstSeed}}
	if len(e.Waves) == 0 {
		return m, nil
	}
	// Each wave joins a fight of no consequence, so that the next one's names follow on.
	scratch, err := fight.StartFrom(state)
	if err != nil {
		return m, err
	}
	for _, w := range roster.Awaited(e, scratch) {
		sheets, err := roster.MusterWith(w.Placed(), e.TogetherIn(w.ID), scratch)
		if err != nil {
			return m, err
		}
		join, err := fight.NewJoin(typical(roster, sheets)...)
		if err == nil {
			err = scratch.Do(join, dice.NewRandom(0, 0))
		}
		if err != nil {
			return m, err
		}
		m.options.Waves = append(m.options.Waves, sim.Wave{Sheets: sheets, Due: w.Due})
	}
	return m, nil
}

func bringsFoes(w sim.Wave) bool {
	return slices.ContainsFunc(w.Sheets, func(s sheet.Sheet) bool { return s.Side == sheet.NPC && s.HP > 0 })
}
