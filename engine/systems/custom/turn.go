package custom

import (
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

func turnsOf(s *fight.State) Turns { return rulesOf(s.Ruleset).game.Turns }

// due reports whether the next turn opens with initiative.
func (b *Board) due(s *fight.State) bool {
	return !b.Open && (s.Turn == 0 || turnsOf(s) == Reroll)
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
	b.admit(p.State)
	if b.Open && !b.goesOn(p.State) {
		b.endGo(p)
		b.beginGo(p, b.firstWaiting(p.State))
	}
	if !b.Open && !b.due(p.State) && p.AnyStands() && b.OpenTurn(p) {
		b.beginGo(p, b.firstWaiting(p.State))
	}
}

// admit puts last the newcomers, and those who are back but were out when initiative was rolled.
func (b *Board) admit(s *fight.State) {
	if len(b.Places) == len(s.Combatants) {
		return
	}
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
	b.Expire(p, fight.AtActionEnd, b.Acting)
}

// beginGo gives the go to who, or closes the turn for Nobody.
func (b *Board) beginGo(p *fight.Play, who int) {
	b.Open, b.Acting = who != fight.Nobody, max(who, 0)
	if !b.Open {
		return
	}
	if turnsOf(p.State) != Free {
		b.passOver(p.State)
	}
	b.Expire(p, fight.AtActionStart, who)
}

// passOver takes this turn from those who are out as their place goes by.
func (b *Board) passOver(s *fight.State) {
	for _, place := range b.Places {
		if place.Who == b.Acting {
			return
		}
		if c := &s.Combatants[place.Who]; !c.Stands() {
			StatusOf(c).WentIn = s.Turn
		}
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
		b.endGo(p)
		return nil
	}
	who, err := p.FindStanding(n.Actor)
	switch {
	case err != nil:
		return err
	case turnsOf(p.State) != Free:
		return problem.New("custom.turns_not_free")
	case !turns.Waits(p.State, who):
		return problem.New("custom.has_gone", n.Actor)
	}
	p.Say(HandsOverEvent, b.Acting, who)
	b.endGo(p)
	b.beginGo(p, who)
	return nil
}
