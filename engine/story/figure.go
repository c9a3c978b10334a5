package story

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Health and Wounds are all that players learn of an NPC's HP. Its label is "health." + it.
type Health string

// The grades of health.
const (
	Unhurt  Health = "unhurt"
	Hurt    Health = "hurt"
	Fallen  Health = "down"
	Gone    Health = "left"
	Yielded Health = "yielded"
)

// HealthOf grades a combatant.
func HealthOf(c *fight.Combatant) Health {
	switch {
	case c.Yielded:
		return Yielded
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

func woundsOf(c *fight.Combatant) Wounds {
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

// Figure is a combatant as a reader may see them. For players, HP and MaxHP are 0 for an NPC.
type Figure struct {
	Who       int
	Name      string
	Side      sheet.Side
	Health    Health
	HP, MaxHP int
	Marks     []fight.Event
	// Busy is nil if they are free, if what they do is secret, or with no clock.
	Busy   *fight.Activity
	Wounds Wounds
	// Token is set on the stage.
	Portrait, Token string
	// Resources is empty for an NPC.
	Resources []sheet.Resource
}

// figures lists, in joining order, the combatants whom players may see.
func (s veil) figures(names []string) []Figure {
	figures := make([]Figure, 0, len(s.Combatants))
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if c.Hidden {
			continue
		}
		f := Figure{Who: who, Name: names[who], Side: c.Side, Health: HealthOf(c), Wounds: woundsOf(c), Marks: s.marks(who)}
		if !s.disguises(who) {
			f.Portrait = c.Portrait
		}
		if a, busy := s.Board.Activity(s.State, who); busy {
			if a.What, busy = s.event(a.What); busy {
				f.Busy = &a
			}
		}
		if c.Side == sheet.PC {
			f.HP, f.MaxHP, f.Resources = c.HP, c.MaxHP, s.Ruleset.Schema().Gauges(&c.Sheet)
		}
		figures = append(figures, f)
	}
	return figures
}

func (s veil) marks(who int) (public []fight.Event) {
	marks := s.Board.Marks(s.State, who)
	for _, k := range s.Combatants[who].Conditions {
		// A condition still shows when it is a hidden one's action that ends it.
		if s.Hides(k.Mark(who).Target) {
			k.Ends, k.At = fight.WhenRemoved, 0
		}
		marks = append(marks, k.Mark(who))
	}
	for _, mark := range marks {
		if mark, shown := s.event(mark); shown {
			public = append(public, mark)
		}
	}
	return public
}
