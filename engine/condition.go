package engine

import (
	"cmp"
	"slices"
	"strings"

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
}

func (c Condition) mark(who int) Event {
	anchor, at := Nobody, Num(c.At-1)
	switch c.Ends {
	case AfterSeconds:
		at = Ratio(c.At, 10)
	case AtActionStart, AtActionEnd:
		anchor = c.At
	}
	return NewEvent("mark.condition."+string(c.Ends), who, anchor, Text(c.Name), Num(c.Modifier), at)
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
			p.Say("condition.ended", who, Nobody, Text(k.Name))
		}
	}
	c.Conditions = slices.DeleteFunc(c.Conditions, over)
}

// Afflict puts a condition on a combatant, in place of any of the same name.
type Afflict struct {
	Actor    string  `json:"actor"`
	Name     string  `json:"name"`
	Modifier int     `json:"modifier,omitempty"`
	Applies  Applies `json:"applies,omitempty"`
	Ends     Ends    `json:"ends,omitempty"`
	// Turns counts the one in progress.
	Turns   int    `json:"turns,omitempty"`
	Seconds Tenths `json:"seconds,omitempty"`
	// Of is whose action ends it; by default the actor's.
	Of string `json:"of,omitempty"`
}

// Do implements Step.
func (Afflict) Do() string { return "condition" }

// Apply implements Step.
func (a Afflict) Apply(p *Play) error {
	who, err := p.Find(a.Actor)
	if err != nil {
		return err
	}
	k := Condition{Name: strings.TrimSpace(a.Name), Modifier: a.Modifier, Applies: cmp.Or(a.Applies, OnAll), Ends: cmp.Or(a.Ends, WhenRemoved)}
	k.At, err = a.end(p.State, k.Ends)
	c := &p.Combatants[who]
	if err := cmp.Or(err, needText(k.Name, MaxName), CheckScores(k.Modifier), OneOf(k.Applies, []Applies{OnAll, OnAttack, OnDefence, OnInitiative})); err != nil {
		return err
	}
	if len(c.Conditions) >= maxConditions {
		return problem.New("too_many_rows", maxConditions)
	}
	c.Conditions = append(slices.DeleteFunc(c.Conditions, func(o Condition) bool { return o.Name == k.Name }), k)
	p.Say("condition.began", who, Nobody, Text(k.Name), Num(k.Modifier))
	return nil
}

func (a Afflict) end(s *State, ends Ends) (int, error) {
	switch ends {
	case AfterTurns:
		at := s.Turn + a.Turns
		if s.Next().BetweenTurns {
			at++
		}
		return at, inRange(a.Turns, 1, MaxScore)
	case AfterSeconds:
		now, kept := s.Board.Clock()
		if !kept {
			return 0, problem.New("no_clock")
		}
		return int(now + a.Seconds), inRange(a.Seconds, 1, MaxSeconds)
	case AtActionStart, AtActionEnd:
		return s.Find(cmp.Or(a.Of, a.Actor))
	}
	return 0, OneOf(ends, []Ends{WhenRemoved, AfterTurns, AfterSeconds, AtActionStart, AtActionEnd})
}

// MaxSeconds is the longest time that a step may name: an hour.
const MaxSeconds Tenths = 36000

// Cure removes a condition.
type Cure struct {
	Actor string `json:"actor"`
	Name  string `json:"name"`
}

// Do implements Step.
func (Cure) Do() string { return "cure" }

// Apply implements Step.
func (c Cure) Apply(p *Play) error {
	who, err := p.Find(c.Actor)
	if err != nil {
		return err
	}
	named := func(k Condition) bool { return k.Name == c.Name }
	if !slices.ContainsFunc(p.Combatants[who].Conditions, named) {
		return problem.New("no_such_condition", c.Actor, c.Name)
	}
	p.dropConditions(who, named)
	return nil
}
