package logview

import (
	"fmt"
	"strings"
	"testing"

	"riposte/assets/locale"
)

func TestAbilitiesSpendsAndTicksAreScannable(t *testing.T) {
	r := open(t, play(t, `{"ruleset": "dcrs", "combatants": [
	 {"name": "Ren", "side": "pc", "hp": 10, "max_hp": 20, "resources": [{"name": "MP", "max": 8}], "abilities": [
	  {"name": "Hail", "uses": "MP", "cost": 3, "free": true, "several": true, "damage": 4, "armour_helps": true},
	  {"name": "Potion", "free": true, "healing": 6}, {"name": "Hex", "free": true, "condition": "Rot", "turn_damage": 3}]},
	 {"name": "Imp", "hp": 4}, {"name": "Ogre", "hp": 30, "armour": 1}], "steps": [
	 {"do": "initiative", "dice": [{"achievement": 3, "ln": 1}, {"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}]},
	 {"do": "use", "actor": "Ren", "ability": "Hail", "targets": ["Imp", "Ogre"]}, {"do": "use", "actor": "Ren", "ability": "Potion"},
	 {"do": "use", "actor": "Ren", "ability": "Hex", "targets": ["Ogre"]}, {"do": "spend", "actor": "Ren", "resource": "MP", "amount": 2},
	 {"do": "pass", "actor": "Ren"}, {"do": "pass", "actor": "Ogre"},
	 {"do": "initiative", "dice": [{"achievement": 3, "ln": 1}, {"achievement": 2, "ln": 1}]}]}`), locale.English, 340)
	r.sees("|−4|Ren → Imp|down|Hail, MP −3|−3|Ren → Ogre|27 left|Hail|+6|Ren|now 16|Potion|Rot|Ren → Ogre|Hex|MP −2|Ren|3 left|", "|−3|Ogre|24 left|Rot|")
}

func TestAVolleyIsALineForEachTarget(t *testing.T) {
	const guard = `"hp": 9, "base": 3, "weapons": [{"name": "Mace", "ar": 10, "damage": 5}]}`
	r := open(t, play(t, `{"ruleset": "ctb", "combatants": [{"name": "Corwin", "side": "pc", "hp": 99, "base": 9, "fc": 4},
	 {"name": "Guard 1", `+guard+`, {"name": "Guard 2", `+guard+`, {"name": "Guard 3", `+guard+`, {"name": "Guard 4", `+guard+`], "steps": [
	 {"do": "wait", "actor": "Corwin"},
	 {"do": "volley", "steps": [{"do": "attack", "actor": "Guard 1", "kind": "AR", "target": "Corwin"}, {"do": "attack", "actor": "Guard 2", "kind": "AR", "target": "Corwin"},
	  {"do": "attack", "actor": "Guard 3", "kind": "AR", "target": "Corwin"}, {"do": "attack", "actor": "Guard 4", "kind": "AR", "target": "Corwin"}]},
	 {"do": "volley", "dice": [8, 6, 19, 6], "steps": [{"do": "land", "actor": "Guard 1", "defence": "FC"}, {"do": "land", "actor": "Guard 2", "defence": "FC"},
	  {"do": "land", "actor": "Guard 3", "defence": "FC"}, {"do": "land", "actor": "Guard 4", "defence": "FC"}]}]}`), locale.English, 340)
	r.sees("5 declarations", "|−10|Guard ×4 → Corwin|89 left|2 hits, 1 evaded, 1 miss|")
}

func TestNineSurrendersAreOneRowUntilItIsUnfolded(t *testing.T) {
	var cast, steps []string
	for n := 1; n <= 9; n++ {
		cast = append(cast, fmt.Sprintf(`{"name": "Goblin %d", "hp": 5}`, n))
		steps = append(steps, fmt.Sprintf(`{"do": "leave", "actor": "Goblin %d", "how": "yield"}`, n))
	}
	r := open(t, play(t, `{"ruleset": "dcrs", "combatants": [`+strings.Join(cast, ",")+`], "steps": [`+strings.Join(steps, ",")+`]}`), locale.English, 300)
	for _, want := range []int{1, 9} {
		if got := strings.Count(r.text(), "yield"); got != want || strings.Contains(r.text(), "1–9") != (want == 1) {
			t.Errorf("the log has %d surrenders, want %d: %s", got, want, r.text())
		}
		r.toggleRun(r.model.runAt(1))
	}
}

func TestACrowdThatLosesUnlikeAmountsIsGivenNoOneFigure(t *testing.T) {
	r := open(t, play(t, `{"ruleset": "custom", "game": "d20", "combatants": [{"name": "Imp 1", "hp": 3}, {"name": "Imp 2", "hp": 7}, {"name": "Imp 3", "hp": 5}],
	 "steps": [{"do": "damage", "actors": ["Imp 1", "Imp 2", "Imp 3"], "amount": 20}]}`), locale.English, 340)
	if got := r.text(); strings.Contains(got, "−3") || !strings.Contains(got, "20") {
		t.Errorf("the log reads %q, want the 20 that were dealt, and not what the first lost", got)
	}
}
