package campaign

import (
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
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

func TestAWaveFormsItsOwnGroupByItsOwnWord(t *testing.T) {
	r, four := cast(), []Pick{{ID: "bandit", Count: 4}}
	apart := Together{"bandit": false}
	for _, c := range []struct {
		first, wave Together
		count       int
		want        string
	}{
		{nil, nil, 4, "Bandit (2)"}, {nil, nil, 2, ""}, {nil, apart, 4, ""}, {apart, nil, 4, ""}, {apart, Together{"bandit": true}, 2, "Bandit"},
	} {
		w := Wave{ID: "w", Picks: []Pick{{ID: "bandit", Count: c.count}}, Together: c.wave}
		e := Encounter{Picks: four, Together: c.first, Waves: []Wave{w}}
		f := must(fight.Start(r.Ruleset(), must(e.Setup(fight.Rulings{}, must(r.MusterWith(four, c.first, nil)))), nil))
		if err := f.Do(must(r.BringIn(e, w, f)), fight.NoDice); err != nil {
			t.Fatal(err)
		}
		if got := f.State().Combatants[4].Group; got != c.want {
			t.Errorf("%+v: the wave's group is %q", c, got)
		}
	}
}
