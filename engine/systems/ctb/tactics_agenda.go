package ctb

import (
	"slices"

	"riposte/engine/fight"
)

// agenda spares the clock a search of everyone at every step of a simulated
// fight. It relies on what holds only there: nobody joins, changes base or
// is set free while others declare, so those who land or declare at an instant do so in one pass.
type agenda struct {
	// speaking and landing are the two orders of those who have not left.
	speaking, landing []int
	// passed counts those of the order who have nothing left to do at this moment.
	passed int
	moment moment
}

// moment is the landings, or the declarations, of an instant.
type moment struct {
	now     tenths
	landing bool
}

func newAgenda(s *fight.State) *agenda {
	a := new(agenda)
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if !c.Left {
			a.speaking = append(a.speaking, who)
		}
	}
	a.landing = slices.Clone(a.speaking)
	sortBy(s, a.speaking, BoardOf(s).opts.fastestFirst)
	sortBy(s, a.landing, true)
	return a
}

// turnTo starts the pass again if the moment is a new one.
func (a *agenda) turnTo(m moment) {
	if a.moment != m {
		a.moment, a.passed = m, 0
	}
}

func (a *agenda) nextToLand(s *fight.State, now tenths) int {
	a.turnTo(moment{now, true})
	for i, who := range a.landing[a.passed:] {
		if action := &StatusOf(&s.Combatants[who]).Action; action.End <= now && action.lands() {
			a.passed += i
			return who
		}
	}
	a.passed = len(a.landing)
	return fight.Nobody
}

func (a *agenda) nextToDeclare(s *fight.State, now tenths) int {
	a.turnTo(moment{now, false})
	for i, who := range a.speaking[a.passed:] {
		if c := &s.Combatants[who]; c.Stands() && StatusOf(c).Action.Doing == "" {
			a.passed += i
			return who
		}
	}
	a.passed = len(a.speaking)
	return fight.Nobody
}

// stillDeclaring reports whether the agenda knows that the clock must stay where it is.
func (b *Board) stillDeclaring(s *fight.State) bool {
	return b.agenda != nil && b.Now < b.TurnEnd && b.agenda.nextToDeclare(s, b.Now) != fight.Nobody
}

// timed is false if the agenda knows that no moment ends a condition or sets a trigger off.
func (b *Board) timed() bool { return b.agenda == nil }

// expire is Play.Expire for the clock, unless the agenda knows that it would end nothing.
func (b *Board) expire(p *fight.Play, at int) {
	if b.timed() {
		p.Expire(fight.AfterSeconds, at)
	}
}
