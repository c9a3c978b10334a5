package players

import (
	"fmt"
	"testing"
)

func TestAHordeIsOneCardAndOnlyAPCsResourcesShow(t *testing.T) {
	cast := `{"name": "Ren", "side": "pc", "hp": 9, "resources": [{"name": "MP", "value": 4, "max": 6}]}, {"name": "Chief", "hp": 9, "resources": [{"name": "VENOM", "value": 2}]}`
	for n := 1; n <= 12; n++ {
		cast += fmt.Sprintf(`, {"name": "Bandit %d", "hp": 5, "group": "SECRET", "hidden": %t}`, n, n == 12)
	}
	w, scene := open(t, `{"ruleset": "dcrs", "combatants": [`+cast+`], "steps": [{"do": "damage", "actors": ["Bandit 1"], "amount": 9}]}`)
	check(t, w.read(scene), []string{"MP 4/6", "Bandit ×10", "Chief"}, []string{"VENOM", "SECRET", "Bandit 7"})
}
