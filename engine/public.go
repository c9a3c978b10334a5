package engine

import "slices"

// Audience says who may read an event.
type Audience int

// An event that is listed nowhere is the GM's alone.
const (
	GMOnly Audience = iota
	// IfPC events are shown when their actor is a PC.
	IfPC
	// Vaguely events are shown whole when their actor is a PC, and otherwise as
	// the event Kind + ".vague", with no arguments.
	Vaguely
	Everyone
)

var sharedAudience = map[string]Audience{
	TurnEvent: Everyone, "down": Everyone, "revived": Everyone, "joined": Everyone, "returned": Everyone,
	"left.leave": Everyone, "left.flee": Everyone, "left.yield": Everyone, "note": Everyone, "rolled": Everyone,
	"ruling": Everyone, "ruling.tables": Everyone,
	"hp.set": IfPC, "hp.lost": Vaguely, "hp.healed": Vaguely, "condition.began": IfPC, "condition.ended": IfPC,
	"mark.condition.removed": IfPC, "mark.condition.turns": IfPC, "mark.condition.seconds": IfPC,
	"mark.condition.action_start": IfPC, "mark.condition.action_end": IfPC,
}

// Health is all that players learn of an NPC's HP. Its label is "health." + it.
type Health string

// The grades of health.
const (
	Unhurt Health = "unhurt"
	Hurt   Health = "hurt"
	Fallen Health = "down"
	Gone   Health = "left"
)

// Health grades a combatant.
func (c *Combatant) Health() Health {
	switch {
	case c.Left:
		return Gone
	case c.Down:
		return Fallen
	case c.HP < c.MaxHP:
		return Hurt
	}
	return Unhurt
}

// Figure is a combatant as players may see them. HP and MaxHP are 0 for an NPC.
type Figure struct {
	Who       int
	Name      string
	Side      Side
	Health    Health
	HP, MaxHP int
	Next      bool
	Marks     []Event
	// Busy is nil if they are free, if what they do is secret, or with no clock.
	Busy *Activity
}

// Activity is an action that takes time.
type Activity struct {
	What     Event
	From, To Tenths
}

// timedBoard is a Board on which actions take time.
type timedBoard interface {
	Activity(s *State, who int) (Activity, bool)
}

func (s *State) publicActivity(who int) *Activity {
	if board, timed := s.Board.(timedBoard); timed {
		if a, busy := board.Activity(s, who); busy && len(s.publicEvents([]Event{a.What})) > 0 {
			return &a
		}
	}
	return nil
}

// Figures lists, in the board's order, the combatants whom players may see.
// It and Public are the one allow-list for all that players are shown.
func (s *State) Figures() []Figure {
	var figures []Figure
	next := s.Next().Who
	for _, who := range s.Board.Lineup(s) {
		c := &s.Combatants[who]
		if c.Hidden {
			continue
		}
		f := Figure{Who: who, Name: c.Name, Side: c.Side, Health: c.Health(), Next: who == next, Marks: s.publicEvents(s.Marks(who))}
		f.Busy = s.publicActivity(who)
		if c.Side == PC {
			f.HP, f.MaxHP = c.HP, c.MaxHP
		}
		figures = append(figures, f)
	}
	return figures
}

// Public returns what players may see of an entry, and whether that is
// anything. It is judged by who is hidden, and who is a PC, in s.
func (s *State) Public(e Entry) (Entry, bool) {
	out := Entry{Turn: e.Turn, Time: e.Time, Events: s.publicEvents(e.Events)}
	secret := slices.ContainsFunc(e.Events, func(v Event) bool { return v.Secret || s.hides(v.Actor) || s.hides(v.Target) })
	for _, h := range e.HP {
		if !s.openPC(h.Who) {
			continue
		}
		// A PC's wound shows even when its cause does not.
		if !slices.ContainsFunc(out.Events, func(v Event) bool { return v.Actor == h.Who || v.Target == h.Who }) || s.hides(h.By) {
			out.Events = append([]Event{NewEvent("hp.set", h.Who, Nobody, Num(h.To))}, out.Events...)
		}
		if secret {
			h.By = Nobody
		}
		out.HP = append(out.HP, h)
	}
	for _, d := range e.Details {
		if !secret && s.publicDetail(d) {
			out.Details = append(out.Details, d)
		}
	}
	return out, len(out.Events) > 0
}

func (s *State) publicDetail(d Detail) bool {
	if d.Sum != nil {
		return d.Sum.Own && s.openPC(d.Sum.Who)
	}
	// A roll against a score has the defender's values in its target, and a
	// chance may have the other weapon's.
	return d.Roll != nil && d.Roll.Sides == 0 && s.openPC(d.Roll.Who)
}

func (s *State) openPC(who int) bool {
	return s.Has(who) && s.Combatants[who].Side == PC && !s.Combatants[who].Hidden
}

func (s *State) publicEvents(events []Event) (public []Event) {
	for _, e := range events {
		audience := max(sharedAudience[e.Kind], s.Ruleset.Audience(e.Kind))
		switch {
		case audience == GMOnly || e.Secret || s.hides(e.Actor) || s.hides(e.Target):
		case audience == Everyone || s.openPC(e.Actor):
			public = append(public, e)
		case audience == Vaguely:
			e.Kind, e.Args = e.Kind+".vague", nil
			public = append(public, e)
		}
	}
	return public
}
