package campaign

import (
	"maps"
	"slices"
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
