package fight_test

import (
	"fmt"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/script"
)

// atTheBridge has a PC at the gate, and four of a group on the far bank, whose turn it is.
func atTheBridge(t *testing.T, system, stats, steps string) *fight.Fight {
	t.Helper()
	foes := ""
	for n := range 4 {
		foes += fmt.Sprintf(`, {"name": "O%d", "hp": 9, "group": "O", "place": "Bank", "speed": 20 %s}`, n, stats)
	}
	s, err := script.Parse(fmt.Appendf(nil, `{"ruleset": %q, "surprised": "pc", "steps": [%s],
	 "places": [{"name": "Gate", "at": 0}, {"name": "Bridge", "at": 12, "room": 2}, {"name": "Path", "at": 20}, {"name": "Bank", "at": 30}],
	 "combatants": [{"name": "A", "side": "pc", "hp": 9 %s} %s]}`, system, steps, stats, foes))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAGroupMarchesIntoTheRoomThereIs(t *testing.T) {
	const initiative, bridge = `{"do": "initiative"}`, 1
	for _, c := range [][3]string{{"dcrs", "", initiative}, {"custom", "", initiative}, {"ctb", `, "base": 2`, ""}} {
		f, group := atTheBridge(t, c[0], c[1], c[2]), []int{1, 2, 3, 4}
		movers := f.State().Movers(group, bridge)
		for _, who := range movers {
			if err := f.Do(f.State().MoveStep(who, bridge, false), fight.NoDice); err != nil {
				t.Fatal(c[0], err)
			}
		}
		if more := f.State().Movers(group, bridge); len(movers) != 2 || more != nil {
			t.Errorf("%s: %d march, and %v could follow; want 2 and none", c[0], len(movers), more)
		}
	}
}

func TestApproachFindsTheShortestMoveThatReaches(t *testing.T) {
	s := atTheBridge(t, "custom", "", "").State()
	for metres, want := range map[int]string{0: "1 false", 12: "1 true", 25: "2 true", 30: "-1 true"} {
		to, reaches := s.Approach(1, 0, ground.Reach(metres)*ground.Reach(ground.Metre))
		if got := fmt.Sprint(to, reaches); got != want {
			t.Errorf("with a range of %d m: %s, want %s", metres, got, want)
		}
	}
}

func TestOnlyThoseWhoStandTogetherAreEngaged(t *testing.T) {
	pairs := 0
	eachFight(t, func(t *testing.T, p played) {
		for n := 1; n <= len(p.Log()); n += 5 {
			s := must(p.Share().StateAfter(n))
			for who, c := range s.Combatants {
				for _, other := range s.Engaged(who) {
					if pairs++; !c.Stands() || c.At != s.Combatants[other].At {
						t.Fatalf("after step %d, %s is still engaged with %s", n, c.Name, s.Combatants[other].Name)
					}
				}
			}
		}
	})
	if pairs == 0 {
		t.Error("nobody was ever engaged")
	}
}

func TestMakingUpForAWrongMovePutsTheMoverRight(t *testing.T) {
	f := atTheBridge(t, "custom", "", `{"do": "move", "actor": "O0", "to": "Path"}, {"do": "note", "text": "later"}`)
	past := must(must(f.Revise(1)).Rewind(t.Context(), ignore))
	steps := must(past.MakeUp(must(past.State.Try(fight.Move{Actor: "O0", To: "Bridge"}, fight.NoDice)), f.State()))
	if got, want := fmt.Sprint(steps), "[{[O0] Bridge}]"; got != want {
		t.Errorf("the steps are %s, want %s", got, want)
	}
}
