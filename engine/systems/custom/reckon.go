package custom

import (
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// Reckoning is an attack's roll as the game's test for a hit reads it.
type Reckoning struct {
	// Added is what the test adds to the roll, such as a weapon's bonus.
	Added int
	// Needs is the total that hits: the least, or with Under the most.
	Needs int
	Under bool
	// Opposed is set, and Needs is not, if that depends on the defence's roll.
	Opposed bool
}

// Reckon reports false if the attack is refused, or its test is no plain comparison of the roll.
func (a Attack) Reckon(s *fight.State) (Reckoning, bool) {
	k, err := a.allowed(s.Clone()) // It works in the board's own room.
	if err != nil {
		return Reckoning{}, false
	}
	return k.reckon()
}

func (k *blow) reckon() (Reckoning, bool) {
	rolled := k.values.Numbers[k.slots.Roll]
	defer func() { k.values.Numbers[k.slots.Roll] = rolled }()
	test, ok := k.Hits.Threshold(k.slots.Roll)
	if !ok || test.Own.Uses(k.slots.Defence) {
		return Reckoning{}, false
	}
	// A formula that fails counts as 0 here; the step itself says why.
	own := func(roll int) int {
		k.values.Numbers[k.slots.Roll] = roll
		total, _ := test.Own.Eval(k.values, nil)
		return total
	}
	r := Reckoning{Added: own(0), Under: test.Under, Opposed: test.Other.Uses(k.slots.Defence)}
	for _, roll := range []int{-100, 1, 7, 1000} {
		if own(roll) != roll+r.Added {
			return Reckoning{}, false
		}
	}
	if r.Opposed {
		return r, true
	}
	r.Needs, _ = test.Other.Eval(k.values, nil)
	if test.Strict && test.Under {
		r.Needs--
	} else if test.Strict {
		r.Needs++
	}
	return r, true
}

// explain logs what the test adds to the roll, and what that had to come to.
func (k *blow) explain(p *fight.Play) {
	test, plain := k.reckon()
	if test.Added != 0 {
		k.tally(p, "custom.total", WhyAttack).Add("custom.rolled", k.values.Numbers[k.slots.Roll]).Add("custom.added", test.Added)
	}
	switch {
	case !plain || test.Opposed:
	case test.Under:
		p.Tally("custom.needs", k.actor).Add("custom.at_most", test.Needs)
	default:
		p.Tally("custom.needs", k.actor).Add("custom.at_least", test.Needs)
	}
}

// tally starts the sum that a roll goes into. It is the roller's own, which their player may see, unless the other party has a share in it.
func (k *blow) tally(p *fight.Play, label, why string) fight.Tally {
	if !p.Logs() {
		return fight.Tally{}
	}
	who, shared := k.target, Ruleset{k.rules}.RollType(why).TellsOfOthers
	if why == WhyAttack {
		test, compared := k.Hits.Threshold(k.slots.Roll)
		hindered := k.withConditions(p.State, fight.Tally{}).Total() != modifiers(&p.Combatants[k.actor], effect.OnAttack)
		who, shared = k.actor, shared || hindered || compared && usesAny(k.slots.Frame, k.slots.Weapon, test.Own)
	}
	if shared {
		return p.Tally(label, who)
	}
	return p.OwnTally(label, who)
}
