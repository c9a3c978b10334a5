package game

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Renewed returns a newer game with whatever an older one has and it lacks, so that sheets
// keep their values and the GM their additions. What would make it faulty is left out.
func (s *System) Renewed(old, newer Game) Game {
	g := newer.Clone()
	sound := func() bool { return s.Check(g) == nil }
	adopt(&g.Fields, old.Fields, sound, func(f sheet.GameField) string { return f.Key })
	adopt(&g.WeaponFields, old.WeaponFields, sound, func(f sheet.GameField) string { return f.Key })
	adopt(&g.Conditions, old.Conditions, sound, func(c Condition) string { return typed.Fold(c.Title()) })
	adopt(&g.Tables, old.Tables, sound, func(t Table) string { return t.Key })
	adopt(&g.Derived, old.Derived, sound, func(d Derived) string { return d.Key })
	if triggers := g.Triggers; len(old.Triggers) > 0 {
		if g.Triggers = slices.Concat(triggers, old.Triggers); !sound() {
			g.Triggers = triggers
		}
	}
	return g
}

func adopt[T any](list *[]T, old []T, sound func() bool, name func(T) string) {
	for _, item := range old {
		if before := *list; !slices.ContainsFunc(before, func(o T) bool { return dice.FoldName(name(o)) == dice.FoldName(name(item)) }) {
			if *list = append(*list, item); !sound() {
				*list = before
			}
		}
	}
}

// Runs reports whether a sheet's effects name nothing that these rules lack.
func (r *Rules) Runs(s sheet.Sheet) bool { return r.checkSheet(r.Schema, &s) == nil }
