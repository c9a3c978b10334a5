package campaign

import (
	"bytes"
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// Patch holds the entries by which one roster differs from another, so that
// undo costs what changed and not a copy of the roster. A nil entry is a removal.
type Patch struct {
	// from is what the characters were, so that what a fight has done to them since can stand.
	characters, from map[string]*member
	encounters       map[string]*Encounter
	endings          map[int]*Ending
	evenings         map[Day]*Evening
	holdings         map[string]*holding
	armoury          *Armoury
}

// PatchTo returns what turns this roster into another.
func (r *Roster) PatchTo(to *Roster) Patch {
	characters, from := differing(r.characters, to.characters, sameMember), map[string]*member{}
	for id := range characters {
		from[id] = r.characters[id]
	}
	return Patch{
		characters, from,
		differing(r.encounters, to.encounters, sameEncounter),
		differing(r.endings, to.endings, func(a, b *Ending) bool { return reflect.DeepEqual(a, b) }),
		differing(r.evenings, to.evenings, sameEvening),
		differing(r.holdings, to.holdings, sameHolding),
		r.armoury.patchTo(to.armoury),
	}
}

func sameMember(a, b *member) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.stored, b.stored)
}

func sameEncounter(a, b *Encounter) bool {
	return a == b || a != nil && b != nil && a.Name == b.Name && a.PlayersTitle == b.PlayersTitle && a.Notes == b.Notes && slices.Equal(a.Picks, b.Picks) &&
		slices.EqualFunc(a.Waves, b.Waves, Wave.equal) && maps.Equal(a.Together, b.Together) &&
		a.Places.Equal(b.Places) && a.PartyPlace == b.PartyPlace && a.Surprised == b.Surprised
}

// Characters lists the IDs of those whom the patch adds, changes or removes.
func (p Patch) Characters() []string { return slices.Sorted(maps.Keys(p.characters)) }

// Len counts the entries that the patch changes, and the armoury as one.
func (p Patch) Len() int {
	n := len(p.characters) + len(p.encounters) + len(p.endings) + len(p.evenings) + len(p.holdings)
	if p.armoury != nil {
		n++
	}
	return n
}

// Empty reports whether the patch changes nothing.
func (p Patch) Empty() bool { return p.Len() == 0 }

// Then returns one patch that does what this one and then the next do.
func (p Patch) Then(next Patch) Patch {
	return Patch{
		overlaid(p.characters, next.characters), overlaid(next.from, p.from), overlaid(p.encounters, next.encounters), overlaid(p.endings, next.endings),
		overlaid(p.evenings, next.evenings),
		overlaid(p.holdings, next.holdings),
		cmp.Or(next.armoury, p.armoury),
	}
}

func overlaid[K comparable, V any](under, over map[K]*V) map[K]*V {
	both := map[K]*V{}
	maps.Copy(both, under)
	maps.Copy(both, over)
	return both
}

// Apply changes the roster by a patch. No encounter is left picking someone who is gone.
// It names those whom a fight has since changed in a way that the patch cannot be added to.
func (r *Roster) Apply(p Patch) (clashing []string) {
	for id, m := range p.characters {
		if m == nil {
			delete(r.characters, id)
		} else if whole, err := r.takeBackCharacter(m, p.from[id]); err != nil || !whole {
			clashing = append(clashing, m.Sheet.Name)
		}
	}
	patch(r.encounters, p.encounters)
	patch(r.endings, p.endings)
	patch(r.evenings, p.evenings)
	patch(r.holdings, p.holdings)
	if p.armoury != nil {
		r.armoury = *p.armoury
	}
	r.dropLostPicks()
	return clashing
}

func differing[K comparable, V any](from, to map[K]*V, same func(a, b *V) bool) map[K]*V {
	changed := map[K]*V{}
	shared := 0
	for key, now := range to {
		old := from[key]
		if old != nil {
			shared++
		}
		if old != now && (old == nil || !same(old, now)) {
			changed[key] = now
		}
	}
	if shared == len(from) {
		return changed
	}
	for key := range from {
		if to[key] == nil {
			changed[key] = nil
		}
	}
	return changed
}

func patch[K comparable, V any](entries, changed map[K]*V) {
	maps.Copy(entries, changed)
	maps.DeleteFunc(entries, func(_ K, v *V) bool { return v == nil })
}
