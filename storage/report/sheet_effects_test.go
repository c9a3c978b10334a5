package report

import (
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/systems/dcrs"
)

func TestASummaryGivesResourcesAndSaysWhatAbilitiesDo(t *testing.T) {
	rs := dcrs.Ruleset{}
	sheet, err := rs.Schema().Read([]byte(`{"name": "Ren", "hp": 9, "resources": [{"name": "MP", "value": 4, "max": 6}], "abilities": [
	 {"name": "Hex", "uses": "MP", "cost": 2, "check": "body", "needs": 5, "condition": "Rot", "turn_damage": "1d3", "turns": 3}]}`), rs.Tables())
	if err != nil {
		t.Fatal(err)
	}
	got := newSheetText(locale.New(locale.English), rs, sheet).summary(true)
	for _, want := range []string{"MP\u00a04/6", "Hex (A foe: “Rot”, −1d3\u00a0HP a turn, for 3 turns · check: body, needs 5 · uses MP ×2)"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
