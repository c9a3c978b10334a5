package locale_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

func rulesOf(t *testing.T, system string, text []byte) *game.Rules {
	t.Helper()
	rs, err := systems.Find(system)
	if err == nil {
		rs, err = fight.Rulings{Game: text}.Bind(rs)
	}
	if err != nil {
		t.Fatal(err)
	}
	return rs.Game()
}

const savingGame = `{"fields": [{"key": "dex_mod", "label": "Dex"}, {"key": "dc", "label": "Spell DC"}], "conditions": [{"key": "held", "label": "Held fast"}],
	"checks": [{"key": "save", "roll": "d20", "total": "roll + score", "outcomes": [{"key": "success", "when": "total >= needs"}, {"key": "failure"}]}]}`

func TestAnAbilityReadsAsASentence(t *testing.T) {
	const breath = `{"several": true, "once": [{"do": "let", "name": "burn", "be": "8d6"}],
		"effects": [{"do": "check", "check": "save", "score": "target.dex_mod", "needs": "15", "then": {
		"failure": [{"do": "damage", "amount": "burn", "type": "fire"}], "success": [{"do": "damage", "amount": "burn / 2", "type": "fire"}]}}]}`
	for _, c := range []struct {
		language      locale.Language
		ability, want string
	}{
		{locale.English, breath, "Each target saves with Dex against 15. On a failure 8d6 fire; on a success half"},
		{locale.Japanese, breath, "各対象はDexを使い、難易度15でセーヴする。失敗なら8d6点のfireダメージ。成功なら半分"},
		{locale.French, breath, "Chaque cible fait un jet de sauvegarde avec Dex contre 15. En cas d'échec, 8d6 de dégâts (fire)\u00a0; en cas de réussite, la moitié"},
		{locale.English, `{"several": true, "damage": "2d6", "uses": "MP", "cost": 3}`, "Several foes: 2d6 damage · uses MP ×3"},
		{locale.English, `{"several": true, "effects": [{"do": "damage", "amount": "2d6"}]}`, "Several foes: 2d6 damage (rolled for each)"},
		{locale.English, `{"effects": [{"do": "condition", "name": "held", "value": "dc", "if": "target.dex_mod < dex_mod"}]}`, "An ally: if target's Dex < Dex, “Held fast” (at Spell DC)"},
	} {
		var a sheet.Ability
		if err := json.Unmarshal([]byte(c.ability), &a); err != nil {
			t.Fatal(err)
		}
		if got := locale.New(c.language).Wording(rulesOf(t, "custom", []byte(savingGame))).Ability(&a).String(); got != c.want {
			t.Errorf("want %q, got %q", c.want, got)
		}
	}
}

func TestLabelsAreTakenForKeys(t *testing.T) {
	rules := rulesOf(t, "dcrs", nil)
	for _, c := range []struct {
		language    locale.Language
		whose       locale.Whose
		typed, want string
	}{
		{locale.English, locale.Targets, "combat SKILL + Body", "target.skill + target.body"},
		{locale.English, locale.Targets, "user’s body - body", "body - target.body"},
		{locale.English, locale.Actors, "2d6+target.Body", "2d6+target.body"},
		{locale.Japanese, locale.Actors, "対象の体力＋ＨＰ", "target.body＋hp"},
		{locale.French, locale.Actors, "vigueur de la cible > 2 et non PJ", "target.body > 2 and not pc"},
	} {
		if got, _ := locale.New(c.language).Wording(rules).Read(c.typed, c.whose, nil); string(got) != c.want {
			t.Errorf("%q: want %q, got %q", c.typed, c.want, got)
		}
	}
}

// listsIn finds the effects anywhere in a script, with those that run once before them.
func listsIn(data json.RawMessage) (all []sheet.Ability) {
	var object map[string]json.RawMessage
	var items []json.RawMessage
	if json.Unmarshal(data, &object) == nil {
		once, _ := effect.ParseList(string(object["once"]))
		each, _ := effect.ParseList(string(object["effects"]))
		if once != "" || each != "" {
			all = append(all, sheet.Ability{Once: once, Effects: each})
		}
		for _, item := range object {
			all = append(all, listsIn(item)...)
		}
	} else if json.Unmarshal(data, &items) == nil {
		for _, item := range items {
			all = append(all, listsIn(item)...)
		}
	}
	return all
}

// labelled gives all that a game names a label that is no key.
func labelled(g game.Game) (_ game.Game, keys []string) {
	label := func(key string, label *string) {
		keys = append(keys, key)
		*label = "Label " + string(rune('ア'+len(keys)))
	}
	for _, fields := range [][]sheet.GameField{g.Fields, g.WeaponFields} {
		for i := range fields {
			label(fields[i].Key, &fields[i].Label)
		}
	}
	for i := range g.Derived {
		label(g.Derived[i].Key, &g.Derived[i].Label)
	}
	for i := range g.Conditions {
		label(g.Conditions[i].Key, &g.Conditions[i].Label)
	}
	for i := range g.Tables {
		label(g.Tables[i].Key, &g.Tables[i].Label)
	}
	for i := 0; g.Attack != nil && i < len(g.Attack.Marks); i++ {
		label(g.Attack.Marks[i].Key, &g.Attack.Marks[i].Label)
	}
	return g, keys
}

func TestEveryCaseIsWordedWithNoKey(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/cases/effects/*[0-9].json")
	raw, count := regexp.MustCompile(`sentence\.|target\.\w|[{}_]`), 0
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		var script struct {
			Ruleset string
			Game    game.Game
		}
		if err := json.Unmarshal(data, &script); err != nil {
			t.Fatal(path, err)
		}
		g, keys := labelled(script.Game)
		rules := rulesOf(t, script.Ruleset, g.JSON())
		all := listsIn(data)
		for _, language := range locale.Languages() {
			w := locale.New(language).Wording(rules)
			for _, a := range all {
				count++
				words := w.Ability(&a)
				isKey := func(word string) bool { return slices.Contains(keys, word) }
				named := slices.ContainsFunc(words, func(p locale.Part) bool {
					return p.Effect != nil && p.Key != "type" && p.Key != "check" && slices.ContainsFunc(effect.Word.FindAllString(p.Text, -1), isKey)
				})
				if named || len(words) == 0 || raw.MatchString(words.String()) {
					t.Errorf("%s: want words with no key, got %q", path, words)
				}
				checkReadsBack(t, w, a)
			}
		}
	}
	if count < 300 {
		t.Errorf("want 300 lists or more, got %d", count)
	}
}

func checkReadsBack(t *testing.T, w *locale.Wording, a sheet.Ability) {
	t.Helper()
	plain := func(f effect.Formula) string { return strings.ReplaceAll(dice.FoldName(string(f)), " ", "") }
	effect.Walk(func(e *effect.Effect) {
		for _, key := range []string{"if", "amount", "value", "to", "score", "needs", "be"} {
			if *e.Formula(key) == "" {
				continue
			}
			whose := locale.WhoseIn(e, key, false)
			spelled := w.Spell(*e.Formula(key), whose)
			if got, _ := w.Read(spelled, whose, nil); plain(got) != plain(*e.Formula(key)) {
				t.Errorf("%q: want %q, got %q", spelled, *e.Formula(key), got)
			}
		}
	}, a.Once.Effects(), a.Effects.Effects())
}
