package table_test

import (
	"os"
	"strings"
	"testing"

	"riposte/engine/systems/dcrs"
)

func TestAConditionsDiceAreRolledAtTheTurnsEnd(t *testing.T) {
	const burning = `{"do": "condition", "actor": "Oni", "name": "Burning", "damage": "1d4"}`
	const cast = `"combatants": [{"name": "Aya", "side": "pc", "hp": 20}, {"name": "Oni", "hp": 20}]`
	for name, c := range map[string]struct{ script, keys string }{
		"dcrs":   {string(must(os.ReadFile("../../../testdata/faults/dice-condition.json"))), "3⏎"},
		"custom": {`{"ruleset": "custom", ` + cast + `, "steps": [{"do": "initiative", "values": {"Aya": 2, "Oni": 1}}, ` + burning + `]}`, "⏎⏎"},
		"ctb":    {`{"ruleset": "ctb", ` + strings.ReplaceAll(cast, "20", `20, "base": 3`) + `, "steps": [{"do": "wait", "actor": "Aya", "seconds": 9}, ` + burning + `]}`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := sitDown(t, c.script)
			g.press(c.keys)
			for n := 0; c.keys == "" && n < 20 && g.State().Turn < 2; n++ {
				g.press("⏎")
			}
			if turn, hp := g.State().Turn, g.State().Combatants[1].HP; turn < 2 || hp > 19 {
				t.Errorf("in turn %d Oni has %d HP, want turn 2 and a loss:\n%s", turn, hp, g.words(g.Page()))
			}
		})
	}
}

func TestAStepThatMeetsAPlayersRollAsksForIt(t *testing.T) {
	g := sitDown(t, bandits("", 2))
	g.Do(dcrs.FreeCheck{Actor: "Aya", Ability: "agility"})
	g.sees("roll d6 until you reach 10")
	g.commits(1, "46⏎")
	g.rolled("Aya", "[[4 6]]")
}
