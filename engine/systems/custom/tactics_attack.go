package custom

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// playedAttack is an attack that the tactics have chosen, and so need not be checked.
// It keeps the values of its names for as long as nothing can have changed them.
type playedAttack struct {
	Attack
	chosen blow
	with   plan
	// bound is set if the values are those of two with these fields and no conditions.
	bound  bool
	fields [2]sheet.Values
	// readsHP is set in a game whose attack reads that, or another number that changes in place.
	readsHP  bool
	verdicts verdicts
}

// verdicts remembers which rolls hit, while the roll is all that varies.
type verdicts [101]struct{ known, hits bool }

// of reports whether a blow hits by the game's formula. Nil remembers nothing.
func (v *verdicts) of(k *blow) (bool, error) {
	roll := k.values.Numbers[k.slots.Roll]
	kept := v != nil && roll >= 0 && roll < len(v)
	if kept && v[roll].known {
		return v[roll].hits, nil
	}
	holds, err := k.Hits.Eval(k.values, nil)
	if kept {
		v[roll].known, v[roll].hits = err == nil, holds != 0
	}
	return holds != 0, err
}

// keptAttacks has room for every pairing of most fights.
const keptAttacks = 512

// attack returns the step by which one strikes another.
func (t *tactics) attack(s *fight.State, who, target int, with plan) *playedAttack {
	kept := &t.attacks[uint(who*len(t.plans)+target)%keptAttacks]
	if *kept == nil {
		rules := s.Ruleset.Game()
		changes := func(slot int) bool { return slot == rules.Slots.HP || slot < rules.Slots.Fields }
		a := &playedAttack{Attack: Attack{EndsGo: true}, readsHP: rules.Attack.Ground || slices.ContainsFunc(slices.Concat(rules.Attack.Actor, rules.Attack.Target), changes)}
		a.chosen, *kept = newBlow(rules, &a.Attack), a
		a.chosen.values = rules.NewValues(rules.Slots.Size)
	}
	a := *kept
	if k := &a.chosen; k.actor != who || k.target != target || a.with != with {
		k.follow(s, who, target, with)
		a.Actor, a.Target, a.Weapon, a.with, a.bound = s.Combatants[who].Name, s.Combatants[target].Name, k.weaponName(), with, false
	}
	return a
}

func (a *playedAttack) Apply(p *fight.Play) error {
	k := &a.chosen
	actor, target := &p.Combatants[k.actor], &p.Combatants[k.target]
	plain := len(actor.Conditions)+len(target.Conditions) == 0 && !a.readsHP
	if !a.bound || !plain || !same(actor.Fields, a.fields[0]) || !same(target.Fields, a.fields[1]) {
		if err := k.load(p.State); err != nil {
			return err
		}
		a.bound, a.fields, k.verdicts = plain, [2]sheet.Values{actor.Fields, target.Fields}, nil
		if plain && k.defence == nil {
			a.verdicts, k.verdicts = verdicts{}, &a.verdicts
		}
	}
	k.strike(p)
	return nil
}

// same relies on fields being replaced, and never changed in place.
func same(a, b sheet.Values) bool { return len(a) == 0 || &a[0] == &b[0] }
