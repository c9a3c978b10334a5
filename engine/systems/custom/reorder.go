package custom

import (
	"cmp"
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
)

// Reorder moves a combatant in the order, which is also how a player delays.
// One who has yet to go and is put before the one whose go it is goes at once.
type Reorder struct {
	Actor string `json:"actor"`
	// Before names another in the order. With none, the actor goes last.
	Before string `json:"before,omitempty"`
}

// Do implements engine.Step.
func (Reorder) Do() string { return "reorder" }

// Apply implements engine.Step.
func (r Reorder) Apply(p *engine.Play) error {
	b := BoardOf(p.State)
	who, err := findStanding(p.State, r.Actor)
	if err := cmp.Or(err, b.inTurn(p.State)); err != nil {
		return err
	}
	from, to, other := b.indexOf(who), len(b.Order), engine.Nobody
	if r.Before != "" {
		other, err = findStanding(p.State, r.Before)
		to = b.indexOf(other)
	}
	if err != nil {
		return err
	}
	cutsIn := other == b.Acting && waits(p.State, who)
	if to == from || to == from+1 && !cutsIn {
		return problem.New("nothing_changes")
	}
	// They take their neighbour's total, so that a newcomer can still be sorted in.
	rank := b.Order[min(to, len(b.Order)-1)]
	rank.Who = who
	b.move(rank, to)
	if other == engine.Nobody {
		p.Say(movedLastEvent, who, engine.Nobody)
	} else {
		p.Say(movedEvent, who, other)
	}
	switch {
	case cutsIn:
		b.beginGo(p, who)
	case who == b.Acting || turnsOf(p.State) != Free:
		b.handTo(p, b.firstWaiting(p.State))
	}
	return nil
}

func (b *Board) handTo(p *engine.Play, who int) {
	if who != b.Acting {
		b.beginGo(p, who)
	}
}

// move takes a combatant from their place, and puts them before the one who is now at an index.
func (b *Board) move(rank Rank, to int) {
	from := b.indexOf(rank.Who)
	if from < to {
		to--
	}
	b.Order = slices.Insert(slices.Delete(b.Order, from, from+1), to, rank)
}

// RollIn gives a newcomer, or anyone else, a place by a new initiative. If that
// place has passed, they wait for the next turn.
type RollIn struct {
	Actor string `json:"actor"`
	// Value is a total in place of the roll.
	Value *int `json:"value,omitempty"`
}

// Do implements engine.Step.
func (RollIn) Do() string { return "roll_in" }

// Apply implements engine.Step.
func (r RollIn) Apply(p *engine.Play) error {
	b := BoardOf(p.State)
	who, err := findStanding(p.State, r.Actor)
	if err := cmp.Or(err, b.inTurn(p.State)); err != nil {
		return err
	}
	rank := Rank{Who: who}
	if r.Value == nil {
		rank.Total, err = rollInitiative(p, who)
	} else {
		rank.Total, err = *r.Value, checkTotal(*r.Value)
		logTyped(p, who, rank.Total)
	}
	if err != nil {
		return err
	}
	b.move(rank, b.slotFor(p.State, rank))
	if turnsOf(p.State) != Free && b.indexOf(who) < b.indexOf(b.Acting) {
		StatusOf(&p.Combatants[who]).WentIn = p.Turn
	}
	p.Say(rolledInEvent, who, engine.Nobody)
	return nil
}

// slotFor returns the index of the first who ranks after a newcomer.
func (b *Board) slotFor(s *engine.State, rank Rank) int {
	first := s.Combatants[b.Order[0].Who].Side
	for i, other := range b.Order {
		by := compare(s, rank, other)
		if turnsOf(s) == Sides {
			by = cmp.Or(sideFirst(s, first, rank, other), by)
		}
		if other.Who != rank.Who && (by < 0 || other.Unrolled) {
			return i
		}
	}
	return len(b.Order)
}
