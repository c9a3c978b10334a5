package fight

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Afflict puts a condition on a combatant, in place of any of the same name.
type Afflict struct {
	Actor string `json:"actor,omitempty"`
	// Actors names more who get it. It is a pointer so that the step stays comparable.
	Actors *[]string `json:"actors,omitempty"`
	// Of one that the game lists, only Name and Value are read. Value is then by default 1.
	effect.Condition
	Ends Ends `json:"ends,omitempty"`
	// Turns counts the one in progress.
	Turns   int          `json:"turns,omitempty"`
	Seconds sheet.Tenths `json:"seconds,omitempty"`
	// Of is whose action ends it; by default the bearer's.
	Of string `json:"of,omitempty"`
	// Source names one whose going down or leaving also ends it.
	Source string `json:"source,omitempty"`
	// Lasting outlasts the fight, and so can only end by being removed.
	Lasting bool `json:"lasting,omitempty"`
}

// Do implements Step.
func (Afflict) Do() string { return "condition" }

// names lists Actor and Actors.
func (a Afflict) names() (names []string) {
	if a.Actor != "" {
		names = append(names, a.Actor)
	}
	if a.Actors != nil {
		names = append(names, *a.Actors...)
	}
	return names
}

// Apply implements Step.
func (a Afflict) Apply(p *Play) error {
	all, err := p.findAll(a.names())
	if err != nil {
		return err
	}
	conditions := make([]Condition, len(all))
	for i, who := range all {
		if conditions[i], err = a.condition(p.State, who); err != nil {
			return err
		}
	}
	for i, who := range all {
		if a.Value < 0 {
			p.dropConditions(who, named(conditions[i].Name))
		} else {
			p.putOn(who, conditions[i])
		}
	}
	return nil
}

func (a Afflict) condition(s *State, who int) (Condition, error) {
	k := Condition{Condition: a.Condition, Ends: cmp.Or(a.Ends, WhenRemoved), Lasting: a.Lasting}
	k.Name, k.Applies = strings.TrimSpace(a.Name), cmp.Or(a.Applies, effect.OnAll)
	var unlisted error
	if l := s.Ruleset.Game().Listed(k.Name); l != nil {
		k.Condition, unlisted = l.At(max(a.Value, 1))
	} else if a.Value != 0 {
		unlisted = problem.New("effects.no_such_condition", k.Name)
	}
	err := cmp.Or(unlisted, valid.InRange(a.Value, -valid.MaxHP, valid.MaxHP), a.setEnd(s, who, &k), a.setSource(s, &k), valid.Filled(k.Name, valid.MaxName), valid.Scores(k.Modifier),
		valid.OneOf(k.Applies, effect.AllApplies()), k.Check())
	switch {
	case err != nil:
	case k.Lasting && !k.isEndless():
		err = problem.New("lasting_has_end")
	case !s.Combatants[who].hasRoomFor(k.Name):
		err = problem.New("too_many_rows", sheet.MaxConditions)
	}
	return k, err
}

func (a Afflict) setEnd(s *State, who int, k *Condition) (err error) {
	switch k.Ends {
	case AfterTurns:
		k.lastFor(s, a.Turns)
		return valid.InRange(a.Turns, 1, valid.MaxScore)
	case AfterSeconds:
		now, kept := s.Board.Clock()
		if !kept {
			return problem.New("no_clock")
		}
		k.At = int(now + a.Seconds)
		return valid.InRange(a.Seconds, 1, MaxSeconds)
	case AtActionStart, AtActionEnd, AtNextActionEnd:
		k.At, err = s.Find(cmp.Or(a.Of, s.Combatants[who].Name))
		return err
	}
	return valid.OneOf(k.Ends, []Ends{WhenRemoved, AfterTurns, AfterSeconds, AtActionStart, AtActionEnd, AtNextActionEnd})
}

func (a Afflict) setSource(s *State, k *Condition) (err error) {
	if a.Source == "" {
		return nil
	}
	k.Sourced = true
	k.Source, err = s.FindStanding(a.Source)
	return err
}

// MaxSeconds is the longest time that a step may name: an hour.
const MaxSeconds sheet.Tenths = 36000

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
	if !slices.ContainsFunc(p.Combatants[who].Conditions, named(c.Name)) {
		return problem.New("no_such_condition", c.Actor, c.Name)
	}
	p.dropConditions(who, named(c.Name))
	return nil
}
