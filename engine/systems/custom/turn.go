package custom

import (
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

func turnsOf(s *fight.State) game.Turns { return s.Ruleset.Game().Game.Turns }

// due reports whether the next turn opens with initiative.
func (b *Board) due(s *fight.State) bool {
	return !b.Open && (s.Turn == 0 || turnsOf(s) == game.Reroll)
}

// goesOn reports whether the one who was given the go still has it.
func (b *Board) goesOn(s *fight.State) bool {
	c := &s.Combatants[b.Acting]
	return c.Stands() && StatusOf(c).WentIn != s.Turn
}

func (b *Board) current(s *fight.State) int {
	switch {
	case !b.Open:
		return fight.Nobody
	case b.goesOn(s):
		return b.Acting
	}
	return b.firstWaiting(s)
}

func (b *Board) firstWaiting(s *fight.State) int { return b.WhoAt(b.FirstWaiting(s)) }

// Settle implements fight.Board: it passes the go on, and opens the turns that need no initiative.
func (b *Board) Settle(p *fight.Play) {
	p.FellWounded()
	if b.due(p.State) {
		return
	}
	if len(b.Places) != len(p.Combatants) {
		b.admit(p.State)
	}
	switch {
	case !b.Open:
		b.nextTurn(p)
	case !b.goesOn(p.State):
		b.endGo(p)
		b.passOn(p)
	}
}

// admit puts last the newcomers, and those who are back but were out when initiative was rolled.
func (b *Board) admit(s *fight.State) {
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if (who >= b.Known || c.Stands()) && !StatusOf(c).Placed {
			StatusOf(c).Placed = true
			b.Places = append(b.Places, turns.Place{Who: who, Unrolled: true})
		}
	}
	b.Known = len(s.Combatants)
}

func (b *Board) endGo(p *fight.Play) {
	StatusOf(&p.Combatants[b.Acting]).WentIn = p.Turn
	b.EndGo(p, b.Acting)
}

// passOn passes the go down the order, and on into the next turn unless initiative is then due.
func (b *Board) passOn(p *fight.Play) {
	if !b.passDown(p) {
		b.nextTurn(p)
	}
}

func (b *Board) nextTurn(p *fight.Play) {
	for !b.due(p.State) && !p.Failed() && p.AnyStands() {
		if !b.OpenTurn(p) || b.passDown(p) {
			return
		}
	}
}

// passDown reports whether it has found someone to give the go to in this turn. It stops as soon as nobody stands.
func (b *Board) passDown(p *fight.Play) bool {
	b.Open, b.Acting = false, 0
	if b.Untimed() {
		return b.passQuickly(p)
	}
	next := b.FirstToCome
	if turnsOf(p.State) == game.Free {
		next = b.firstWaiting
	}
	for who := next(p.State); who != fight.Nobody; who = next(p.State) {
		if !p.Combatants[who].Stands() && !p.AnyStands() {
			return false
		}
		if b.reach(p, who) {
			return true
		}
	}
	// Last come the down who have no place, or all of them under free turns.
	for _, place := range b.Places {
		if b.reachDown(p, place.Who) {
			return true
		}
	}
	for who := range p.Combatants {
		if b.reachDown(p, who) {
			b.admit(p.State)
			return true
		}
	}
	return false
}

// passQuickly is passDown where reaching someone sets nothing off.
func (b *Board) passQuickly(p *fight.Play) bool {
	for who := range b.Ahead() {
		if c := &p.Combatants[who]; c.Stands() && StatusOf(c).WentIn != p.Turn {
			b.Open, b.Acting, StatusOf(c).StartedIn = true, who, p.Turn
			return true
		}
	}
	return false
}

func (b *Board) reachDown(p *fight.Play, who int) bool {
	c := &p.Combatants[who]
	return c.Down && !c.Left && StatusOf(c).WentIn != p.Turn && p.Heeds(effect.ActionStart, who) && p.AnyStands() && b.reach(p, who)
}

// reach starts someone's action, once in a turn. If they then stand it is their go, and otherwise that is lost.
func (b *Board) reach(p *fight.Play, who int) bool {
	c, st := &p.Combatants[who], StatusOf(&p.Combatants[who])
	first := st.StartedIn != p.Turn
	st.StartedIn = p.Turn
	switch {
	case c.Left, first && !b.StartGo(p, who), !c.Stands():
		st.WentIn = p.Turn
		return false
	case !first:
		p.Expire(fight.AtActionStart, who)
	}
	b.Open, b.Acting = true, who
	return true
}

// giveGo gives it to one who waits, out of their order.
func (b *Board) giveGo(p *fight.Play, who int) {
	if !b.reach(p, who) {
		b.passOn(p)
	}
}

// Next ends the go.
type Next struct {
	// Actor, under free turns, is who goes now. By default it is the first in the order who has not gone.
	Actor string `json:"actor,omitempty"`
}

// Do implements fight.Step.
func (Next) Do() string { return "next" }

// Apply implements fight.Step.
func (n Next) Apply(p *fight.Play) error {
	b := BoardOf(p.State)
	if err := turns.InTurn(p.State); err != nil {
		return err
	}
	if n.Actor == "" || n.Actor == p.Combatants[b.Acting].Name {
		p.Say(DoneEvent, b.Acting, fight.Nobody)
		StatusOf(&p.Combatants[b.Acting]).WentIn = p.Turn
		return nil
	}
	who, err := p.FindStanding(n.Actor)
	switch {
	case err != nil:
		return err
	case turnsOf(p.State) != game.Free:
		return problem.New("custom.turns_not_free")
	case !turns.Waits(p.State, who):
		return problem.New("custom.has_gone", n.Actor)
	}
	p.Say(HandsOverEvent, b.Acting, who)
	b.endGo(p)
	b.giveGo(p, who)
	return nil
}
