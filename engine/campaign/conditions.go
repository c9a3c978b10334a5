package campaign

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

const maxConditions = 200

// conditionList is nil until the GM changes it. It is replaced, never changed.
type conditionList []fight.Afflict

func (l conditionList) equal(other conditionList) bool { return reflect.DeepEqual(l, other) }

// usualConditions are ours: neither game has any.
func usualConditions(words fight.Words) []fight.Afflict {
	return []fight.Afflict{
		{Condition: effect.Condition{Name: words("condition.poisoned"), Damage: &dice.Formula{Fixed: 2}}, Ends: fight.AfterTurns, Turns: 3},
		{Condition: effect.Condition{Name: words("condition.bleeding"), Damage: &dice.Formula{Fixed: 1}}},
		{Condition: effect.Condition{Name: words("condition.stunned"), Modifier: -4}, Ends: fight.AfterTurns, Turns: 1},
		{Condition: effect.Condition{Name: words("condition.blinded"), Modifier: -4}},
		{Condition: effect.Condition{Name: words("condition.prone"), Modifier: -2}},
		{Condition: effect.Condition{Name: words("condition.regenerating"), Healing: &dice.Formula{Fixed: 2}}},
	}
}

// Conditions lists the conditions to pick from, each with no Actor. Until the
// GM changes the list it holds our usual ones, named by words: a Printer's T.
func (r *Roster) Conditions(words fight.Words) []fight.Afflict {
	if r.conditions == nil {
		return usualConditions(words)
	}
	return slices.Clone(r.conditions)
}

// HasUsualConditions reports whether the list is still ours, and not the GM's.
func (r *Roster) HasUsualConditions() bool { return r.conditions == nil }

// SaveCondition puts a condition in the list, in place of any of the same
// name. What ties it to the combatants of one fight is left out.
func (r *Roster) SaveCondition(words fight.Words, c fight.Afflict) error {
	return r.ReplaceCondition(words, c.Name, c)
}

// ReplaceCondition is like SaveCondition, but may give the condition a new name.
func (r *Roster) ReplaceCondition(words fight.Words, name string, c fight.Afflict) error {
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
func checkCondition(c fight.Afflict) error {
	switch {
	case c.Name == "":
		return problem.New("condition_unnamed")
	case c.Lasting && cmp.Or(c.Ends, fight.WhenRemoved) != fight.WhenRemoved:
		return problem.New("lasting_has_end")
	case c.Ends == fight.AfterTurns && (c.Turns < 1 || c.Turns > valid.MaxScore):
		return problem.New("out_of_range", c.Turns, 1, valid.MaxScore)
	}
	return cmp.Or(c.Check(), valid.Text(c.Name, valid.MaxName), valid.Scores(c.Modifier))
}

// RemoveCondition takes a condition off the list.
func (r *Roster) RemoveCondition(words fight.Words, name string) {
	r.conditions = slices.DeleteFunc(r.Conditions(words), conditionNamed(name))
}

// ResetConditions brings back the usual list.
func (r *Roster) ResetConditions() { r.conditions = nil }

func conditionNamed(name string) func(fight.Afflict) bool {
	key := typed.Fold(strings.TrimSpace(name))
	return func(c fight.Afflict) bool { return typed.Fold(c.Name) == key }
}
