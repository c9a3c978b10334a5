package custom_test

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/systems/custom"
)

func playD20(t *testing.T, steps string) *fight.Fight {
	t.Helper()
	s := must(script.Parse(fmt.Appendf(nil, `{"ruleset": "custom", "game": "d20", "combatants": [
		{"name": "Ann", "side": "pc", "hp": 9, "weapons": [{"name": "Sword", "fields": {"bonus": 5, "dice": "1d8+3"}}]},
		{"name": "Orc", "hp": 30}, {"name": "Imp", "hp": 2, "max_hp": 20}], "steps": [%s]}`, steps)))
	f := must(fight.Start(s.Ruleset, s.Setup, nil))
	if err := s.Play(f, fight.NoDice, nil); err != nil {
		t.Fatal(english.Error(err))
	}
	return f
}

func TestACriticalHitRollsOnlyTheDiceTwice(t *testing.T) {
	playD20(t, `{"do": "attack", "actor": "Ann", "target": "Orc", "dice": [20, 4, 5], "expect": {"combatants": {"Orc": {"hp": 18}}}}`)
}

func TestUnderTheD20PresetHealingCountsFromZero(t *testing.T) {
	f := playD20(t, "")
	if r := must(odds.Of(t.Context(), f.State(), custom.Attack{Actor: "Ann", Target: "Imp"}, nil)); len(r.TargetLoss) != 3 {
		t.Errorf("one with 2 HP may lose %v, want at most 2", r.TargetLoss)
	}
	playD20(t, `{"do": "damage", "actors": ["Imp"], "amount": 15, "expect": {"combatants": {"Imp": {"hp": 0, "down": true}}}},
		{"do": "heal", "actors": ["Imp"], "amount": 7, "expect": {"combatants": {"Imp": {"hp": 7, "down": false}}}}`)
}

func TestTheDyingAndTheirCountsOutlastTheFight(t *testing.T) {
	f := playD20(t, `{"do": "damage", "actors": ["Ann"], "amount": 9}, {"do": "damage", "actors": ["Ann"], "amount": 1}`)
	got := f.State().Combatants[0].Lasting
	if len(got) != 2 || got[0].Name != "dying" || got[1].Name != "death_failures" || got[1].Value != 1 {
		t.Errorf("Ann's sheet keeps %+v, want dying and one failure", got)
	}
}

func TestTheLogGivesWhatWasHealed(t *testing.T) {
	for _, fromZero := range []bool{false, true} {
		log := playD20(t, fmt.Sprintf(`{"do": "set", "actor": "Imp", "hp": -13}, {"do": "heal", "actors": ["Imp"], "amount": 7, "from_zero": %t}`, fromZero)).Log()
		heal := log[len(log)-1]
		if said, change := heal.Events[0].Number(fight.Amount), heal.HP[0]; said != 7 || change.To-change.From != 7 || change.To != 7 {
			t.Errorf("a heal of 7 is told as %d, with %+v", said, change)
		}
	}
}

func TestEachPresetUnderliesOnlyItself(t *testing.T) {
	all := custom.Ruleset{}.Presets(english.T)
	for _, a := range all {
		g := bound(string(a.Game)).Game().Game
		if newer := (custom.Ruleset{}).NewerPreset(g); newer != "" {
			t.Errorf("%s is taken for an older %s", a.Key, newer)
		}
		for _, b := range all {
			if got := b.Underlies(g); got != (a.Key == b.Key) {
				t.Errorf("%s underlies %s: %t", b.Key, a.Key, got)
			}
		}
	}
}

// With all of a preset's examples, three should beat one in a few turns.
func TestEveryPresetSimulatesWithItsGear(t *testing.T) {
	for _, preset := range (custom.Ruleset{}).Presets(english.T)[1:] {
		rs := bound(string(preset.Game))
		var sheets []sheet.Sheet
		for i, side := range []sheet.Side{sheet.PC, sheet.PC, sheet.PC, sheet.NPC} {
			s := must(rs.Schema().Read(preset.Gear, nil))
			hp := map[sheet.Side]int{sheet.PC: 60, sheet.NPC: 25}[side] // So that the first fireball does not end it.
			s.Name, s.Side, s.HP, s.MaxHP = fmt.Sprint("C", i), side, hp, hp
			sheets = append(sheets, s)
		}
		f := must(fight.Start(rs, must(fight.NewSetup(fight.Rulings{Game: preset.Game}, sheets)), nil))
		r := must(sim.Run(t.Context(), f.State(), sim.Options{Runs: 100, Seed: 1}))
		if r.Count[sim.Win] < 80 || r.MeanTurns() > 12 {
			t.Errorf("%s: %v in %.1f turns, want 80 wins in at most 12", preset.Key, r.Count, r.MeanTurns())
		}
	}
}
