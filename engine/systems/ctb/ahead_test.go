package ctb_test

import (
	"math/rand/v2"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
)

// landInstant lands all that is due, one blow perhaps ahead of its turn. Each
// attacker has dice and a wish for a defence that do not depend on the order.
func landInstant(s *fight.State, seed uint64, ahead int) (after *fight.State, allowed bool) {
	turnEnd := dice.NewRandom(seed, fight.MaxCombatants)
	land := func(who int) (*fight.State, error) {
		wish := rand.New(rand.NewPCG(seed, uint64(who)))
		step := ctb.Land{Actor: s.Combatants[who].Name, Ahead: true}
		step.Defence = []ctb.Defence{"", ctb.FC, ctb.FC, ctb.NoDefence, ctb.PR, ctb.ES, ctb.RC}[wish.IntN(7)]
		trial, err := s.Try(step, splitDice{dice.NewRandom(seed, uint64(who)), turnEnd})
		if err != nil && who == s.Next().Who {
			step.Defence = ctb.NoDefence
			trial, err = s.Try(step, splitDice{dice.NewRandom(seed, uint64(who)), turnEnd})
		}
		return trial.After, err
	}
	now := ctb.BoardOf(s).Now
	for who := ahead; ctb.BoardOf(s).Now == now && s.Next().Phase == ctb.PhaseLand; who = s.Next().Who {
		next, err := land(who)
		if err != nil {
			return nil, false
		}
		s = next
	}
	// The defence last chosen is only what a dialog offers first.
	s = s.Clone()
	for i := range s.Combatants {
		ctb.StatusOf(&s.Combatants[i]).LastDefence = ""
	}
	return s, true
}

func TestALandingTakenAheadChangesNoResult(t *testing.T) {
	taken, refused := 0, 0
	for seed := range uint64(46) {
		// Effects rule most such landings out, so one fight in ten has them.
		random := enginetest.NewRandom(ctb.Ruleset{}, recipe, 3*seed+seed%10/9).OnPlaces()
		f, err := fight.Start(ctb.Ruleset{}, random.Setup(), nil)
		for n := uint64(0); n < 250 && err == nil; n++ {
			s := f.State()
			for i, who := range ctb.Due(s) {
				if i == 0 {
					continue
				}
				got, allowed := landInstant(s, seed<<16+n, who)
				if !allowed {
					refused++
					continue
				}
				taken++
				if want, _ := landInstant(s, seed<<16+n, s.Next().Who); enginetest.Dump(got) != enginetest.Dump(want) {
					t.Fatalf("seed %d, step %d: %s ahead gives\n%s\nnot\n%s", seed, n, s.Combatants[who].Name, enginetest.Dump(got), enginetest.Dump(want))
				}
			}
			err = random.Play(f, 1)
		}
		if err != nil {
			t.Fatal(seed, err)
		}
	}
	if taken < 50 || refused < 50 {
		t.Errorf("%d landings were taken ahead and %d refused", taken, refused)
	}
}

// splitDice keeps the dice of a turn's end apart from those of whoever lands last.
type splitDice struct{ landing, turnEnd dice.Source }

func (d splitDice) Roll(req dice.Request) (dice.Roll, error) {
	if req.Who == fight.Nobody {
		return d.turnEnd.Roll(req)
	}
	return d.landing.Roll(req)
}
