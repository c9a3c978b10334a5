package script_test

import (
	"strings"
	"testing"

	"riposte/engine/script"
)

func TestBadMechanicsAreRefusedWithTheirPlace(t *testing.T) {
	const rest = `"achievement": "count", "ln": "last", "just": 0`
	for _, c := range []struct{ system, mechanics, want string }{
		{"dcrs", `[]`, "not_object"},
		{"dcrs", `{"roll": "d6"}`, "unknown_key(roll)"},
		{"dcrs", `{"check": "2d6"}`, "at_key(check): not_object"},
		{"dcrs", `{"check": {}}`, "at_key(check): at_key(roll): required"},
		{"dcrs", `{"check": {"roll": "d6"}}`, "at_key(check): at_key(achievement): required"},
		{"dcrs", `{"check": {"roll": "2d6+1", ` + rest + `}}`, "at_key(check): at_key(roll): not_one_group"},
		{"dcrs", `{"check": {"roll": "3d6!", ` + rest + `}}`, "at_key(check): at_key(roll): not_one_group"},
		{"dcrs", `{"check": {"roll": "d(target)", ` + rest + `}}`, "at_key(check): at_key(roll): not_one_group"},
		{"dcrs", `{"check": {"roll": "(sum)d6", ` + rest + `}}`, "at_key(check): at_key(roll): bad_formula((sum)d6, 2, 4)"},
		{"dcrs", `{"check": {"roll": "d6", "until": "sum > d6", ` + rest + `}}`, "at_key(check): at_key(until): bad_formula(sum > d6, 7, 8): formula.no_dice"},
		{"dcrs", `{"check": {"roll": "d6", "choice": 2, ` + rest + `}}`, "at_key(check): at_key(choice): wrong_type"},
		{"dcrs", `{"check": {"roll": "d6", "luck": 2, ` + rest + `}}`, "at_key(check): unknown_key(luck)"},
		{"ctb", `{"roll": 10}`, "at_key(roll): rolls_nothing"},
		{"ctb", `{"roll": ""}`, "at_key(roll): required"},
		{"ctb", `{"roll": "d20 + mr"}`, "at_key(roll): bad_formula(d20 + mr, 7, 8)"},
		{"ctb", `{"wound": "weapon + d6"}`, "at_key(wound): bad_formula(weapon + d6, 10, 11): formula.no_dice"},
		{"ctb", `{"wound": "weapon + armour"}`, "at_key(wound): bad_formula(weapon + armour, 10, 15)"},
	} {
		_, err := script.Parse([]byte(`{"ruleset": "` + c.system + `", "mechanics": ` + c.mechanics + `}`))
		if err == nil || !strings.HasPrefix(err.Error(), "at_key(mechanics): "+c.want) {
			t.Errorf("%s gives %v, want %s", c.mechanics, err, c.want)
		}
	}
}
