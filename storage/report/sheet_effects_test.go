package report

import (
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/sheet"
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
	for _, want := range []string{"MP\u00a04/6", "Hex — The user must pass a check of body against 5. A foe: “Rot” (−1d3 HP a turn) for 3 turns · uses MP ×2"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestSheetsAndCardsSayEffectsAsSentences(t *testing.T) {
	s := sampleSheets("dcrs")
	viper, err := s.ruleset.Schema().Read([]byte(`{"name": "Viper", "hp": 9, "resists": [{"type": "poison", "by": "all"}],
	 "speed": 7.5, "place": "Old mill", "creature_kind": "Small beast", "challenge": "1/8",
	 "weapons": [{"name": "Fang", "table": "slash", "effects": [{"do": "damage", "amount": "3d7", "type": "acid"}]}],
	 "triggers": [{"name": "Moult", "when": "action_start", "effects": [{"do": "heal", "amount": "4d9"}]}]}`), s.ruleset.Tables())
	if err != nil {
		t.Fatal(err)
	}
	for _, sheets := range [][]sheet.Sheet{{viper}, {viper, viper}} {
		s.source.Sheets = sheets
		got := squeezed(readBack(t, s, Options{Format: PDF, Language: locale.English}))
		for _, want := range []string{"Immune to poison", "3d7 acid", "Moult — As their action starts", "4d9", "7.5", "Old mill", "Small beast", "1/8"} {
			if !strings.Contains(got, squeezed(want)) || strings.Contains(got, "amount") {
				t.Errorf("%d sheets print as %q, want %q and no JSON", len(sheets), got, want)
			}
		}
	}
}
