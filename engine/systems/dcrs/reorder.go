package dcrs

import (
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
)

// RollIn gives a newcomer a place in the turn in progress. One whose place has
// passed acts as soon as the tie group in progress is over.
type RollIn struct {
	Actor string `json:"actor"`
}

// Do implements engine.Step.
func (RollIn) Do() string { return "roll_in" }

// Apply implements engine.Step.
func (r RollIn) Apply(p *engine.Play) error {
	who, err := p.Find(r.Actor)
	if err != nil {
		return err
	}
	b, c := BoardOf(p.State), &p.Combatants[who]
	switch st := StatusOf(c); {
	case c.Down:
		return problem.New("is_down", r.Actor)
	case b.nextPlace(p.State) < 0:
		return problem.New("dcrs.initiative_due")
	case st.Waiting || st.ActedIn == p.Turn:
		return problem.New("dcrs.has_place", r.Actor)
	}
	b.Order = slices.DeleteFunc(b.Order, func(place Place) bool { return place.Who == who })
	from := b.nextPlace(p.State)
	for from < len(b.Order) && b.Order[from].Group == b.Acting {
		from++
	}
	place := rollInitiative(p, who)
	b.insert(b.slotFor(p.State, place, from), place)
	for _, other := range b.Order[from:] {
		if other.Who != who && other.against(place) == 0 {
			b.joinGroup(who, other.Group)
		}
	}
	p.Say(rolledInEvent, who, engine.Nobody)
	return nil
}

// insert gives a place a tie group of its own.
func (b *Board) insert(at int, place Place) {
	place.Group = b.Acting + 1
	for _, other := range b.Order {
		place.Group = max(place.Group, other.Group+1)
	}
	b.Order = slices.Insert(b.Order, at, place)
}

// joinGroup puts who in a group that is next to them.
func (b *Board) joinGroup(who, group int) {
	i := b.placeOf(who)
	if i > 0 && b.Order[i-1].Group == group || i+1 < len(b.Order) && b.Order[i+1].Group == group {
		b.Order[i].Group = group
	}
}

// Reorder moves one who has yet to act, which is also how a player delays.
type Reorder struct {
	Actor string `json:"actor"`
	// Before names another who has yet to act. With none, the actor goes last.
	Before string `json:"before,omitempty"`
}

// Do implements engine.Step.
func (Reorder) Do() string { return "reorder" }

// Apply implements engine.Step.
func (r Reorder) Apply(p *engine.Play) error {
	who, err := findWaiting(p, r.Actor)
	other := engine.Nobody
	if err == nil && r.Before != "" {
		other, err = findWaiting(p, r.Before)
	}
	if err != nil {
		return err
	}
	if who == other {
		return problem.New("nothing_changes")
	}
	b := BoardOf(p.State)
	place := b.Order[b.placeOf(who)]
	b.Order = slices.DeleteFunc(b.Order, func(o Place) bool { return o.Who == who })
	if other == engine.Nobody {
		b.insert(len(b.Order), place)
		p.Say(movedLastEvent, who, engine.Nobody)
		return nil
	}
	// One put inside a tie group joins it, or its wounded would fall too soon.
	at := b.placeOf(other)
	b.insert(at, place)
	if group := b.Order[at+1].Group; group == b.Acting || at > 0 && b.Order[at-1].Group == group {
		b.joinGroup(who, group)
	}
	p.Say(movedEvent, who, other)
	return nil
}

func findWaiting(p *engine.Play, name string) (int, error) {
	who, err := p.Find(name)
	if err == nil && (!StatusOf(&p.Combatants[who]).Waiting || BoardOf(p.State).placeOf(who) < 0) {
		err = problem.New("dcrs.not_waiting", name)
	}
	return who, err
}

// SitOut takes the rest of this turn from a surprised side. It is no action,
// so nothing that waits for one ends.
type SitOut struct {
	Side engine.Side `json:"side"`
}

// Do implements engine.Step.
func (SitOut) Do() string { return "sit_out" }

// Apply implements engine.Step.
func (s SitOut) Apply(p *engine.Play) error {
	if err := engine.OneOf(s.Side, []engine.Side{engine.PC, engine.NPC}); err != nil {
		return err
	}
	err := problem.New("nothing_changes")
	for who := range p.Combatants {
		if c := &p.Combatants[who]; c.Side == s.Side && StatusOf(c).Waiting {
			StatusOf(c).Waiting, StatusOf(c).ActedIn, err = false, p.Turn, nil
			p.Say(sitsOutEvent, who, engine.Nobody)
		}
	}
	return err
}
