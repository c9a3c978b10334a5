package campaign

import (
	"slices"
	"sync"

	"riposte/engine/typed"
)

// ordering sorts a roster's entries, starting from the order that it gave last
// time, so that a keystroke or an edit costs one pass and not a whole sort.
// A roster's clones share it.
type ordering[V, K any] struct {
	key     func(*V) K
	compare func(a, b K) int

	lock sync.Mutex
	last []ranked[V, K]
}

type ranked[V, K any] struct {
	id    string
	entry *V
	key   K
}

// sort returns a list that must not be changed.
func (o *ordering[V, K]) sort(entries map[string]*V) []ranked[V, K] {
	o.lock.Lock()
	defer o.lock.Unlock()
	same := 0
	for same < len(o.last) && entries[o.last[same].id] == o.last[same].entry {
		same++
	}
	if same == len(o.last) && same == len(entries) {
		return o.last
	}
	kept := append(make([]ranked[V, K], 0, len(entries)), o.last[:same]...)
	var fresh []ranked[V, K]
	for _, old := range o.last[same:] {
		switch now := entries[old.id]; {
		case now == old.entry:
			kept = append(kept, old)
		case now != nil:
			fresh = append(fresh, ranked[V, K]{old.id, now, o.key(now)})
		}
	}
	if len(kept)+len(fresh) < len(entries) {
		fresh = append(fresh, o.added(entries)...)
	}
	compare := func(a, b ranked[V, K]) int { return o.compare(a.key, b.key) }
	slices.SortFunc(fresh, compare)
	o.last = make([]ranked[V, K], 0, len(entries))
	for _, next := range fresh {
		at, _ := slices.BinarySearchFunc(kept, next, compare)
		o.last = append(append(o.last, kept[:at]...), next)
		kept = kept[at:]
	}
	o.last = append(o.last, kept...)
	return o.last
}

func (o *ordering[V, K]) added(entries map[string]*V) (added []ranked[V, K]) {
	known := make(map[string]bool, len(o.last))
	for _, old := range o.last {
		known[old.id] = true
	}
	for id, entry := range entries {
		if !known[id] {
			added = append(added, ranked[V, K]{id, entry, o.key(entry)})
		}
	}
	return added
}

// orderings are those of the characters, by Order, and of the encounters.
type orderings struct {
	characters [ByAdded + 1]ordering[member, *member]
	encounters ordering[Encounter, encounterKey]
}

func newOrderings() *orderings {
	all := &orderings{}
	for order := range ByAdded + 1 {
		all.characters[order].key = func(m *member) *member { return m }
		all.characters[order].compare = order.compare
	}
	all.encounters.key = func(e *Encounter) encounterKey { return encounterKey{typed.SortKeyOf(e.Name), e.ID} }
	all.encounters.compare = encounterKey.compare
	return all
}
