package fight_test

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
)

// between plays steps in an interlude of one hurt PC.
func between(t *testing.T, system, steps string) *fight.State {
	t.Helper()
	stats := map[string]string{"dcrs": `"agility": 3, "accuracy": 3,`, "ctb": `"base": 2, "reflex": 10,`}[system]
	s, err := script.Parse(fmt.Appendf(nil, `{"ruleset": %q, "interlude": true, "combatants": [{%s "name": "Aya", "side": "pc", "hp": 10, "max_hp": 30,
	 "resources": [{"name": "Focus", "value": 0, "max": 2, "refills": "short_rest"}, {"name": "Slots", "value": 1, "max": 4, "refills": "rest"}],
	 "abilities": [{"name": "Mend", "uses": "Slots", "healing": "4"}]}], "steps": [%s]}`, system, stats, steps))
	if err != nil {
		t.Fatal(err)
	}
	f, err := fight.Start(s.Ruleset, s.Setup, nil)
	if err == nil {
		err = s.Play(f, fight.NoDice, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f.State()
}

func TestWhatStepsDoInAnInterlude(t *testing.T) {
	const short, long = `{"do": "rest", "actors": ["Aya"], "amount": 5}`, `{"do": "rest", "actors": ["Aya"], "long": true}`
	const afflicted = `{"do": "condition", "actor": "Aya", "name": "Fever"}, {"do": "condition", "actor": "Aya", "name": "Haste", "ends": "turns", "turns": 2}`
	hp := func(n int) string { return fmt.Sprintf(`{"do": "set", "actor": "Aya", "hp": %d}, `, n) }
	for steps, want := range map[string]string{
		`{"do": "use", "actor": "Aya", "ability": "Mend"}`: "14 HP, Focus 0, Slots 0, 0 of 0 lasting",
		short:                   "15 HP, Focus 2, Slots 1, 0 of 0 lasting",
		hp(28) + short:          "30 HP, Focus 2, Slots 1, 0 of 0 lasting",
		hp(33) + long:           "33 HP, Focus 2, Slots 4, 0 of 0 lasting",
		hp(-2) + long:           "30 HP, Focus 2, Slots 4, 0 of 0 lasting",
		afflicted:               "10 HP, Focus 0, Slots 1, 1 of 2 lasting",
		afflicted + ", " + long: "30 HP, Focus 2, Slots 4, 1 of 1 lasting",
	} {
		for _, system := range []string{"dcrs", "ctb", "custom"} {
			s := between(t, system, steps)
			c := &s.Combatants[0]
			got := fmt.Sprintf("%d HP, Focus %d, Slots %d, %d of %d lasting", c.HP, c.Resources[0].Value, c.Resources[1].Value, len(c.Lasting), len(c.Conditions))
			if got != want || s.Turn != 0 || c.Down {
				t.Errorf("in %s, %s leaves %q in turn %d, want %q before any turn", system, steps, got, s.Turn, want)
			}
		}
	}
}

func TestACounterStaysWithinItsBounds(t *testing.T) {
	s := between(t, "custom", `{"do": "count", "name": "Alarm", "by": 1, "max": 3}, {"do": "count", "name": "Rations", "by": 2}, {"do": "count", "name": "Torch"},
	 {"do": "count", "name": "ALARM", "by": 5}, {"do": "count", "name": "Rations", "by": -4}, {"do": "count", "name": "Torch", "remove": true}`)
	if got, want := fmt.Sprint(s.Counters), "[{Alarm 3 3 false} {Rations 0 0 false}]"; got != want {
		t.Errorf("the counters are %s, want %s", got, want)
	}
}
