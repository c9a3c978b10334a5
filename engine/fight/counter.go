package fight

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
)

// Counter plays a step over and over, once for each course that it can take, to give
// its odds. The rules tell it which differences do not matter, and are otherwise as ever.
type Counter interface {
	// Throw takes all the dice of a formula as one roll.
	Throw(ask dice.Ask, e *dice.Expr, v dice.Values) (int, error)
	// Group takes some rolls as one, whose results are the classes returned. The rolls must change nothing.
	Group(roll func() Class) Class
	// Enter opens a stretch of the rules, within which courses may merge.
	Enter() (stretch int)
	// Merge fails the step if an earlier course has been here with the same combatants.
	// The key holds the place, and all else that has changed in the stretch and is read later.
	Merge(stretch int, key ...int)
	// Spares reports whether what befalls someone, and them alone, cannot change the odds.
	Spares(who int) bool
	// Forget says that the step is done with someone.
	Forget(who int)
	// Aimed says whether a roll to hit someone has succeeded.
	Aimed(who int, hit bool)
	// Overruled returns, once, the outcome that the GM gave with a roll that was already made.
	Overruled() string
}

// Class is what matters of some rolls.
type Class [4]int

// Rewind makes p ready to play the same step again.
func (p *Play) Rewind(from *State) {
	p.CopyFrom(from)
	p.Afresh()
}

// HeedsAny reports whether anything would set off a trigger for a combatant, as they are now.
func (s *State) HeedsAny(who int) bool {
	return slices.ContainsFunc(effect.Whens(), func(when effect.When) bool { return s.Heeds(when, who) })
}

// HeedsTime reports whether the mere passing of goes and turns may do something to a combatant.
func (s *State) HeedsTime(who int) bool {
	return s.Heeds(effect.ActionStart, who) || s.Heeds(effect.ActionEnd, who) || slices.ContainsFunc(s.Combatants[who].Conditions, Condition.Ticks)
}

// Aimed tells a Counter, if there is one, of a hit or a miss.
func (p *Play) Aimed(who int, hit bool) {
	if p.Counter != nil {
		p.Counter.Aimed(who, hit)
	}
}

// Enter is the Counter's, if there is one.
func (p *Play) Enter() (stretch int) {
	if p.Counter == nil {
		return 0
	}
	return p.Counter.Enter()
}

// The methods that follow are only for a run that has a Counter. They take a
// copy, since their closures would put every run of a simulation on the heap.

func (r run) merge(stretch, place int, live game.Live) {
	r.Counter.Merge(stretch, live.Append([]int{place, len(r.strikes)}, &r.rules.Slots, r.values.Numbers[:r.program.Size])...)
}

func (r run) mergeAfter(stretch, place, target int) {
	// A choice that is still to come may aim at them again.
	if len(r.strikes) == 0 {
		r.Counter.Forget(target)
	}
	r.merge(stretch, place, r.program.Live)
}

func (r run) groupedTest(op *game.Op, target int) bool {
	return r.Counter.Group(func() Class { return Class{game.Truth(r.value(op.Test, "effect", target) != 0)} })[0] != 0
}

func (r run) groupedRow(op *game.Op, target int) int {
	return r.Counter.Group(func() Class { return Class{op.Draws.Lookup.RowFor(r.resultOn(op, target))} })[0]
}

func (r run) groupedCheck(op *game.Op, ask dice.Ask, score, needs int) checked {
	// The third place is the outcome that the GM gave, counted from 1.
	roll := func() Class {
		c := r.rollCheck(op.Rolls, ask, score, needs)
		return Class{c.outcome, c.total * game.Truth(op.LiveInBranches.ReadsTotal()), r.given(op.Rolls, r.Counter.Overruled()) + 1}
	}
	kept := r.Counter.Group(func() Class {
		first := r.Counter.Group(roll)
		given := first[2]
		if op.Keep != "" {
			second := r.Counter.Group(roll)
			if given == 0 {
				given = second[2]
			}
			if replaces(second[0], first[0], op.Keep) {
				first = second
			}
		}
		if given > 0 {
			return Class{given - 1, first[1]}
		}
		return Class{first[0], first[1]}
	})
	return checked{kept[0], kept[1]}
}
