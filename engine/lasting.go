package engine

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// LastingCondition is a condition that a sheet carries between fights. In a
// fight, the sheet lists just those of the combatant's conditions that are Lasting.
type LastingCondition struct {
	Name     string        `json:"name"`
	Modifier int           `json:"modifier,omitempty"`
	Applies  Applies       `json:"applies,omitempty"`
	Damage   *dice.Formula `json:"damage,omitempty"`
	Healing  *dice.Formula `json:"healing,omitempty"`
}

func (l LastingCondition) condition() Condition {
	return Condition{
		Name: l.Name, Modifier: l.Modifier, Applies: cmp.Or(l.Applies, OnAll), Ends: WhenRemoved,
		Damage: l.Damage, Healing: l.Healing, Lasting: true,
	}
}

// noteLasting brings the sheet into line with the conditions.
func (c *Combatant) noteLasting() {
	c.Lasting = nil
	for _, k := range c.Conditions {
		if k.Lasting {
			c.Lasting = append(c.Lasting, LastingCondition{k.Name, k.Modifier, k.Applies, k.Damage, k.Healing})
		}
	}
}

// conditionsWith returns the conditions as they would be with these lasting
// ones. Each keeps the place of the one of its name.
func (s *Standing) conditionsWith(lasting []LastingCondition) ([]Condition, error) {
	all := slices.DeleteFunc(slices.Clone(s.Conditions), func(k Condition) bool {
		return k.Lasting && !slices.ContainsFunc(lasting, func(l LastingCondition) bool { return l.Name == k.Name })
	})
	for _, l := range lasting {
		if i := slices.IndexFunc(all, named(l.Name)); i >= 0 {
			all[i] = l.condition()
		} else {
			all = append(all, l.condition())
		}
	}
	if len(all) > maxConditions {
		return nil, problem.New("too_many_rows", maxConditions)
	}
	return all, nil
}
