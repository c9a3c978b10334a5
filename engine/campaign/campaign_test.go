package campaign

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/systems/ctb"
	"riposte/engine/valid"
)

var rules = ctb.Ruleset{}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sheetOf(name, side string) sheet.Sheet {
	const text = `{"name": %q, "side": %q, "hp": 30, "wind": 10, "base": 2, "weapons": [{"name": "Lance"}, {"name": "Dague"}], "shield": {"name": "Scutum", "sp": 4, "sd": 9}}`
	return must(rules.Schema().Read(fmt.Appendf(nil, text, name, side), nil))
}

// cast has the PC "aya", the NPC "oni" and the template "bandit".
func cast() *Roster {
	r := NewRoster(rules)
	must(r.Put(Character{ID: "aya", Sheet: sheetOf("Aya", "pc")}))
	must(r.Put(Character{ID: "oni", Sheet: sheetOf("Oni", "npc")}))
	must(r.Put(Character{ID: "bandit", Sheet: sheetOf("Bandit", "npc"), Template: true}))
	return r
}

func begin(r *Roster, picks ...Pick) *fight.Fight {
	return must(fight.Start(rules, must(fight.NewSetup(fight.Rulings{}, must(r.Muster(picks, nil)))), nil))
}

func join(t *testing.T, r *Roster, f *fight.Fight, picks ...Pick) {
	ok(t, f.Do(must(fight.NewJoin(must(r.Muster(picks, f))...)), nil))
}

func edit(t *testing.T, f *fight.Fight, actor string, values map[string]strict.Text) {
	t.Helper()
	ok(t, f.Do(fight.Edit{Actor: actor, Values: values}, nil))
}

func listed(list []Character) string {
	var names []string
	for _, c := range list {
		names = append(names, c.Sheet.Name)
	}
	return strings.Join(names, ", ")
}

func TestSearchIgnoresCaseAccentsWidthAndKana(t *testing.T) {
	r := cast()
	for _, name := range []string{"Éloïse", "ゴブリン", "Bandit 10", "Bandit 2"} {
		sheet := sheetOf(name, "npc")
		sheet.Tags, sheet.HP = []string{"Forêt"}, len(name)
		must(r.Put(Character{Sheet: sheet}))
	}
	ok(t, r.Delete("oni"))
	for q, want := range map[Query]string{
		{Text: "ELOISE"}:     "Éloïse",
		{Text: "ｅｌｏ"}:        "Éloïse",
		{Text: "ごぶ"}:         "ゴブリン",
		{Text: "ｺﾞﾌﾞ"}:       "ゴブリン",
		{Text: "こふ"}:         "",
		{Text: "foret　band"}: "Bandit 2, Bandit 10",
		{Text: "oni"}:        "",
		{Kind: Bin}:          "Oni",
		{Kind: Templates}:    "Bandit",
		{Kind: PCs}:          "Aya",
		{Kind: NPCs, Sort: ByHP, Descending: true}: "ゴブリン, Bandit 10, Éloïse, Bandit 2",
	} {
		if got := listed(r.Search(q)); got != want {
			t.Errorf("%+v finds %q, want %q", q, got, want)
		}
	}
}

func TestCopiesAreNumberedAndNoNumberIsReused(t *testing.T) {
	r := cast()
	f := begin(r, Pick{ID: "aya", Count: 1}, Pick{ID: "bandit", Count: 1})
	join(t, r, f, Pick{ID: "bandit", Count: 1}, Pick{ID: "bandit", Count: 1})
	edit(t, f, "Bandit 3", map[string]strict.Text{"name": "Chief", "weapon1_state": "broken"})
	ok(t, f.Do(fight.Leave{Actor: "Bandit 2"}, nil))
	join(t, r, f, Pick{ID: "bandit", Count: 1}, Pick{ID: "oni", Count: 2}, Pick{ID: "aya", Count: 1})
	var got []string
	for _, c := range f.State().Combatants {
		got = append(got, c.Name+"/"+c.Origin)
	}
	if want := []string{"Aya/aya", "Bandit/", "Bandit 2/", "Chief/", "Bandit 4/", "Oni 1/oni", "Oni 2/", "Aya 2/"}; !slices.Equal(got, want) {
		t.Errorf("the fight has %q", got)
	}
	sheets := must(r.Muster([]Pick{{ID: "bandit", Count: 2}}, nil))
	ctb.StatsOf(&sheets[0]).Shield.Broken = true
	if template, _ := r.Get("bandit"); ctb.StatsOf(&sheets[1]).Shield.Broken || ctb.StatsOf(&template.Sheet).Shield.Broken {
		t.Error("copies share a shield")
	}
}

