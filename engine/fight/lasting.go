package fight

import (
	"cmp"
	"slices"

	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

func lastingCondition(c effect.Condition) Condition {
	c.Applies = cmp.Or(c.Applies, effect.OnAll)
	return Condition{Condition: c, Ends: WhenRemoved, Lasting: true}
}

// noteLasting brings the sheet into line with the conditions.
func (c *Combatant) noteLasting() {
	c.Lasting = nil
	for _, k := range c.Conditions {
		if k.Lasting {
			lasting := k.Condition
			lasting.Label, lasting.Counted = "", false // They are the game's, and no fields of a sheet.
			c.Lasting = append(c.Lasting, lasting)
		}
	}
}

// conditionsWith returns the conditions as they would be with these lasting
// ones. Each keeps the place of the one of its name.
func (s *Standing) conditionsWith(lasting []effect.Condition) ([]Condition, error) {
	all := slices.DeleteFunc(slices.Clone(s.Conditions), func(k Condition) bool {
		return k.Lasting && !slices.ContainsFunc(lasting, func(l effect.Condition) bool { return l.Name == k.Name })
	})
	for _, l := range lasting {
		if i := slices.IndexFunc(all, named(l.Name)); i >= 0 {
			all[i] = lastingCondition(l)
		} else {
			all = append(all, lastingCondition(l))
		}
	}
	if len(all) > sheet.MaxConditions {
		return nil, problem.New("too_many_rows", sheet.MaxConditions)
	}
	return all, nil
}
