package campaign

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/fight"
)

// Together holds the GM's word on whether a template's copies act together,
// by its ID. Without one they do if they are many, unless as many already fight one by one.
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
	singly := 0
	for i := 0; f != nil && i < len(f.State().Combatants); i++ {
		if in := &f.State().Combatants[i]; in.CopyOf == c.ID && in.Group == "" {
			singly++
		}
	}
	return c.Sheet.Group != "" || count >= leastGroup && singly < leastGroup
}

// TogetherIn returns the GM's word for the wave with an ID: its own, and failing that the encounter's.
func (e Encounter) TogetherIn(wave string) Together {
	words := Together{}
	maps.Copy(words, e.Together)
	if i := waveIndex(e.Waves, wave); i >= 0 {
		maps.Copy(words, e.Waves[i].Together)
	}
	return words
}

// groupOf names the group of new copies. Unless their sheet says otherwise, it is none that is in the fight.
func groupOf(c Character, taken names) string {
	if c.Sheet.Group == "" && taken[c.Sheet.Name] {
		return taken.bracketed(c.Sheet.Name)
	}
	return cmp.Or(c.Sheet.Group, c.Sheet.Name)
}
