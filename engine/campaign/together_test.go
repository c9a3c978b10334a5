package campaign

import (
	"testing"

	"riposte/engine/dice"
)

func TestCopiesActTogetherFromFourOrOnTheGMsWord(t *testing.T) {
	r := cast()
	for _, c := range []struct {
		pick Pick
		word Together
		want string
	}{
		{Pick{ID: "bandit", Count: 3}, nil, ""}, {Pick{ID: "bandit", Count: 4}, nil, "Bandit"}, {Pick{ID: "oni", Count: 4}, nil, ""},
		{Pick{ID: "bandit", Count: 2}, Together{"bandit": true}, "Bandit"}, {Pick{ID: "bandit", Count: 9}, Together{"bandit": false}, ""},
	} {
		for _, sheet := range must(r.MusterWith([]Pick{c.pick}, c.word, nil)) {
			if sheet.Group != c.want {
				t.Errorf("%v gave the group %q", c, sheet.Group)
			}
		}
	}
}

func TestEachCopyRollsItsOwnHP(t *testing.T) {
	r, formula := cast(), must(dice.ParseFormula("1d4-2"))
	bandit, _ := r.Get("bandit")
	bandit.Sheet.HPDice = &formula
	must(r.Put(bandit))
	seen := map[int]bool{}
	for _, sheet := range must(r.Muster([]Pick{{ID: "bandit", Count: 200}}, nil)) {
		seen[sheet.HP] = sheet.MaxHP == sheet.HP && sheet.HPDice == nil
	}
	if len(seen) != 2 || !seen[1] || !seen[2] {
		t.Error(seen)
	}
}
