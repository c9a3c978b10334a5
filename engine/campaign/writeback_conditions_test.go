package campaign

import (
	"fmt"
	"testing"
	"time"

	"riposte/engine"
	"riposte/engine/effect"
)

func TestResourcesAndLastingConditionsAreWrittenBackAndUndone(t *testing.T) {
	r := cast()
	change(t, r, "aya", func(s *engine.Sheet) {
		for _, when := range []engine.Refills{engine.Never, engine.AtRest, engine.AfterFight} {
			s.Resources = append(s.Resources, engine.Resource{Name: string(when), Value: 4, Max: new(5), Refills: when})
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
	for _, step := range []engine.Step{
		engine.Spend{Actor: "Aya", Resource: "never", Amount: 1},
		engine.Spend{Actor: "Aya", Resource: "rest", Amount: 2},
		engine.Spend{Actor: "Aya", Resource: "fight", Amount: 3},
		engine.Cure{Actor: "Aya", Name: "Cold"},
		engine.Afflict{Condition: effect.Condition{Name: "Limp", Modifier: -2}, Actor: "Aya", Lasting: true},
		engine.Afflict{Condition: effect.Condition{Name: "Curse"}, Actor: "Aya", Lasting: true},
		engine.Afflict{Condition: effect.Condition{Name: "Prone"}, Actor: "Aya"},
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
