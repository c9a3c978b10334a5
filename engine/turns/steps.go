package turns

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Board is one that embeds an Order. Its methods are where the systems' rules differ.
type Board interface {
	TurnOrder() *Order
	// Events returns the system's own words for the order.
	Events() *Events
	// Movable lists, in order, those who may be moved, or have another put before them.
	Movable(*fight.State) []int
	// Move puts some of those before another, or last for Nobody, and reports whether that is any change.
	Move(p *fight.Play, row []int, before int) bool
	// MayRollIn says why a combatant who stands cannot take a new place in the turn, if they cannot.
	MayRollIn(s *fight.State, who int) error
	// RollIn places a row by the initiative of one of them, or by a total.
	RollIn(p *fight.Play, who int, row []int, total *int) error
	// HandOn starts the go of whoever has it once the order has changed, or some have sat out.
	HandOn(p *fight.Play, moved []int, before int)
}

// Events tell of an order.
type Events struct{ First, Then, RolledIn, Moved, MovedLast, SitsOut *fight.EventType }

// Declare declares a system's.
func Declare(system string) *Events {
	declare := func(name string, role fight.Role) *fight.EventType {
		return fight.Declare(system+"."+name, fight.Everyone, role)
	}
	return &Events{
		First: declare("first", fight.OpensList), Then: declare("then", fight.NextInList),
		RolledIn: declare("rolled_in", fight.StandsAlone).InCrowds(), SitsOut: declare("sits_out", fight.StandsAlone).InCrowds(),
		Moved: declare("moved", fight.StandsAlone).InCrowds(), MovedLast: declare("moved_last", fight.StandsAlone).InCrowds(),
	}
}

// InTurn says why it is nobody's go, if it is.
func InTurn(s *fight.State) error {
	switch s.Next().Phase {
	case PhaseAct:
		return nil
	case PhaseInitiative:
		return problem.New("initiative_due")
	}
	return problem.New("nobody_stands")
}

// together reports whether two are one, or share a row of the list.
func together(s *fight.State, a, b int) bool {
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

// Do implements fight.Step.
func (Reorder) Do() string { return "reorder" }

// Apply implements fight.Step.
func (r Reorder) Apply(p *fight.Play) error {
	b, before := p.Board.(Board), fight.Nobody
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
	if before == fight.Nobody {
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

// Do implements fight.Step.
func (RollIn) Do() string { return "roll_in" }

// Apply implements fight.Step.
func (r RollIn) Apply(p *fight.Play) error {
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
		p.Say(b.Events().RolledIn, who, fight.Nobody)
	}
	return nil
}

// SitOut takes the rest of this turn from a surprised side. It is no action,
// so nothing that waits for one ends.
type SitOut struct {
	Side sheet.Side `json:"side"`
}

// Do implements fight.Step.
func (SitOut) Do() string { return "sit_out" }

// Apply implements fight.Step.
func (s SitOut) Apply(p *fight.Play) error {
	if err := cmp.Or(valid.OneOf(s.Side, []sheet.Side{sheet.PC, sheet.NPC}), InTurn(p.State)); err != nil {
		return err
	}
	b, err := p.Board.(Board), problem.New("nothing_changes")
	for who := range p.Combatants {
		if c := &p.Combatants[who]; c.Side == s.Side && Waits(p.State, who) {
			GoOf(c).WentIn, err = p.Turn, nil
			p.Say(b.Events().SitsOut, who, fight.Nobody)
		}
	}
	if err == nil {
		b.HandOn(p, nil, fight.Nobody)
	}
	return err
}

// Surprise implements fight.SupportsSurprise: they sit the turn out.
func (*Order) Surprise(p *fight.Play, who int) { GoOf(&p.Combatants[who]).WentIn = p.Turn }
