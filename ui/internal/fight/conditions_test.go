package fight

import (
	"os"
	"strings"
	"testing"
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
			for n := 0; c.keys == "" && n < 20 && g.table.State().Turn < 2; n++ {
				g.press("⏎")
			}
			if turn, hp := g.table.State().Turn, g.combatant("Oni").HP; turn < 2 || hp > 19 {
				t.Errorf("in turn %d Oni has %d HP, want turn 2 and a loss:\n%s", turn, hp, g.text("\n"))
			}
		})
	}
}