func TestAnyMusterCanJoin(t *testing.T) {
	long := strings.Repeat("長", valid.MaxName)
	ok(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		r, f := NewRoster(rules), must(fight.Start(rules, fight.Setup{}, nil))
		for range 4 {
			var picks []Pick
			for range rapid.IntRange(1, 3).Draw(t, "picks") {
				name := rapid.SampledFrom([]string{"B", "B 1", "B 2", "B 2 1", "B 02", "B 999999", long}).Draw(t, "name")
				id := must(r.Put(Character{Sheet: sheetOf(name, "npc"), Template: rapid.Bool().Draw(t, "template")}))
				picks = append(picks, Pick{ID: id, Count: rapid.IntRange(1, 2).Draw(t, "count")})
			}
			if err := f.Do(must(fight.NewJoin(must(r.Muster(picks, f))...)), nil); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestBadPicksAreRefused(t *testing.T) {
	r := cast()
	ok(t, r.Delete("oni"))
	for pick, code := range map[Pick]string{
		{ID: "oni", Count: 1}: "campaign.in_bin", {ID: "nobody", Count: 1}: "campaign.no_character",
		{ID: "bandit", Count: -1}: "out_of_range", {ID: "bandit", Count: 1 << 30}: "too_many_combatants",
	} {
		if _, err := r.Muster([]Pick{pick}, nil); !problem.Has(err, code) {
			t.Errorf("%v gives %v", pick, err)
		}
	}
}

func TestPurgingLeavesEarlierRostersAlone(t *testing.T) {
	before := cast()
	id := must(before.PutEncounter(Encounter{Name: "Road", Picks: []Pick{{ID: "bandit", Count: 6}, {ID: "oni", Count: 1}}}))
	r := before.Clone()
	r.Purge("bandit")
	if e, _ := r.Encounter(id); !slices.Equal(e.Picks, []Pick{{ID: "oni", Count: 1}}) {
		t.Errorf("picks %v", e.Picks)
	}
	r.Apply(r.PatchTo(before))
	if e, _ := r.Encounter(id); len(e.Picks) != 2 || listed(r.Characters()) != "Aya, Oni, Bandit" {
		t.Errorf("undone, the picks are %v and the roster %s", e.Picks, listed(r.Characters()))
	}
}

func TestASecondTemplateIsNotNamedLikeACopy(t *testing.T) {
	r, id := cast(), "bandit"
	for _, want := range []string{"Bandit (2)", "Bandit (3)"} {
		id = must(r.Duplicate(id))
		if c, _ := r.Get(id); c.Sheet.Name != want {
			t.Errorf("it is called %q, want %q", c.Sheet.Name, want)
		}
	}
}

func TestCopiesNumberTheirAliasAsTheirName(t *testing.T) {
	r := cast()
	ghoul := sheetOf("Ghoul", "npc")
	ghoul.Alias = "Shape"
	must(r.Put(Character{ID: "ghoul", Sheet: ghoul, Template: true}))
	fight := begin(r, Pick{ID: "ghoul", Count: 2}, Pick{ID: "bandit", Count: 1})
	var got []string
	for _, c := range fight.State().Combatants {
		got = append(got, c.Name+"/"+c.Alias)
	}
	late := must(r.Muster([]Pick{{ID: "ghoul", Count: 1}}, fight))[0]
	got = append(got, late.Name+"/"+late.Alias)
	if want := []string{"Ghoul 1/Shape 1", "Ghoul 2/Shape 2", "Bandit/", "Ghoul 3/Shape 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
