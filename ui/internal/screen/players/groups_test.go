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

func TestAVolleyAddsUpOnlyTheBlowsThatPlayersSee(t *testing.T) {
	w, scene := open(t, `{"ruleset": "dcrs", "combatants": [{"name": "Ren", "side": "pc", "hp": 90},
	 {"name": "Imp 1", "hp": 5}, {"name": "Imp 2", "hp": 5}, {"name": "SHADOW", "hp": 5, "hidden": true}], "steps": [
	 {"do": "initiative", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 4, "ln": 1}, {"achievement": 3, "ln": 1}, {"achievement": 2, "ln": 1}]},
	 {"do": "volley", "steps": [{"do": "attack", "actor": "Imp 1", "target": "Ren", "overrule": {"damage": 3}},
	  {"do": "attack", "actor": "Imp 2", "target": "Ren", "overrule": {"damage": 4}}, {"do": "attack", "actor": "SHADOW", "target": "Ren", "overrule": {"damage": 20}}]}]}`)
	check(t, w.read(scene), []string{"Imp ×2", "−7 HP", "2 hits"}, []string{"SHADOW"})
}
