package campaign

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

const maxConditions = 200

// conditionList is nil until the GM changes it. It is replaced, never changed.
type conditionList []engine.Afflict

func (l conditionList) equal(other conditionList) bool { return reflect.DeepEqual(l, other) }

// usualConditions are ours: neither game has any.
func usualConditions(words engine.Words) []engine.Afflict {
	return []engine.Afflict{
		{Condition: effect.Condition{Name: words("condition.poisoned"), Damage: &dice.Formula{Fixed: 2}}, Ends: engine.AfterTurns, Turns: 3},
		{Condition: effect.Condition{Name: words("condition.bleeding"), Damage: &dice.Formula{Fixed: 1}}},
		{Condition: effect.Condition{Name: words("condition.stunned"), Modifier: -4}, Ends: engine.AfterTurns, Turns: 1},
		{Condition: effect.Condition{Name: words("condition.blinded"), Modifier: -4}},
		{Condition: effect.Condition{Name: words("condition.prone"), Modifier: -2}},
		{Condition: effect.Condition{Name: words("condition.regenerating"), Healing: &dice.Formula{Fixed: 2}}},
	}
}

// Conditions lists the conditions to pick from, each with no Actor. Until the
// GM changes the list it holds our usual ones, named by words: a Printer's T.
func (r *Roster) Conditions(words engine.Words) []engine.Afflict {
	if r.conditions == nil {
		return usualConditions(words)
	}
	return slices.Clone(r.conditions)
}

// HasUsualConditions reports whether the list is still ours, and not the GM's.
func (r *Roster) HasUsualConditions() bool { return r.conditions == nil }

// SaveCondition puts a condition in the list, in place of any of the same
// name. What ties it to the combatants of one fight is left out.
func (r *Roster) SaveCondition(words engine.Words, c engine.Afflict) error {
	return r.ReplaceCondition(words, c.Name, c)
}

// ReplaceCondition is like SaveCondition, but may give the condition a new name.
func (r *Roster) ReplaceCondition(words engine.Words, name string, c engine.Afflict) error {
	c.Name = strings.TrimSpace(c.Name)
	c.Actor, c.Actors, c.Of, c.Source = "", nil, "", ""
	if err := checkCondition(c); err != nil {
		return err
	}
	list := r.Conditions(words)
	place := slices.IndexFunc(list, conditionNamed(name))
	namesake := slices.IndexFunc(list, conditionNamed(c.Name))
	switch {
	case namesake >= 0 && namesake != place:
		return problem.New("name_taken", c.Name)
	case place >= 0:
		list[place] = c
	case len(list) >= maxConditions:
		return problem.New("too_many_rows", maxConditions)
	default:
		list = append(list, c)
	}
	r.conditions = list
	return nil
}

// checkCondition refuses what no fight would accept.
func checkCondition(c engine.Afflict) error {
	switch {
	case c.Name == "":
		return problem.New("condition_unnamed")
	case c.Lasting && cmp.Or(c.Ends, engine.WhenRemoved) != engine.WhenRemoved:
		return problem.New("lasting_has_end")
	case c.Ends == engine.AfterTurns && (c.Turns < 1 || c.Turns > engine.MaxScore):
		return problem.New("out_of_range", c.Turns, 1, engine.MaxScore)
	}
	return cmp.Or(c.Check(), engine.CheckText(c.Name, engine.MaxName), engine.CheckScores(c.Modifier))
}

// RemoveCondition takes a condition off the list.
func (r *Roster) RemoveCondition(words engine.Words, name string) {
	r.conditions = slices.DeleteFunc(r.Conditions(words), conditionNamed(name))
}

// ResetConditions brings back the usual list.
func (r *Roster) ResetConditions() { r.conditions = nil }

func conditionNamed(name string) func(engine.Afflict) bool {
	key := typed.Fold(strings.TrimSpace(name))
	return func(c engine.Afflict) bool { return typed.Fold(c.Name) == key }
}
