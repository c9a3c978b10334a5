package story_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
	"riposte/engine/strict"
)

func playScript(text string) *fight.Fight {
	return must(must(script.Parse([]byte(text))).Run(dice.NewRandom(1, 0)))
}

// playersRead words the public log, with its dice and sums if full is set.
func playersRead(f *fight.Fight, full bool) (lines []string) {
	tr, names := locale.New(locale.English), story.Names(f.Snapshot(), story.Players)
	for _, e := range story.TellEntries(f.Snapshot(), story.Players, 0, len(f.Log())) {
		for _, line := range tr.Lines(e, names) {
			lines = append(lines, line.Text)
		}
		for i := 0; full && i < len(e.Details); i++ {
			lines = append(lines, tr.Detail(e.Details[i], names))
		}
	}
	return lines
}

func TestAHiddenOneLeavesTheOrderWhole(t *testing.T) {
	got := playersRead(playScript(string(must(os.ReadFile("../../testdata/faults/hidden-order.json")))), false)
	want := []string{"Turn 1", "Order: Aya → Thug", "Aya passes.", "Thug passes.", "Turn 2", "Order: Aya → Thug", "Aya loses 7 HP to an unseen attacker."}
	if !slices.Equal(got, want) {
		t.Errorf("players read %q", got)
	}
}

func TestAnOrderReadsAsIfTheHiddenWereNotThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sheets, rolls [2][]string
		for i := range rapid.IntRange(1, 7).Draw(t, "count") {
			hidden := i > 0 && rapid.Bool().Draw(t, "hidden")
			sheet := fmt.Sprintf(`{"name": "%c", "hp": 9, "skill": 3, "side": %q, "hidden": %v}`, 'A'+i, rapid.SampledFrom([]string{"pc", "npc"}).Draw(t, "side"), hidden)
			roll := fmt.Sprintf(`{"achievement": %d, "ln": 1}`, rapid.IntRange(1, 3).Draw(t, "roll"))
			sheets[0], rolls[0] = append(sheets[0], sheet), append(rolls[0], roll)
			if !hidden {
				sheets[1], rolls[1] = append(sheets[1], sheet), append(rolls[1], roll)
			}
		}
		var seen [2]string
		for i := range seen {
			f := playScript(fmt.Sprintf(`{"ruleset": "dcrs", "combatants": [%s], "steps": [{"do": "initiative", "dice": [%s]}]}`, strings.Join(sheets[i], ","), strings.Join(rolls[i], ",")))
			seen[i] = fmt.Sprintf("%q", playersRead(f, true))
			stage := stageOf(f)
			for _, who := range stage.Order {
				seen[i] += fmt.Sprint(stage.Names[who], who == stage.Next)
			}
		}
		if seen[0] != seen[1] {
			t.Fatalf("with the hidden: %s\nwithout: %s", seen[0], seen[1])
		}
	})
}

func TestNothingPublicNamesOrCountsTheHidden(t *testing.T) {
	eachFight(t, func(t *testing.T, f *fight.Fight) {
		// Some hid and came out as the fight went on; one more hides at its end.
		_ = f.Do(fight.Edit{Actor: f.State().Combatants[1].Name, Values: map[string]strict.Text{"hidden": "true"}}, nil) // They may have left.
		s := f.State()
		hidden := func(who int) bool { return s.Has(who) && s.Combatants[who].Hidden }
		for _, e := range story.TellEntries(f.Snapshot(), story.Players, 0, len(f.Log())) {
			opened := fight.StandsAlone
			for _, v := range e.Events {
				r := v.Role()
				switch {
				case hidden(v.Actor) || hidden(v.Target) || v.Secret:
					t.Fatalf("%+v is shown", v)
				case r == fight.OpensBlow || r == fight.OpensList:
					opened = r
				case r > fight.OpensList && opened != fight.OpensList, r == fight.InBlow && v.Blow > 0 && opened != fight.OpensBlow:
					t.Fatalf("%+v follows nothing in %+v", v, e.Events)
				}
			}
			if slices.ContainsFunc(e.HP, func(h fight.HPChange) bool { return hidden(h.Who) || hidden(h.By) }) {
				t.Fatalf("%+v is shown", e.HP)
			}
		}
		names := story.Names(f.Snapshot(), story.Players)
		for who, name := range names {
			if hidden(who) != (name == "") || name != "" && slices.Index(names, name) != who {
				t.Fatalf("the names are %q", names)
			}
		}
	})
}

func TestPublicNames(t *testing.T) {
	const reveal = `{"do": "edit", "actor": "Rat 2", "values": {"hidden": false}}`
	for _, c := range []struct{ sheets, steps, want string }{
		{`"Rat 4"|"Rat 7"`, "", "Rat 4,Rat 7"},
		{`"Rat 1"|"Rat 2", "hidden": true|"Rat 3"`, "", "Rat 1,,Rat 2"},
		{`"Rat 1"|"Rat 2", "hidden": true|"Rat 3"`, reveal, "Rat 1,Rat 3,Rat 2"},
		{`"Rat 1"|"Rat 2", "hidden": true`, "", "Rat,"},
		{`"Count", "alias": "Stranger"|"Ghoul", "alias": "Stranger"`, "", "Stranger 1,Stranger 2"},
		{`"Count", "alias": "Stranger", "hidden": true|"Ghoul", "alias": "Stranger"`, "", ",Stranger"},
		{`"Rat 1"|"Wererat", "alias": "Rat"|"Rat 2"`, "", "Rat 1,Rat 2,Rat 3"},
		{`"Mimic", "alias": "Aya"|"Aya", "side": "pc"`, "", "Aya 2,Aya"},
		{`"Count"`, `{"do": "edit", "actor": "Count", "values": {"alias": "Stranger"}}`, "Stranger"},
	} {
		sheets := `{"hp": 5, "name": ` + strings.ReplaceAll(c.sheets, "|", `}, {"hp": 5, "name": `) + `}`
		f := playScript(`{"ruleset": "dcrs", "combatants": [` + sheets + `], "steps": [` + c.steps + `]}`)
		if got := strings.Join(story.Names(f.Snapshot(), story.Players), ","); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.sheets, c.steps, got, c.want)
		}
	}
}

func TestWoundsHaveFourGrades(t *testing.T) {
	for hp, want := range map[int]story.Wounds{20: story.NoWounds, 19: story.LightWounds, 11: story.LightWounds, 10: story.HeavyWounds, 6: story.HeavyWounds, 5: story.GraveWounds} {
		f := playScript(fmt.Sprintf(`{"ruleset": "dcrs", "combatants": [{"name": "Rat", "hp": %d, "max_hp": 20}], "steps": []}`, hp))
		if got := stageOf(f).Cast[0].Wounds; got != want {
			t.Errorf("%d of 20 is %s", hp, got)
		}
	}
}

func TestThePublicClockDoesNotStopForTheHidden(t *testing.T) {
	f := playScript(`{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", "hp": 9, "base": 3}, {"name": "Lurker", "hp": 9, "base": 3, "hidden": true}],
	 "steps": [{"do": "wait", "actor": "Aya", "seconds": 2}, {"do": "wait", "actor": "Lurker", "seconds": 1}]}`)
	now, _ := f.State().Board.Clock()
	public := stageOf(f).Now
	if now != 10 || public != 0 {
		t.Errorf("the clock is at %v, and for players at %v", now, public)
	}
}
