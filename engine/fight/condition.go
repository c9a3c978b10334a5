package fight

import (
	"slices"

	"riposte/engine/effect"
	"riposte/engine/sheet"
)

// Ends says when a condition is over.
type Ends string

// The ways a condition can end.
const (
	WhenRemoved   Ends = "removed"
	AfterTurns    Ends = "turns"
	AfterSeconds  Ends = "seconds"
	AtActionStart Ends = "action_start"
	AtActionEnd   Ends = "action_end"
	// AtNextActionEnd passes over an action in progress: it is AtActionEnd once the next one starts.
	AtNextActionEnd Ends = "next_action_end"
)

// Condition is one that a combatant bears, with its end.
type Condition struct {
	effect.Condition
	Ends Ends `json:"ends"`
	// At is the first turn without it, the time in tenths when it ends, or the
	// index of the combatant whose action ends it.
	At int `json:"at,omitempty"`
	// Sourced is set if it ends when Source goes down or leaves.
	Sourced bool `json:"sourced,omitempty"`
	Source  int  `json:"source,omitempty"`
	// Lasting outlasts the fight.
	Lasting bool `json:"lasting,omitempty"`
}

// Mark describes it, on a combatant.
func (c Condition) Mark(who int) Event {
	anchor, at := Nobody, untilValue.Is(c.At-1, 1)
	switch c.Ends {
	case AfterSeconds:
		at = untilValue.Is(c.At, 10)
	case AtActionStart, AtActionEnd, AtNextActionEnd:
		anchor, at = c.At, untilValue.Is(0, 1)
	}
	return conditionMarks[c.Ends].New(who, anchor, c.withAmounts(Subject.Is(c.Title()), modifierValue.Is(c.Modifier), at)...)
}

// Expire ends the conditions that a moment ends: a turn's number, a time in
// tenths, or the index of the combatant whose action starts or ends.
func (p *Play) Expire(ends Ends, at int) {
	for who := range p.Combatants {
		if len(p.Combatants[who].Conditions) == 0 {
			continue
		}
		for i := range p.Combatants[who].Conditions {
			if c := &p.Combatants[who].Conditions[i]; ends == AtActionStart && c.Ends == AtNextActionEnd && c.At == at {
				c.Ends = AtActionEnd
			}
		}
		counted := ends == AfterTurns || ends == AfterSeconds
		p.dropConditions(who, func(c Condition) bool { return c.Ends == ends && (c.At == at || counted && c.At < at) })
	}
}

func (p *Play) dropConditions(who int, over func(Condition) bool) {
	c := &p.Combatants[who]
	for _, k := range c.Conditions {
		if over(k) {
			p.Say(ConditionEndedEvent, who, Nobody, Subject.Is(k.Called()))
		}
	}
	c.Conditions = slices.DeleteFunc(c.Conditions, over)
	if len(c.Lasting) > 0 {
		c.noteLasting()
	}
}

// endSourced ends the conditions that depended on one who has gone down or left.
func (p *Play) endSourced(source int) {
	for who := range p.Combatants {
		if len(p.Combatants[who].Conditions) > 0 {
			p.dropConditions(who, func(c Condition) bool { return c.Sourced && c.Source == source })
		}
	}
}

func named(name string) func(Condition) bool {
	return func(k Condition) bool { return k.Name == name }
}

func (s *Standing) hasRoomFor(name string) bool {
	return len(s.Conditions) < sheet.MaxConditions || slices.ContainsFunc(s.Conditions, named(name))
}

// isEndless reports whether only its removal ends a condition.
func (c *Condition) isEndless() bool { return c.Ends == WhenRemoved && !c.Sourced }

// putOn puts a condition in place of any of the same name: in its place if the game lists it, and otherwise last.
func (p *Play) putOn(who int, k Condition) {
	c := &p.Combatants[who]
	k.Lasting = k.Lasting || p.Interlude && k.isEndless()
	switch i := slices.IndexFunc(c.Conditions, named(k.Name)); {
	case k.Value > 0 && effect.Against(c.Resists, k.Name).All:
		p.Say(ImmuneEvent, who, Nobody, DamageType.Is(k.Called()))
		return
	case i >= 0 && k.Value > 0:
		former := c.Conditions[i].Value
		if c.Conditions[i] = k; former != k.Value {
			c.noteLasting()
			p.Say(ConditionChangedEvent, who, Nobody, Subject.Is(k.Called()), oldValue.Is(former), Remaining.Is(k.Value))
			return
		}
	case c.hasRoomFor(k.Name):
		c.Conditions = append(slices.DeleteFunc(c.Conditions, named(k.Name)), k)
	default:
		return
	}
	c.noteLasting()
	if p.Logs() {
		p.Say(ConditionBeganEvent, who, Nobody, k.withAmounts(Subject.Is(k.Title()), modifierValue.Is(k.Modifier))...)
	}
}

// withAmounts adds the damage and the healing to an event's arguments, if there is either.
func (c Condition) withAmounts(args ...Arg) []Arg {
	switch {
	case c.Damage != nil:
		return append(args, turnDamage.Is(c.Damage.String()))
	case c.Healing != nil:
		return append(args, turnHealing.Is(c.Healing.String()))
	}
	return args
}

// lastFor makes it last some turns. The one in progress counts, unless all have
// acted in it and the condition can do nothing at its end.
func (c *Condition) lastFor(s *State, turns int) {
	c.Ends, c.At = AfterTurns, s.Turn+turns
	if cue := s.Next(); cue.BetweenTurns && (s.Turn == 0 || cue.TurnEnded || !c.Ticks()) {
		c.At++
	}
}
