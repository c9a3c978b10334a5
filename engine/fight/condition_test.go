package fight_test

import (
	"testing"
)

func TestAConditionHarmsInEveryTurnThatItsMarkNames(t *testing.T) {
	const turn = `{"do":"initiative"},{"do":"pass","actor":"Oni"},`
	start := `{"ruleset":"dcrs","combatants":[{"name":"Oni","hp":20}],"steps":[` + turn +
		`{"do":"condition","actor":"Oni","name":"Poison","damage":2,"ends":"turns","turns":3},` + turn + turn
	s := playText(start + `{"do":"note","text":"turn 3"}]}`).State()
	if until := s.Marks(0)[0].Args[2]; until != "3" || s.Combatants[0].HP != 16 {
		t.Errorf("it lasts until turn %s and has left %d HP, want 3 and 16", until, s.Combatants[0].HP)
	}
	s = playText(start + `{"do":"initiative"}]}`).State()
	if c := s.Combatants[0]; len(c.Conditions) != 0 || c.HP != 14 {
		t.Errorf("turn 4 opens with %v and %d HP, want no condition and 14", c.Conditions, c.HP)
	}
}

func TestAConditionUntilTheEndOfTheNextGoOutlastsTheOneInProgress(t *testing.T) {
	for goes, want := range []int{2, 2, 1, 0} {
		steps := `{"do":"initiative","values":{"A":2,"B":1}},{"do":"condition","actors":["A","B"],"name":"Blessed","ends":"next_action_end"}`
		for range goes {
			steps += `,{"do":"next"}`
		}
		all := playText(`{"ruleset":"custom","combatants":[{"name":"A","hp":9},{"name":"B","hp":9}],"steps":[` + steps + `]}`).State().Combatants
		if got := len(all[0].Conditions) + len(all[1].Conditions); got != want {
			t.Errorf("after %d goes %d bear it, want %d", goes, got, want)
		}
	}
}
