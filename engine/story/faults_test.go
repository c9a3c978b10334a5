package story_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
)

var english = locale.New(locale.English)

// lastLines words a fight's last steps for a reader, as they are printed.
func lastLines(f *fight.Fight, reader story.Reader, language locale.Language, steps int) string {
	var lines []string
	for _, e := range story.Gathered(story.TellEntries(f.Snapshot(), reader, len(f.Log())-steps, len(f.Log()))) {
		for _, line := range locale.New(language).Lines(e, story.Names(f.Snapshot(), reader)) {
			lines = append(lines, line.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func lastBlows(f *fight.Fight) []locale.Blow {
	return english.Blows(story.Summed(story.TellEntry(f.Log()[len(f.Log())-1]).Blows()), f.State().Names())
}

// each fills a pattern with the numbers from 1 to n, as a list in JSON.
func each(n int, pattern string) string {
	all := make([]string, n)
	for i := range all {
		all[i] = fmt.Sprintf(pattern, i+1)
	}
	return strings.Join(all, ",")
}

func TestEachShotOfAVolleyHasItsOwnArrow(t *testing.T) {
	f := playScript(string(must(os.ReadFile("../../testdata/faults/volley-arrows.json"))))
	stored := f.Log()[len(f.Log())-1]
	for _, e := range []fight.Entry{stored, withoutMarks(stored)} {
		var got []string
		for _, b := range english.Blows(story.TellEntry(e).Blows(), f.State().Names()) {
			got = append(got, fmt.Sprint(b.Targets, b.Notes, b.Loss, len(b.Events)))
		}
		if want := []string{"Orc[Arrows −1] 2 3", "Elf[Arrows −1] 2 3"}; !slices.Equal(got, want) {
			t.Errorf("the shots are %q, want %q", got, want)
		}
	}
}

func TestTheLogSaysEachThingOnce(t *testing.T) {
	horde := `{"ruleset": "custom", "combatants": [{"name": "Ann", "side": "pc", "hp": 9, "max_hp": 20, "resources": [{"name": "Potions", "value": 2}, {"name": "MP", "value": 7}],
	 "abilities": [{"name": "Potion", "healing": 4, "uses": "Potions", "free": true}, {"name": "Fire", "damage": 6, "several": true, "uses": "MP", "cost": 3, "free": true}]},
	 {"name": "Spy", "hp": 9, "hidden": true}, {"name": "Chief", "hp": 30},` + each(20, `{"name": "Goblin %d", "hp": 5}`) + `], "steps": [`
	dcrs := `{"ruleset": "dcrs", "combatants": [{"name": "A", "hp": 20, "side": "pc"}, {"name": "B", "hp": 2}, {"name": "C", "hp": 20},
	 {"name": "Count", "alias": "Stranger", "hp": 9, "weapons": [{"name": "Fangs", "table": "pierce"}]}], "steps": [`
	order := func(places ...any) string {
		return fmt.Sprintf(`{"do": "initiative", "dice": [`+strings.Repeat(`{"achievement": %d, "ln": 1},`, 3)+`{"achievement": %d, "ln": 1}]},`, places...)
	}
	const two, nine = `{"achievement": 2, "ln": 1}`, `{"achievement": 9, "ln": 1}`
	const ctb = `{"ruleset": "ctb", "rulings": {"declaring": "when_free"}, "combatants": [{"name": "A", "hp": 90, "base": 2, "fall": 20, "weapons": [{"name": "Bow", "an": 9, "ar": 9, "pcs": 9, "ranged": %v}]},
	 {"name": "B", "hp": 90, "base": 2}], "steps": [{"do": "attack", "actor": "A", "target": "B", %s}, {"do": "wait", "actor": "B", "seconds": 30}, {"do": "land", "actor": "A", "dice": [%s20]}`
	for _, c := range []struct {
		script   string
		steps    int
		reader   story.Reader
		language locale.Language
		want     string
	}{
		{script: horde + `{"do": "damage", "actors": [` + each(20, `"Goblin %d"`) + `, "Chief"], "amount": 6}`, want: "Goblin 1–20, Chief each lose 6 HP. Goblin 1–20 go down."},
		{script: horde + `{"do": "use", "actor": "Ann", "ability": "Fire", "targets": [` + each(20, `"Goblin %d"`) + `]}`, reader: story.Players,
			want: "Ann uses Fire (MP −3, 4 left). Goblin 1–20 are wounded. Goblin 1–20 go down."},
		{script: horde + `{"do": "initiative", "dice": [20, 19, 18` + strings.Repeat(", 1", 20) + `]}`, want: "Turn 1\nOrder: Ann → Spy → Chief → Goblin 1–20"},
		{script: horde + each(9, `{"do": "leave", "actor": "Goblin %d", "how": "yield"}`), steps: 9, want: "Goblin 1–9 yield."},
		{script: horde + each(9, `{"do": "leave", "actor": "Goblin %d", "how": "yield"}`), steps: 9, language: locale.French, want: "Goblin 1–9 se rendent."},
		{script: horde + `{"do": "use", "actor": "Ann", "ability": "Potion"}`, want: "Ann uses Potion (1 left). Ann regains 4 HP."},
		{script: horde + `{"do": "edit", "actor": "Spy", "values": {"hidden": false}}`, want: "Spy comes into sight."},
		{script: dcrs + order(4, 3, 2, 1) + `{"do": "attack", "actor": "A", "target": "B", "overrule": {"damage": 5}, "also": [{"target": "C", "defence": "evade"}], "dice": [` + two + `,` + nine + `]}`,
			reader: story.Players, want: "A attacks B (unarmed). B is wounded. B goes down. A attacks C (unarmed). C evades."},
		{script: dcrs + order(4, 1, 4, 1) + `{"do": "attack", "actor": "A", "target": "B", "dice": [` + nine + `]}, {"do": "attack", "actor": "C", "target": "B", "defence": "evade", "dice": [` + two + `,` + nine + `]}`,
			want: "C attacks B (unarmed). B evades. B goes down from earlier wounds."},
		{script: dcrs + order(1, 1, 1, 4) + `{"do": "attack", "actor": "Count", "target": "A", "defence": "evade", "dice": [` + two + `,` + nine + `]}`,
			reader: story.Players, want: "Stranger attacks A (a weapon). A evades."},
		{script: fmt.Sprintf(ctb, true, `"kind": "AN"`, ""), want: "A shoots at B (Bow, normal attack). The blow misses."},
		{script: fmt.Sprintf(ctb, false, `"kind": "AP", "height": 2.5`, "1,"), want: "A makes a diving attack on B from a height of 2.5\u00a0m. The blow misses."},
		{script: fmt.Sprintf(ctb, false, `"kind": "AC", "run_up": 14`, ""), want: "A makes a charging attack on B after a run-up of 14\u00a0m. The blow misses."},
	} {
		if got := lastLines(playScript(c.script+"]}"), c.reader, c.language, max(c.steps, 1)); got != c.want && !strings.HasPrefix(got, c.want+"\nTurn") {
			t.Errorf("the log reads\n%s\nwant\n%s", got, c.want)
		}
	}
	blows := lastBlows(playScript(horde + `{"do": "use", "actor": "Ann", "ability": "Fire", "targets": ["Chief", ` + each(20, `"Goblin %d"`) + `]}]}`))
	if len(blows) != 2 || blows[0].Down || blows[1].Targets != "Goblin 1–20" || blows[1].Loss != 6 || !blows[1].Down {
		t.Errorf("the fire's blows are %+v, want the chief's and one for the goblins, who each lose 6 and go down", blows)
	}
}

func TestTheStageShowsTheValuesThatCount(t *testing.T) {
	const dcrs = `{"ruleset": "dcrs", "combatants": [{"name": "A", "side": "pc", "hp": 20, "skill": 5}, {"name": "B", "hp": 90}], "steps": [`
	const first, second = `{"do": "initiative", "dice": [{"achievement": 2, "ln": 1}, {"achievement": 1, "ln": 1}]},`, `{"do": "initiative", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 2, "ln": 1}]},`
	const ctb = `{"ruleset": "ctb", "mechanics": {"roll": "2d10"}, "combatants": [{"name": "A", "side": "pc", "hp": 20, "base": 2, "reflex": 9}], "steps": [{"do": "check", "actor": "A", "ability": "reflex", "dice": [{"success": %v}]}`
	const d20 = `{"ruleset": "custom", "game": {"fields": [{"key": "ac", "label": "AC", "default": 12}], "attack": {"roll": "d20", "hits": "roll + 7 >= target.ac", "damage": "3"}},
	 "combatants": [{"name": "A", "side": "pc", "hp": 20}, {"name": "B", "hp": 90}], "steps": [{"do": "initiative"}, {"do": "condition", "actor": "B", "name": "Cursed"},`
	for _, c := range []struct {
		script  string
		reading story.Reading
		total   int
	}{
		{dcrs + first + `{"do": "feint", "actor": "A", "target": "B", "sustain": true, "dice": [{"achievement": 7, "ln": 1}]}, {"do": "pass", "actor": "B"},` + first +
			`{"do": "feint", "actor": "A", "target": "B", "dice": [1, 1, 1, 3]}`, story.Totalled, 11},
		{dcrs + second + `{"do": "feint", "actor": "B", "target": "A", "dice": [{"achievement": 2, "ln": 1}]}, {"do": "attack", "actor": "A", "target": "B", "dice": [1, 1, 1, 3]}`, story.Totalled, 3},
		{fmt.Sprintf(ctb, true), story.Passed, 0},
		{fmt.Sprintf(ctb, false), story.Failed, 0},
		{d20 + `{"do": "attack", "actor": "A", "target": "B", "dice": [10]}`, story.Totalled, 17},
	} {
		rolls := stageOf(playScript(c.script + "]}")).Result.Rolls
		if len(rolls) != 1 || rolls[0].Reading != c.reading || rolls[0].Total != c.total {
			t.Errorf("the stage shows %+v, want reading %d of %d, after\n%s", rolls, c.reading, c.total, c.script)
		}
	}
}

func TestANewOrderLeavesTheLastResultOnTheStage(t *testing.T) {
	result := stageOf(playScript(`{"ruleset": "dcrs", "combatants": [{"name": "A", "side": "pc", "hp": 9}], "steps": [{"do": "note", "text": "A bell"}, {"do": "initiative"}]}`)).Result
	if len(result.Entry.Events) != 1 || !result.Entry.Events[0].Is(fight.NoteEvent) {
		t.Errorf("the result is %+v, want the note", result)
	}
}
