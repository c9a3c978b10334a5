package campaign

import (
	"fmt"
	"testing"
	"time"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

func TestResourcesAndLastingConditionsAreWrittenBackAndUndone(t *testing.T) {
	r := cast()
	change(t, r, "aya", func(s *sheet.Sheet) {
		for _, when := range []sheet.Refills{sheet.Never, sheet.AtRest, sheet.AfterFight} {
			s.Resources = append(s.Resources, sheet.Resource{Name: string(when), Value: 4, Max: new(5), Refills: when})
		}
		s.Lasting = []effect.Condition{{Name: "Limp", Modifier: -1, Applies: effect.OnAll}, {Name: "Cold", Applies: effect.OnAll}}
	})
	expect := func(want string) {
		t.Helper()
		c, _ := r.Get("aya")
		got := fmt.Sprint(c.Sheet.ResourceValues())
		for _, l := range c.Sheet.Lasting {
			got += fmt.Sprint(" ", l.Name, l.Modifier)
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	f := begin(r, Pick{"aya", 1})
	for _, step := range []fight.Step{
		fight.Spend{Actor: "Aya", Resource: "never", Amount: 1},
		fight.Spend{Actor: "Aya", Resource: "rest", Amount: 2},
		fight.Spend{Actor: "Aya", Resource: "fight", Amount: 3},
		fight.Cure{Actor: "Aya", Name: "Cold"},
		fight.Afflict{Condition: effect.Condition{Name: "Limp", Modifier: -2}, Actor: "Aya", Lasting: true},
		fight.Afflict{Condition: effect.Condition{Name: "Curse"}, Actor: "Aya", Lasting: true},
		fight.Afflict{Condition: effect.Condition{Name: "Prone"}, Actor: "Aya"},
	} {
		ok(t, f.Do(step, nil))
	}
	carries, _ := proposed(r, f)
	ok(t, r.End(1, time.Time{}, carries))
	expect("map[fight:5 never:3 rest:2] Limp-2 Curse0")
	if kept := must(r.UndoEnd(1)); len(kept) > 0 {
		t.Error("not undone for", kept)
	}
	expect("map[fight:4 never:4 rest:4] Limp-1 Cold0")
	ok(t, r.Rest("aya"))
	expect("map[fight:4 never:4 rest:5] Limp-1 Cold0")
}
