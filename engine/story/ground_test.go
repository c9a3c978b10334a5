package story_test

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
)

func TestPlayersSeeNobodyFightOrChargeTheHidden(t *testing.T) {
	s, err := script.Parse([]byte(`{"ruleset": "ctb", "places": [{"name": "Gate", "at": 0}, {"name": "Bank", "at": 12}], "combatants": [
	 {"name": "Aya", "side": "pc", "hp": 9, "base": 2, "weapons": [{"name": "Axe", "an": 12}]},
	 {"name": "Bo", "side": "pc", "hp": 9, "base": 2},
	 {"name": "Shade", "hp": 9, "base": 2, "hidden": true, "place": "Bank"}], "steps": [
	 {"do": "attack", "actor": "Aya", "kind": "AC", "target": "Shade"}, {"do": "move", "actor": "Bo", "to": "Bank"}]}`))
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
	state := f.State().Clone()
	state.Combatants[2].Fights = []int{1}
	for reader, want := range map[story.Reader]string{
		story.GM:      "[{0 0 [] 1 2 3} {1 0 [2] 1 -1 3} {2 1 [1] -1 -1 0}]",
		story.Players: "[{0 0 [] -1 -1 0} {1 0 [] 1 -1 3}]",
	} {
		if got := fmt.Sprint(story.TellGround(state, reader).Stands); got != want {
			t.Errorf("reader %v is told %s, want %s", reader, got, want)
		}
	}
}
