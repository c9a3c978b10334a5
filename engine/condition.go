package engine

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Applies says which rolls a condition modifies.
type Applies string

// OnAll is every roll but initiative.
const (
	OnAll        Applies = "all"
	OnAttack     Applies = "attack"
	OnDefence    Applies = "defence"
	OnInitiative Applies = "initiative"
)

var allApplies = []Applies{OnAll, OnAttack, OnDefence, OnInitiative}

// Ends says when a condition is over.
type Ends string

// The ways a condition can end.
const (
	WhenRemoved   Ends = "removed"
	AfterTurns    Ends = "turns"
	AfterSeconds  Ends = "seconds"
	AtActionStart Ends = "action_start"
	AtActionEnd   Ends = "action_end"
)

const maxConditions = 50

// Condition is a named state that the GM has put on a combatant.
type Condition struct {
	Name     string  `json:"name"`
	Modifier int     `json:"modifier,omitempty"`
	Applies  Applies `json:"applies"`
	Ends     Ends    `json:"ends"`
	// At is the first turn without it, the time in tenths when it ends, or the
	// index of the combatant whose action ends it.
	At int `json:"at,omitempty"`
	// Damage or Healing applies as each turn ends.
	Damage  *dice.Formula `json:"damage,omitempty"`
	Healing *dice.Formula `json:"healing,omitempty"`
	// Early is set if it came too late in a turn for that one to count, yet in
	// time to harm or heal as it ended. It then does neither in its last.
	Early bool `json:"early,omitempty"`
	// Sourced is set if it ends when Source goes down or leaves.
	Sourced bool `json:"sourced,omitempty"`
	Source  int  `json:"source,omitempty"`
	// Lasting outlasts the fight.
	Lasting bool `json:"lasting,omitempty"`
}

func (c Condition) mark(who int) Event {
	anchor, at := Nobody, untilValue.Is(c.At-1, 1)
	switch c.Ends {
	case AfterSeconds:
		at = untilValue.Is(c.At, 10)
	case AtActionStart, AtActionEnd:
		anchor = c.At
	}
	return conditionMarks[c.Ends].New(who, anchor, c.withAmounts(Subject.Is(c.Name), modifierValue.Is(c.Modifier), at)...)
}

// Expire ends the conditions that a moment ends: a turn's number, a time in
// tenths, or the index of the combatant whose action starts or ends.
func (p *Play) Expire(ends Ends, at int) {
	for who := range p.Combatants {
		if len(p.Combatants[who].Conditions) == 0 {
			continue
		}
		counted := ends == AfterTurns || ends == AfterSeconds
		p.dropConditions(who, func(c Condition) bool { return c.Ends == ends && (c.At == at || counted && c.At < at) })
	}
}

func (p *Play) dropConditions(who int, over func(Condition) bool) {
	c := &p.Combatants[who]
	for _, k := range c.Conditions {
		if over(k) {
			p.Say(ConditionEndedEvent, who, Nobody, Subject.Is(k.Name))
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
	return len(s.Conditions) < maxConditions || slices.ContainsFunc(s.Conditions, named(name))
}

// putOn puts a condition last, in place of any of the same name.
func (p *Play) putOn(who int, k Condition) {
	c := &p.Combatants[who]
	c.Conditions = append(slices.DeleteFunc(c.Conditions, named(k.Name)), k)
	c.noteLasting()
	if p.Logs() {
		p.Say(ConditionBeganEvent, who, Nobody, k.withAmounts(Subject.Is(k.Name), modifierValue.Is(k.Modifier))...)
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

// works reports whether it harms or heals as a turn ends.
func (c Condition) works(turn int) bool {
	return (c.Damage != nil || c.Healing != nil) && (!c.Early || turn < c.At-1)
}

// lastFor makes it last some turns: the one in progress counts, unless all have acted in it.
func (c *Condition) lastFor(s *State, turns int) {
	c.Ends, c.At = AfterTurns, s.Turn+turns
	if cue := s.Next(); cue.BetweenTurns {
		c.At++
		c.Early = s.Turn > 0 && !cue.TurnEnded && (c.Damage != nil || c.Healing != nil)
	}
}

func harmsOrHeals(damage, healing *dice.Formula) error {
	if damage != nil && healing != nil {
		return problem.New("harms_and_heals")
	}
	return nil
}
