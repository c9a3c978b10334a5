package ctb

import (
	"slices"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
)

// Due lists those whose attack, extract or ability lands at this instant and takes a
// step, in the rules' order.
func Due(s *fight.State) []int {
	if !BoardOf(s).Landing {
		return nil
	}
	due := slices.DeleteFunc(pending(s), func(who int) bool {
		f := fighterAt(s, who)
		return f.Action.Doing != Extracting && !f.useLands(s) && (f.Action.Doing != Attacking || f.lost(s))
	})
	sortBy(s, due, true)
	return due
}

// pending lists all whose action has yet to land at this instant.
func pending(s *fight.State) (all []int) {
	now := BoardOf(s).Now
	for who := range s.Combatants {
		if a := &StatusOf(&s.Combatants[who]).Action; a.End <= now && a.lands() {
			all = append(all, who)
		}
	}
	return all
}

// find returns who lands: the one who is next or, with Ahead, another of the
// same instant whom those before can neither affect nor be affected by.
func (l *Land) find(p *fight.Play) (fighter, error) {
	f, notNext := findNext(p, l.Actor, PhaseLand)
	who := p.Index(l.Actor)
	if notNext == nil || !l.Ahead || !slices.Contains(Due(p.State), who) {
		return f, notNext
	}
	f = fighterAt(p.State, who)
	for _, other := range pending(p.State) {
		if other != who && before(p.State, other, who, true) && l.crosses(p.State, f, fighterAt(p.State, other)) {
			return f, problem.New("ctb.must_wait", p.Combatants[other].Name)
		}
	}
	return f, nil
}

// crosses reports whether the order of f's landing and an earlier one could
// matter, whatever defence that one meets and however the dice fall. Wounds
// never matter, since nobody goes down before the instant is over.
func (l *Land) crosses(s *fight.State, f, earlier fighter) bool {
	// An ability or an effect can heal, revive and change anyone's rolls.
	if f.Action.Doing == Using || earlier.Action.Doing == Using || f.setsOff(s) || earlier.setsOff(s) {
		return true
	}
	// One who changes place may close a way, or leave someone's reach.
	if s.Heading(f.who) != ground.Nowhere || s.Heading(earlier.who) != ground.Nowhere {
		return true
	}
	if f.Action.Doing != Attacking || f.Action.Kind == DS {
		return touches(s, f, earlier)
	}
	target, defence := fighterAt(s, f.Action.Target), l.Defence
	countered := f.Action.Kind.impales() && BoardOf(s).opts.counterAlways
	if countered || defence != FC && defence != NoDefence {
		return touches(s, f, earlier)
	}
	// Such a blow changes only HP. It depends on its own weapons, and on whether its target is busy.
	strikes := func(who int) bool { return earlier.Action.Doing == Attacking && earlier.Action.Target == who }
	return strikes(f.who) || strikes(target.who) && defence == FC && !target.busy() || len(f.Lodged) > 0
}

// setsOff reports whether f's attack may run effects.
func (f fighter) setsOff(s *fight.State) bool {
	return f.Action.Doing == Attacking &&
		(s.Heeds(effect.Harmed, f.who) || s.Heeds(effect.Harmed, f.Action.Target) || slices.ContainsFunc(f.Weapons, func(w Weapon) bool { return w.Effects != "" }))
}

// touches reports whether two landings concern any of the same gear or actions.
func touches(s *fight.State, a, b fighter) bool {
	others := concerned(s, b)
	return slices.ContainsFunc(concerned(s, a), func(who int) bool { return slices.Contains(others, who) })
}

// concerned lists the actor, their target, and the owners of weapons in the shield of either.
func concerned(s *fight.State, f fighter) []int {
	all := []int{f.who}
	if f.Action.Doing == Attacking {
		all = append(all, f.Action.Target)
	}
	for _, who := range slices.Clone(all) {
		for _, lodging := range fighterAt(s, who).Lodged {
			all = append(all, lodging.Owner)
		}
	}
	return all
}
