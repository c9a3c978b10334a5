package ctb

import (
	"slices"

	"riposte/engine/fight"
)

// agenda spares the clock a search of everyone at every step of a simulated
// fight. It relies on what holds only there: nobody joins, changes base or
// is set free while others declare, so those who land or declare at an instant do so in one pass.
type agenda struct {
	// all is those who have not left, in the order of landing.
	all []entrant
	// landing and speaking hold, in their two orders, all who may have something to do at this instant.
	landing, speaking []*entrant
	// passed counts those of the order who have nothing left to do at this moment.
	passed int
	moment moment
	// gear counts the changes to anyone's weapons or shield.
	gear int
}

// entrant is a combatant of the state that is being played on.
type entrant struct {
	fighter
	*fight.Standing
	// speaks is their place in the order of speaking.
	speaks int
}

// moment is the landings, or the declarations, of an instant.
type moment struct {
	now     tenths
	landing bool
}

// begin readies it for a fight. A worker plays all of its fights on one state, whose parts stay where they are.
func (a *agenda) begin(s *fight.State) {
	if a.all == nil {
		order := BoardOf(s).Lineup(s)
		speaks := make([]int, len(order))
		sortBy(s, order, BoardOf(s).opts.fastestFirst)
		for i, who := range order {
			speaks[who] = i
		}
		sortBy(s, order, true)
		for _, who := range order {
			if c := &s.Combatants[who]; !c.Left {
				a.all = append(a.all, entrant{fighterAt(s, who), &c.Standing, speaks[who]})
			}
		}
	}
	a.gear++
	a.widen()
}

// widen takes in everyone, after something that may have set anyone free.
func (a *agenda) widen() {
	a.landing, a.passed = a.landing[:0], 0
	for i := range a.all {
		a.landing = append(a.landing, &a.all[i])
	}
	a.orderSpeaking()
}

func (a *agenda) orderSpeaking() {
	if a.speaking = append(a.speaking[:0], a.landing...); len(a.speaking) > 1 {
		slices.SortFunc(a.speaking, func(x, y *entrant) int { return x.speaks - y.speaks })
	}
}

// nextInstant is the Board's. It keeps those whose actions end then, since a reaction can only put an end off.
func (a *agenda) nextInstant(now, turnEnd tenths) (next tenths, someoneFree bool) {
	next, due := turnEnd, a.landing[:0]
	for i := range a.all {
		switch e := &a.all[i]; {
		case e.Down:
		case e.Action.Doing == "":
			a.widen()
			return now, true
		case e.Action.End < next:
			next, due = e.Action.End, append(due[:0], e)
		case e.Action.End == next:
			due = append(due, e)
		}
	}
	a.landing, a.passed = due, 0
	a.orderSpeaking()
	return next, false
}

// turnTo starts the pass again if the moment is a new one.
func (a *agenda) turnTo(m moment) {
	if a.moment != m {
		a.moment, a.passed = m, 0
	}
}

func (a *agenda) nextToLand(now tenths) int {
	for a.turnTo(moment{now, true}); a.passed < len(a.landing); a.passed++ {
		if e := a.landing[a.passed]; e.Action.End <= now && e.Action.lands() {
			return e.who
		}
	}
	return fight.Nobody
}

func (a *agenda) nextToDeclare(now tenths) int {
	for a.turnTo(moment{now, false}); a.passed < len(a.speaking); a.passed++ {
		if e := a.speaking[a.passed]; !e.Down && e.Action.Doing == "" {
			return e.who
		}
	}
	return fight.Nobody
}

// regear notes that someone's weapons or shield have changed.
func (b *Board) regear() {
	if b.agenda != nil {
		b.agenda.gear++
	}
}

// stillDeclaring reports whether the agenda knows that the clock must stay where it is.
func (b *Board) stillDeclaring() bool {
	return b.agenda != nil && b.Now < b.TurnEnd && b.agenda.nextToDeclare(b.Now) != fight.Nobody
}

// timed is false if the agenda knows that no moment ends a condition or sets a trigger off.
func (b *Board) timed() bool { return b.agenda == nil }

// expire is Play.Expire for the clock, unless the agenda knows that it would end nothing.
func (b *Board) expire(p *fight.Play, at int) {
	if b.timed() {
		p.Expire(fight.AfterSeconds, at)
	}
}
