package fight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"
)

// eachTurn has a fast PC against a slow foe, so that she acts three times in a turn.
func eachTurn(foeHP int) string {
	return fmt.Sprintf(`{"ruleset": "ctb", "rulings": {"declaring": "each_turn"}, "combatants": [
		{"name": "Ogre", "hp": %d, "base": 3, "weapons": [{"name": "Club", "damage": 2, "an": 12, "ar": 10}]},
		{"name": "Imp", "hp": 50, "base": 3, "weapons": [{"name": "Fork", "damage": 1, "an": 12, "ar": 10}]},
		{"name": "Lise", "side": "pc", "roller": "app", "hp": 90, "base": 1, "weapons": [{"name": "Foil", "damage": 5, "ra": 9, "an": 40, "ar": 40, "pn": 6}]}]}`, foeHP)
}

func (g *gm) declared(name string) (all []string) {
	for _, entry := range g.table.Fight.Log()[1:] {
		var step stepKeys
		if json.Unmarshal(entry.Step, &step) == nil && step.Actor == name && (step.Do == "attack" || step.Do == "stance") {
			all = append(all, step.Kind+step.Target)
		}
	}
	return all
}

func TestUnderEachTurnATurnIsOneGrid(t *testing.T) {
	g := sitDown(t, eachTurn(500))
	g.press("↑a2..b.")
	before, _, _ := strings.Cut(g.text("|"), "Their next action")
	g.press("⏎")
	g.then(g.table.Undo)()
	g.press("↑")
	if after := g.text("|"); !strings.HasPrefix(after, before) {
		t.Errorf("the grid was\n%s\nand is\n%s", before, after)
	}
	g.press("⏎")
	for range 3 {
		if g.table.Page().Timeline != nil {
			t.Fatalf("a second grid is shown:\n%s", g.text("\n"))
		}
		g.press("⏎")
	}
	if got := g.declared("Lise"); !slices.Equal(got, []string{"AROgre", "AROgre", "ARImp"}) || g.table.State().Turn != 2 || g.table.Page().Timeline == nil {
		t.Errorf("in turn %d she has declared %v", g.table.State().Turn, got)
	}
}

func TestUnderEachTurnOneIsAskedAgainOnlyIfThePlanIsImpossible(t *testing.T) {
	g := sitDown(t, eachTurn(1))
	g.press("↑a2⏎⏎")
	g.sees("Lise on Imp", "Turn 1 (1 s)")
	g.press("⏎⏎⏎")
	if got := g.declared("Lise"); !slices.Equal(got, []string{"AROgre", "ARImp", "ARImp"}) {
		t.Errorf("she has declared %v", got)
	}
}
