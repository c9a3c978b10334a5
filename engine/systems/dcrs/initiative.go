package dcrs

import (
	"cmp"
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
)

// Initiative ends a turn, and opens the next if anyone still stands.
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
	if !b.Ended {
		p.EndTurn()
	}
	b.Ended = !p.AnyStands()
	if b.Ended {
		return nil
	}
	p.OpenTurn()
	b.rollOrder(p)
	for i := range b.Order {
		place, event := &b.Order[i], thenEvent
		place.Group = i + 1
		if i == 0 {
			event = firstEvent
		} else if place.against(b.Order[i-1]) == 0 {
			place.Group, event = b.Order[i-1].Group, tiedEvent
		}
		p.Say(event, place.Who, engine.Nobody)
	}
	return nil
}

// rollOrder places all who stand. The first of a group rolls for all of it.
func (b *Board) rollOrder(p *engine.Play) {
	b.Order, b.Acting, b.haste.acted = b.Order[:0], 0, 0
	var leaders []Place
	for who := range p.Combatants {
		c := &p.Combatants[who]
		if !c.Stands() {
			continue
		}
		if c.Group == "" {
			b.sortIn(p.State, rollInitiative(p, who))
			continue
		}
		i := slices.IndexFunc(leaders, func(l Place) bool { return p.Combatants[l.Who].Group == c.Group })
		if i < 0 {
			i = len(leaders)
			leaders = append(leaders, rollInitiative(p, who))
		}
		StatusOf(c).Waiting = true
		b.sortIn(p.State, Place{Who: who, Achievement: leaders[i].Achievement, LN: leaders[i].LN})
	}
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
