package turns

import (
	"cmp"
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
)

// Board is one that embeds an Order. Its methods are where the systems' rules differ.
type Board interface {
	TurnOrder() *Order
	// Events returns the system's own words for the order.
	Events() *Events
	// Movable lists, in order, those who may be moved, or have another put before them.
	Movable(*engine.State) []int
	// Move puts some of those before another, or last for Nobody, and reports whether that is any change.
	Move(p *engine.Play, row []int, before int) bool
	// MayRollIn says why a combatant who stands cannot take a new place in the turn, if they cannot.
	MayRollIn(s *engine.State, who int) error
	// RollIn places a row by the initiative of one of them, or by a total.
	RollIn(p *engine.Play, who int, row []int, total *int) error
	// HandOn starts the go of whoever has it once the order has changed, or some have sat out.
	HandOn(p *engine.Play, moved []int, before int)
}

// Events tell of an order.
type Events struct{ First, Then, RolledIn, Moved, MovedLast, SitsOut *engine.EventType }

// Declare declares a system's.
func Declare(system string) *Events {
	declare := func(name string, role engine.Role) *engine.EventType {
		return engine.Declare(system+"."+name, engine.Everyone, role)
	}
	return &Events{
		First: declare("first", engine.OpensList), Then: declare("then", engine.NextInList),
		RolledIn: declare("rolled_in", engine.StandsAlone).InCrowds(), SitsOut: declare("sits_out", engine.StandsAlone).InCrowds(),
		Moved: declare("moved", engine.StandsAlone).InCrowds(), MovedLast: declare("moved_last", engine.StandsAlone).InCrowds(),
	}
}

// InTurn says why it is nobody's go, if it is.
func InTurn(s *engine.State) error {
	switch s.Next().Phase {
	case PhaseAct:
		return nil
	case PhaseInitiative:
		return problem.New("initiative_due")
	}
	return problem.New("nobody_stands")
}

// together reports whether two are one, or share a row of the list.
func together(s *engine.State, a, b int) bool {
	x, y := &s.Combatants[a], &s.Combatants[b]
	return a == b || x.Group != "" && x.Group == y.Group && x.Side == y.Side
}

// Reorder moves a combatant in the order, which is also how a player delays.
type Reorder struct {
	Actor string `json:"actor"`
	// Before names another. With none, the actor goes last.
	Before string `json:"before,omitempty"`
	// Group takes the rest of the actor's group along.
	Group bool `json:"group,omitempty"`
}

// Do implements engine.Step.
func (Reorder) Do() string { return "reorder" }

// Apply implements engine.Step.
func (r Reorder) Apply(p *engine.Play) error {
	b, before := p.Board.(Board), engine.Nobody
	movable := b.Movable(p.State)
	find := func(name string) (int, error) {
		who, err := p.FindStanding(name)
		if err = cmp.Or(err, InTurn(p.State)); err == nil && !slices.Contains(movable, who) {
			err = problem.New("not_waiting", name)
		}
		return who, err
	}
	actor, err := find(r.Actor)
	if err == nil && r.Before != "" {
		before, err = find(r.Before)
	}
	if err != nil {
		return err
	}
	row := slices.DeleteFunc(movable, func(who int) bool { return who != actor && (!r.Group || !together(p.State, actor, who)) })
	if slices.Contains(row, before) || !b.Move(p, row, before) {
		return problem.New("nothing_changes")
	}
	event := b.Events().Moved
	if before == engine.Nobody {
		event = b.Events().MovedLast
	}
	for _, who := range row {
		p.Say(event, who, before)
	}
	b.HandOn(p, row, before)
	return nil
}

// RollIn gives a combatant a place in the turn in progress. Their group shares
// it, but a newcomer's roll leaves alone those who have rolled before.
type RollIn struct {
	Actor string `json:"actor"`
	// Value is a total in place of the roll, in a system that takes one.
	Value *int `json:"value,omitempty"`
}

// Do implements engine.Step.
func (RollIn) Do() string { return "roll_in" }

// Apply implements engine.Step.
func (r RollIn) Apply(p *engine.Play) error {
	b := p.Board.(Board)
	actor, err := p.FindStanding(r.Actor)
	if err := cmp.Or(err, InTurn(p.State)); err != nil {
		return err
	}
	if err := b.MayRollIn(p.State, actor); err != nil {
		return err
	}
	isNew := func(who int) bool {
		return !GoOf(&p.Combatants[who]).Placed || b.TurnOrder().Places[b.TurnOrder().IndexOf(who)].Unrolled
	}
	var row []int
	for who := range p.Combatants {
		if p.Combatants[who].Stands() && together(p.State, actor, who) && b.MayRollIn(p.State, who) == nil && (isNew(who) || !isNew(actor)) {
			row = append(row, who)
		}
	}
	if err := b.RollIn(p, actor, row, r.Value); err != nil {
		return err
	}
	for _, who := range row {
		p.Say(b.Events().RolledIn, who, engine.Nobody)
	}
	return nil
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
	if err := cmp.Or(engine.OneOf(s.Side, []engine.Side{engine.PC, engine.NPC}), InTurn(p.State)); err != nil {
		return err
	}
	b, err := p.Board.(Board), problem.New("nothing_changes")
	for who := range p.Combatants {
		if c := &p.Combatants[who]; c.Side == s.Side && Waits(p.State, who) {
			GoOf(c).WentIn, err = p.Turn, nil
			p.Say(b.Events().SitsOut, who, engine.Nobody)
		}
	}
	if err == nil {
		b.HandOn(p, nil, engine.Nobody)
	}
	return err
}
