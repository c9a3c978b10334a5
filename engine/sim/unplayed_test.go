package sim_test

import (
	"fmt"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/script"
	"riposte/engine/sim"
)

func TestAFoeThatIsNotPlayedInFullGetsNoVerdict(t *testing.T) {
	const (
		bite   = `"notes": "Actions\nBite. Melee Weapon Attack: +4 to hit. Hit: 4 (1d8) piercing damage.`
		breath = `\nBreath (Recharge 6). All near take 7 (2d6) fire damage."`
		armed  = `"weapons": [{"name": "Bite"}], `
	)
	for foe, want := range map[string]string{
		armed + bite + `"`:    "[]",
		bite + `"`:            "[{Newt [Bite]}]",
		armed + bite + breath: "[{Newt [Breath]}]",
		armed + bite + breath + `, "abilities": [{"name": "breath", "damage": "2d6"}]`: "[]",
		`"abilities": [{"name": "Hex", "condition": "Hexed", "modifier": -2}]`:         "[]",
		`"abilities": [{"name": "Hex", "condition": "Hexed", "aim": "foe"}]`:           "[{Newt [Hex]}]",
		`"extras": [{"name": "Spells", "value": "fog, spark"}]`:                        "[{Newt [Spells]}]",
	} {
		s, err := script.Parse([]byte(`{"ruleset": "custom", "game": {"initiative": "d20", "attack": {"roll": "d20", "hits": "roll > 10", "damage": "d6"}},
			"combatants": [{"name": "Aya", "side": "pc", "hp": 90, ` + bite + breath + `}, {"name": "Newt", "hp": 5, ` + foe + `}], "steps": []}`))
		must(t, err)
		f, err := s.Run(dice.NewRandom(1, 0))
		must(t, err)
		from := f.State()
		party, newt, o := sheetsOf(from, "pc"), from.Combatants[1].Sheet, sim.Options{Runs: 5}
		copies, err := sim.Against(t.Context(), from, party, newt, 1, o)
		must(t, err)
		for _, r := range []*sim.Report{run(t, from, o), copies} {
			if got := fmt.Sprint(r.Unplayed); got != want || (r.Verdict() == sim.Unjudged) != (want != "[]") {
				t.Errorf("%s: got %s and the verdict %s, want %s", foe, got, r.Verdict(), want)
			}
		}
	}
}
