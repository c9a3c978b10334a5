package ctb_test

import (
	"slices"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
	"riposte/engine/systems/ctb"
)

func TestPlans(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset": "ctb", "rulings": {"declaring": "each_turn"},
"combatants": [{"name": "A", "side": "pc", "hp": 9, "base": 3}, {"name": "B", "side": "npc", "hp": 9, "base": 1}],
"steps": [
{"do": "plan", "actor": "B", "steps": [{"do": "wait"}, {"do": "other", "actor": "B", "text": "<hides>"}, {"do": "wait"}, {"do": "wait"}]},
{"do": "plan", "actor": "B", "steps": [{"do": "land"}], "refused": true},
{"do": "plan", "actor": "B", "steps": [{"do": "wait", "actor": "A"}], "refused": true},
{"do": "wait", "actor": "A"},
{"do": "wait", "actor": "B"},
{"do": "undo"},
{"do": "wait", "actor": "B", "seconds": 3},
{"do": "plan", "actor": "B", "steps": [{"do": "use", "ability": "Cry"}]},
{"do": "damage", "actors": ["B"], "amount": 9}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f, err := fight.Start(s.Ruleset, s.Setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	var lengths []int
	err = s.Play(f, fight.NoDice, func(index int) error {
		planned := ctb.Planned(f.State(), 1)
		lengths = append(lengths, len(planned))
		if index == 4 && (planned[0].(*ctb.Other).Actor != "B" || planned[0].(*ctb.Other).Text != "<hides>") {
			t.Errorf("next is %+v", planned[0])
		}
		return nil
	})
	if want := []int{4, 4, 4, 4, 3, 4, 0, 1, 0}; err != nil || !slices.Equal(lengths, want) {
		t.Errorf("the queue's lengths are %v, want %v: %v", lengths, want, err)
	}
	if len(story.TellEntries(f.Snapshot(), story.Players, 1, 2)) > 0 {
		t.Error("players are told of an NPC's plan")
	}
}
