package dcrs

import (
	"cmp"

	"riposte/engine"
	"riposte/engine/problem"
)

// Initiative opens a turn.
type Initiative struct{}

// Do implements engine.Step.
func (Initiative) Do() string { return "initiative" }

// Apply implements engine.Step.
func (Initiative) Apply(p *engine.Play) error {
	b := BoardOf(p.State)
	switch cue := b.Next(p.State); cue.Phase {
	case PhaseAct:
		return problem.New("dcrs.still_to_act", p.Combatants[cue.Who].Name)
	case "":
		return problem.New("nobody_stands")
	}
	p.BeginTurn()
	b.Order, b.Acting = b.Order[:0], 0
	for who := range p.Combatants {
		if p.Combatants[who].Stands() {
			b.sortIn(p.State, rollInitiative(p, who))
		}
	}
	for i := range b.Order {
		place, event := &b.Order[i], "dcrs.then"
		place.Group = i + 1
		if i == 0 {
			event = "dcrs.first"
		} else if place.against(b.Order[i-1]) == 0 {
			place.Group, event = b.Order[i-1].Group, "dcrs.tied"
		}
		p.Say(event, place.Who, engine.Nobody)
	}
	return nil
}

func rollInitiative(p *engine.Play, who int) Place {
	c := &p.Combatants[who]
	k := check{purpose: toOrder, who: who, weapon: InHand(c)}
	r := k.roll(p)
	StatusOf(c).Waiting = true
	return Place{Who: who, Achievement: r.value, LN: r.ln}
}

// against is negative if a rolled better, and 0 in a tie.
func (a Place) against(b Place) int {
	if a.Achievement != b.Achievement {
		return b.Achievement - a.Achievement
	}
	return b.LN - a.LN
}

// sortIn adds a place to an order that is sorted.
func (b *Board) sortIn(s *engine.State, place Place) {
	at := len(b.Order)
	for b.Order = append(b.Order, place); at > 0 && precedes(s, place, b.Order[at-1]); at-- {
		b.Order[at] = b.Order[at-1]
	}
	b.Order[at] = place
}

// slotFor returns where a place goes among those from an index on.
func (b *Board) slotFor(s *engine.State, place Place, from int) int {
	for from < len(b.Order) && !precedes(s, place, b.Order[from]) {
		from++
	}
	return from
}

func precedes(s *engine.State, a, b Place) bool {
	if by := a.against(b); by != 0 {
		return by < 0
	}
	x, y := &s.Combatants[a.Who], &s.Combatants[b.Who]
	if x.Side != y.Side {
		return x.Side == engine.PC
	}
	return cmp.Or(StatsOf(&y.Sheet).Agility-StatsOf(&x.Sheet).Agility, a.Who-b.Who) < 0
}
