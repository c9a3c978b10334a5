package campaign

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/fight"
)

// Together holds the GM's word on whether a template's copies act together,
// by its ID. Without one they do if they are many, or their group is in the fight.
type Together map[string]bool

// among returns what concerns these picks.
func (t Together) among(picks []Pick) Together {
	kept := maps.Clone(t)
	maps.DeleteFunc(kept, func(id string, _ bool) bool {
		return !slices.ContainsFunc(picks, func(p Pick) bool { return p.ID == id })
	})
	return kept
}

// So many copies act together unless the GM says otherwise.
const leastGroup = 4

// Holds reports whether so many copies of a character would act together in a fight, which may be nil.
func (t Together) Holds(c Character, count int, f *fight.Fight) bool {
	if word, given := t[c.ID]; given || !c.Template {
		return word && c.Template
	}
	if count >= leastGroup || c.Sheet.Group != "" {
		return true
	}
	return f != nil && slices.ContainsFunc(f.State().Combatants, func(in fight.Combatant) bool { return in.Group == groupOf(c) })
}

func groupOf(c Character) string { return cmp.Or(c.Sheet.Group, c.Sheet.Name) }
