package locale

import (
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
)

func TestTheLogSaysWhatHappened(t *testing.T) {
	const dcrs = `{"ruleset": "dcrs", "combatants": [{"name": "A", "hp": 20, "extras": [{"name": "Arrows", "value": "9"}]}, {"name": "B", "hp": 20}], "steps": [
	 {"do": "initiative", "dice": [{"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}]},`
	const ctb = `{"ruleset": "ctb", "combatants": [{"name": "A", "hp": 90, "base": 2, "weight": 80, "weapons": [{"name": "Pike", "ar": 9, "pcs": 9, "damage": 3, "thrust": true}]},
	 {"name": "B", "hp": 90, "base": 2, "ec0": 10, "reflex": 9, "fc": 2, "shield": {"name": "Targe", "sp": 3, "sd": 8}, "weapons": [{"name": "Spear", "ar": 9, "damage": 4, "thrust": true}]}], "steps": [`
	for want, text := range map[string]string{
		"A attacks B (unarmed). B evades.":                 dcrs + `{"do": "attack", "actor": "A", "target": "B", "defence": "evade", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 4, "ln": 1}]}`,
		"the GM rules 4. B fails to evade and loses 4 HP.": dcrs + `{"do": "attack", "actor": "A", "target": "B", "defence": "evade", "overrule": {"damage": 4}, "dice": [{"achievement": 6, "ln": 1}, {"achievement": 1, "ln": 1}]}`,
		"A: shuts the door":                                dcrs + `{"do": "other", "actor": "A", "text": "shuts the door"}`,
		"The dice of A are now rolled by the app.":         dcrs + `{"do": "edit", "actor": "A", "values": {"roller": "app"}}`,
		"2d1 >= 2 is rolled: Success.":                     dcrs + `{"do": "roll", "formula": "2d1>=2", "dice": [1, 1]}`,
		"B gains Pike (Damage 4, LN table Pierce).":        dcrs + `{"do": "edit", "actor": "B", "values": {"weapon1_name": "Pike", "weapon1_damage": 4, "weapon1_table": "pierce"}}`,
		"A no longer has Arrows.":                          dcrs + `{"do": "edit", "actor": "A", "values": {"extra1_name": "", "extra1_value": ""}}`,
		"A takes another action.":                          dcrs + `{"do": "other", "actor": "A"}`,
		"A: Arrows changes from 9 to 8.":                   dcrs + `{"do": "edit", "actor": "A", "values": {"extra1_value": 8}}`,
		"B's riposte comes at A.": ctb + `{"do": "attack", "actor": "A", "kind": "AR", "target": "B"}, {"do": "stance", "actor": "B", "kind": "FCR"},
		 {"do": "land", "actor": "A", "dice": [20]}, {"do": "wait", "actor": "A"}, {"do": "land", "actor": "B", "dice": [20]}`,
		"The weapon misses, but the collision costs B 8 HP. Their own momentum costs A": ctb + `{"do": "attack", "actor": "A", "kind": "CP", "target": "B", "run_up": 12},
		 {"do": "wait", "actor": "B", "seconds": 20}, {"do": "land", "actor": "A", "defence": "RC", "waive": true, "dice": [1, 20]}`,
	} {
		s, err := script.Parse([]byte(text + "]}"))
		if err != nil {
			t.Fatal(err)
		}
		f, err := s.Run(fight.NoDice)
		if err != nil {
			t.Fatalf("%s: %v", want, err)
		}
		if got := New(English).Lines(story.TellEntry(f.Log()[len(f.Log())-1]), f.State().Names())[0].Text; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
