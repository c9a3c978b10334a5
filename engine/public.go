package engine

import "strings"

// Health and Wounds are all that players learn of an NPC's HP. Its label is "health." + it.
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

// Wounds grades the HP of one who is Unhurt or Hurt. Its label is "wounds." + it.
type Wounds string

// The grades: all of their HP, over half, over a quarter, and the rest.
const (
	NoWounds    Wounds = "none"
	LightWounds Wounds = "light"
	HeavyWounds Wounds = "heavy"
	GraveWounds Wounds = "grave"
)

func (c *Combatant) wounds() Wounds {
	switch {
	case c.HP >= c.MaxHP:
		return NoWounds
	case c.HP*2 > c.MaxHP:
		return LightWounds
	case c.HP*4 > c.MaxHP:
		return HeavyWounds
	}
	return GraveWounds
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
	Busy     *Activity
	Wounds   Wounds
	Portrait string
	// Resources is empty for an NPC.
	Resources []Resource
}

// Activity is an action that takes time.
type Activity struct {
	What     Event
	From, To Tenths
}

func (s *State) publicActivity(who int) *Activity {
	if a, busy := s.Board.Activity(s, who); busy && s.shows(a.What) {
		return &a
	}
	return nil
}

// Figures lists, in the board's order, the combatants whom players may see.
// It and Public are the one allow-list for all that players are shown.
func (s *State) Figures() []Figure {
	var figures []Figure
	next, names := s.publicNext(), s.publicNames(nil)
	for _, who := range s.Board.Lineup(s) {
		c := &s.Combatants[who]
		if c.Hidden {
			continue
		}
		f := Figure{Who: who, Name: names[who], Side: c.Side, Health: c.Health(), Wounds: c.wounds(), Portrait: c.Portrait}
		f.Next, f.Marks, f.Busy = who == next, s.publicMarks(who), s.publicActivity(who)
		if c.Side == PC {
			f.HP, f.MaxHP, f.Resources = c.HP, c.MaxHP, c.Resources
		}
		figures = append(figures, f)
	}
	return figures
}

// publicNext returns who would be next without the hidden, since a moment at
// which nobody is would give them away.
func (s *State) publicNext() int {
	next := s.Next().Who
	if !s.hides(next) {
		return next
	}
	p := &Play{State: s.Clone()}
	for who := range p.Combatants {
		if p.hides(who) {
			p.Combatants[who].Left = true
			p.Board.Withdraw(p, who)
		}
	}
	return p.Next().Who
}

// PublicClock is Board.Clock, but does not stop at an instant that concerns the hidden alone.
func (s *State) PublicClock() (now Tenths, kept bool) {
	now, kept = s.Board.Clock()
	if !kept || !s.hides(s.Next().Who) {
		return now, kept
	}
	var lastStart Tenths
	for who := range s.Combatants {
		if s.hides(who) || !s.Combatants[who].Stands() {
			continue
		}
		a, busy := s.Board.Activity(s, who)
		if !busy || a.To <= now {
			return now, kept
		}
		lastStart = max(lastStart, a.From)
	}
	return lastStart, kept
}

func (s *State) publicMarks(who int) (public []Event) {
	for _, mark := range s.Marks(who) {
		// A condition still shows when it is a hidden one's action that ends it.
		if strings.HasPrefix(mark.Kind, "mark.condition.") && s.hides(mark.Target) {
			mark.Kind, mark.Target, mark.Args[2] = "mark.condition.removed", Nobody, ""
		}
		if mark, shown := s.publicEvent(mark); shown {
			public = append(public, mark)
		}
	}
	return public
}

func (s *State) openPC(who int) bool {
	return s.Has(who) && s.Combatants[who].Side == PC && !s.Combatants[who].Hidden
}

func (s *State) conceals(e Event) bool { return e.Secret || s.hides(e.Actor) || s.hides(e.Target) }

func (s *State) shows(e Event) bool {
	_, shown := s.publicEvent(e)
	return shown
}

func (s *State) publicEvent(e Event) (Event, bool) {
	audience := e.Type().Audience
	switch {
	case audience == GMOnly || s.conceals(e):
		return Event{}, false
	case e.Is(TurnEvent) && len(e.Args) > 1:
		// A turn is as long as its slowest combatant makes it, who may be hidden.
		e.Args, e.Later = e.Args[:1], 0
	case audience == Everyone || s.openPC(e.Actor):
	case audience == Vaguely:
		e = e.Vague()
	default:
		return Event{}, false
	}
	return e, true
}
