package custom_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
)

var english = locale.New(locale.English)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func bound(game string) fight.Ruleset {
	return must(fight.Rulings{Game: []byte(game)}.Bind(custom.Ruleset{}))
}

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	attack := func(roll, defence, hits string) string {
		return fmt.Sprintf(`"fields": [{"key": "rage", "kind": "dice"}, {"key": "motto", "kind": "text"}],
			"attack": {"roll": %q, "defence": %q, "hits": %q, "damage": 1}`, roll, defence, hits)
	}
	for text, want := range map[string]string{
		`"derived": [{"key": "a", "formula": "1 + b"}, {"key": "b", "formula": "a"}]`: `item 1 (a): key "formula": "1 + b", at character 5: this value depends on itself, in a cycle: a → b → a`,
		`"derived": [{"key": "a", "formula": "a"}]`:                                   "a → a",
		`"derived": [{"key": "a", "formula": "b"}, {"key": "b", "formula": "2"}]`:     `"b" is worked out later`,
		`"derived": [{"key": "a", "formula": "d6"}]`:                                  `"d6", at character 1`,
		`"fields": [{"key": "dex"}], "derived": [{"key": "ＤＥＸ", "formula": 1}]`:       "only by case or width",
		`"fields": [{"key": "Max_HP"}]`:                                               "already has a meaning",
		`"weapon_fields": [{"key": "d8"}]`:                                            `"weapon_fields": item 1 (d8): key "key"`,
		`"fields": [{"key": "a", "default": "d6"}]`:                                   `key "default"`,
		`"fields": [{"key": "a", "kind": "flag"}]`:                                    "number, dice, text",
		`"fields": [` + strings.Repeat(`{"key": "a"},`, 200) + `{"key": "a"}]`:        "more than 200",
		`"initiative": "d6 + target.hp"`:                                              "at character 6",
		`"turns": "round"`:                                                            "fixed, reroll, sides, free",
		attack("roll", "", "1"):                                                       `"roll" has not been rolled`,
		attack("d6", "defence", "1"):                                                  `"defence" has not been rolled`,
		attack("d6", "", "defence"):                                                   "no defence formula",
		attack("d6", "", "1 + target.rage"):                                           `key "hits": "1 + target.rage", at character 5`,
		attack("motto", "", "1"):                                                      "is text",
		attack("", "", "1"):                                                           `key "attack": key "roll"`,
	} {
		faults := custom.System.Check(must(game.Parse([]byte("{" + text + "}"))))
		if len(faults) != 1 || !strings.Contains(english.Error(faults[0].Located()), want) {
			t.Errorf("%.90s gives %v, want only %q", text, faults, want)
		}
	}
}

func TestEveryFaultIsListedAndOnlyUsableNamesAreOffered(t *testing.T) {
	g := game.Game{
		Fields:  []sheet.GameField{{Key: "rage", Kind: sheet.DiceKind}, {Key: "motto", Kind: sheet.TextKind}, {Key: "dex"}},
		Derived: []game.Derived{{Key: "a", Formula: "dex + luck"}, {Key: "b"}},
	}
	faults := custom.System.Check(g)
	if len(faults) != 2 || faults[1].Place != (game.Place{List: game.InDerived, Item: 1, Key: "formula"}) {
		t.Fatal(faults)
	}
	if from, to, _ := dice.Place(faults[0].Err); from != 6 || to != 10 {
		t.Errorf("luck is placed at %d to %d", from, to)
	}
	if got := custom.System.Names(g, faults[1].Place); !slices.Equal(got, []string{"dex", "hp", "max_hp", "pc", "a"}) {
		t.Error(got)
	}
}

func TestAValueOutlivesItsField(t *testing.T) {
	rich := bound(`{"fields": [{"key": "luck", "default": 1}, {"key": "notes", "kind": "text"}], "weapon_fields": [{"key": "cost"}]}`)
	poor := bound(`{"fields": [{"key": "notes"}]}`)
	sh := must(rich.Schema().Read([]byte(`{"name": "A", "hp": 3, "notes": "shared", "fields": {"luck": 7, "notes": "own"},
		"weapons": [{"name": "W", "fields": {"cost": 9}}]}`), nil))
	want := string(must(sh.MarshalJSON()))
	if !strings.Contains(want, `"notes":"shared"`) || !strings.Contains(want, `{"luck":7,"notes":"own"}`) {
		t.Fatal(want)
	}
	stored := must(must(sheet.Unmarshal(poor.Schema(), []byte(want))).MarshalJSON())
	joined := must(poor.Schema().Read(stored, nil))
	edited, _ := poor.Schema().Build(poor.Schema().Form(joined), nil)
	poor.Schema().KeepFormer(&edited, joined)
	back := must(sheet.Unmarshal(rich.Schema(), must(edited.MarshalJSON())))
	if got := string(must(back.MarshalJSON())); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDerivedValuesKnowHPAndTheirLabels(t *testing.T) {
	rs := bound(`{"derived": [{"key": "lost", "label": "Wounds", "formula": "max_hp - hp"}]}`)
	sheet := must(rs.Schema().Read([]byte(`{"name": "A", "hp": 3, "max_hp": 8}`), nil))
	if got := rs.Schema().Derived(sheet)[0]; got.Value != 5 || english.Derived(got) != "Wounds" {
		t.Error(got)
	}
}

func TestEveryPresetIsSoundAndWorded(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, preset := range (custom.Ruleset{}).Presets(locale.New(language).T) {
			game := bound(string(preset.Game)).Game().Game
			if text := string(game.JSON()) + preset.About; game.Name != preset.Name || strings.Contains(text, "custom.") {
				t.Error(text)
			}
		}
	}
}
