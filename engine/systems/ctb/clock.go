package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// The phases of a Cue.
const (
	PhaseDeclare = "declare"
	PhaseLand    = "land"
)

// Board is the clock.
type Board struct {
	Now       sheet.Tenths `json:"now"`
	TurnStart sheet.Tenths `json:"turn_start"`
	TurnEnd   sheet.Tenths `json:"turn_end"`
	// Landing is set until all that ends at this instant has landed.
	Landing bool `json:"landing,omitempty"`
	// Opening is set from the start of a turn until something is chosen or
	// rolled in it. The clock runs on regardless, since a script plans nothing.
	Opening bool `json:"opening,omitempty"`
	opts    *options
	// agenda is set only in a simulated fight.
	agenda *agenda
}

// BoardOf returns the board of a fight of this system.
func BoardOf(s *fight.State) *Board { return s.Board.(*Board) }

// Settle implements fight.Board: it runs the clock to the next thing that needs a step.
func (b *Board) Settle(p *fight.Play) {
	for {
		if b.Landing && b.landUntilAsked(p) {
			return
		}
		if b.stillDeclaring() || !p.AnyStands() {
			return
		}
		if b.Now >= b.TurnEnd {
			b.beginTurn(p)
		}
		next, someoneFree := b.nextInstant(p.State)
		if someoneFree {
			return
		}
		if p.Logs() {
			b.expireOnTheWay(p, next)
		}
		b.Now, b.Landing = next, true
		// A condition covers the blows of its last instant, as a stance does.
		b.expire(p, int(b.Now)-1)
	}
}

// expireOnTheWay logs each condition that runs out before an instant at its own
// time, and not at the clock's next stop, which may be a hidden one's.
func (b *Board) expireOnTheWay(p *fight.Play, instant tenths) {
	for {
		first := instant
		for who := range p.Combatants {
			for _, k := range p.Combatants[who].Conditions {
				if k.Ends == fight.AfterSeconds && tenths(k.At) > b.Now {
					first = min(first, tenths(k.At))
				}
			}
		}
		if first == instant {
			return
		}
		b.Now = first
		b.expire(p, int(first))
	}
}

// landUntilAsked lands what needs no step, and reports whether something does.
// If nothing does, it ends the instant's actions, and the turn if its time is up.
func (b *Board) landUntilAsked(p *fight.Play) bool {
	for who := b.nextToLand(p.State); who != fight.Nobody; who = b.nextToLand(p.State) {
		if !landsByItself(p, fighterAt(p.State, who)) {
			return true
		}
	}
	p.FellWounded()
	b.endActions(p)
	if b.Now >= b.TurnEnd {
		p.EndTurn()
	}
	b.expire(p, int(b.Now))
	b.Landing = false
	return false
}

func (b *Board) endActions(p *fight.Play) {
	over := func(st *Status) bool { return st.Action.Doing != "" && st.Action.End <= b.Now }
	if b.agenda != nil {
		for _, e := range b.agenda.landing {
			if over(e.Status) {
				e.Action = Action{}
			}
		}
		return
	}
	for who := range p.Combatants {
		if st := StatusOf(&p.Combatants[who]); over(st) {
			st.Action = Action{}
			p.EndAction(who)
		}
	}
}

func (b *Board) beginTurn(p *fight.Play) {
	var longest tenths
	for i := range p.Combatants {
		if c := &p.Combatants[i]; c.Stands() {
			StatusOf(c).Plan = nil
			longest = max(longest, StatsOf(&c.Sheet).Base)
		}
	}
	b.TurnStart, b.TurnEnd, b.Opening = b.Now, b.Now+longest, b.opts.eachTurn
	p.OpenTurn()
}

// Surprise implements fight.SupportsSurprise: they are busy until the turn ends, so a reaction takes a reflex roll.
func (b *Board) Surprise(p *fight.Play, who int) {
	fighterAt(p.State, who).start(p, &Action{Doing: Occupied}, b.TurnEnd-b.Now)
}

func (b *Board) nextInstant(s *fight.State) (next tenths, someoneFree bool) {
	if b.agenda != nil {
		return b.agenda.nextInstant(b.Now, b.TurnEnd)
	}
	next = b.TurnEnd
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Stands() {
			action := &StatusOf(c).Action
			if action.Doing == "" {
				return b.Now, true
			}
			next = min(next, action.End)
		}
	}
	return next, false
}

func (b *Board) nextToLand(s *fight.State) int {
	if b.agenda != nil {
		return b.agenda.nextToLand(b.Now)
	}
	first := fight.Nobody
	for who := range s.Combatants {
		if a := &StatusOf(&s.Combatants[who]).Action; a.End <= b.Now && a.lands() && (first == fight.Nobody || before(s, who, first, true)) {
			first = who
		}
	}
	return first
}

func (b *Board) nextToDeclare(s *fight.State) int {
	if b.agenda != nil {
		return b.agenda.nextToDeclare(b.Now)
	}
	first := fight.Nobody
	for who := range s.Combatants {
		if c := &s.Combatants[who]; c.Stands() && StatusOf(c).Action.Doing == "" && (first == fight.Nobody || before(s, who, first, b.opts.fastestFirst)) {
			first = who
		}
	}
	return first
}

// before orders by base, then PCs first, then by joining order.
func before(s *fight.State, a, b int, fastestFirst bool) bool {
	x, y := &s.Combatants[a], &s.Combatants[b]
	if bx, by := StatsOf(&x.Sheet).Base, StatsOf(&y.Sheet).Base; bx != by {
		return bx < by == fastestFirst
	}
	if x.Side != y.Side {
		return x.Side == sheet.PC
	}
	return a < b
}

func sortBy(s *fight.State, all []int, fastestFirst bool) {
	slices.SortFunc(all, func(x, y int) int {
		if before(s, x, y, fastestFirst) {
			return -1
		}
		return 1
	})
}

// Next implements fight.Board.
func (b *Board) Next(s *fight.State) fight.Cue {
	cue := fight.Cue{Phase: PhaseLand}
	if b.Landing {
		cue.Who = b.nextToLand(s)
	} else {
		cue.Who, cue.Phase = b.nextToDeclare(s), PhaseDeclare
	}
	if cue.Who == fight.Nobody {
		cue.Phase = ""
	}
	return cue
}
