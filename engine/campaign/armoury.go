package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

const nameKey = "name"

// MaxGear is how much an armoury holds.
const MaxGear = 5000

// Armoury is a campaign's gear. It is replaced, never changed.
type Armoury []sheet.Thing

// Armoury returns the GM's list, which is nil until they change our examples.
func (r *Roster) Armoury() Armoury { return r.armoury }

// SetArmoury stores a list, even an empty one.
func (r *Roster) SetArmoury(a Armoury) error {
	if len(a) > MaxGear {
		return problem.New("armoury.full", MaxGear)
	}
	for _, g := range a {
		if strings.TrimSpace(g.Name) == "" {
			return problem.At(problem.New("required"), "at_field", nameKey)
		}
		if err := cmp.Or(checkAmount(g.Price, 0), checkAmount(g.Count, 0)); err != nil {
			return problem.At(err, "campaign.at_character", g.Name)
		}
	}
	r.armoury = append(Armoury{}, a...)
	return nil
}

// With returns the list with more gear, each in the place of any namesake of its part.
func (a Armoury) With(gear ...sheet.Thing) Armoury {
	a = slices.Clone(a)
	places := a.places()
	for _, g := range gear {
		if place, held := places[g.Key()]; held {
			a[place] = g
		} else {
			places[g.Key()] = len(a)
			a = append(a, g)
		}
	}
	return a
}

// Wares lists the things that can be owned, which spells cannot.
func (a Armoury) Wares() []sheet.Thing {
	return slices.DeleteFunc(slices.Clone(a), func(t sheet.Thing) bool { return t.Count == 0 })
}

// Price is what so many of a thing cost, or 0 if it has no price. Part of a lot is rounded against the customer.
func (a Armoury) Price(t sheet.Thing, selling bool) int {
	stem := sheet.Stem(t.Name)
	for _, ware := range a {
		if ware.Price == 0 || ware.Count == 0 || sheet.Stem(ware.Name) != stem {
			continue
		}
		if selling {
			return ware.Price * t.Count / ware.Count
		}
		return (ware.Price*t.Count + ware.Count - 1) / ware.Count
	}
	return 0
}

// Without returns the list less one piece.
func (a Armoury) Without(gone sheet.Thing) Armoury {
	key := gone.Key()
	return slices.DeleteFunc(slices.Clone(a), func(g sheet.Thing) bool { return g.Key() == key })
}

// Has reports whether the list holds a namesake of the same part.
func (a Armoury) Has(g sheet.Thing) bool {
	_, held := a.places()[g.Key()]
	return held
}

func (a Armoury) places() map[string]int {
	places := make(map[string]int, len(a))
	for i, g := range a {
		places[g.Key()] = i
	}
	return places
}

// Find lists the gear of a part, or with "" the things of no use, whose name holds the text, whatever its case,
// accents or width: by name, with those that start with it first.
func (a Armoury) Find(part, text string) Armoury {
	text = typed.Fold(strings.TrimSpace(text))
	found := map[string]sheet.Thing{}
	for _, g := range a {
		if g.Part != part {
			continue
		}
		switch name := typed.Fold(g.Name); {
		case strings.HasPrefix(name, text):
			found["0"+name] = g
		case strings.Contains(name, text):
			found["1"+name] = g
		}
	}
	var list Armoury
	for _, rank := range slices.Sorted(maps.Keys(found)) {
		list = append(list, found[rank])
	}
	return list
}

func (a Armoury) equal(o Armoury) bool {
	if len(a) != len(o) || (a == nil) != (o == nil) {
		return false
	}
	return len(a) == 0 || &a[0] == &o[0] || slices.EqualFunc(a, o, func(x, y sheet.Thing) bool { return x.Same(y) && x.Example == y.Example })
}

// patchTo is nil if the lists do not differ.
func (a Armoury) patchTo(to Armoury) *Armoury {
	if a.equal(to) {
		return nil
	}
	return &to
}

// takeBack undoes the change from before to after in each piece that has not changed since.
func (a Armoury) takeBack(before, after Armoury) Armoury {
	switch {
	case before.equal(after) || a == nil:
		return a
	case a.equal(after):
		return before
	}
	was, made := before.places(), after.places()
	back := Armoury{}
	for _, g := range a {
		old, existed := was[g.Key()]
		changed, known := made[g.Key()]
		switch {
		case !known || !g.Same(after[changed]) || g.Example:
			back = append(back, g)
		case existed:
			back = append(back, before[old])
		}
	}
	now := a.places()
	for _, g := range before {
		_, stayed := made[g.Key()]
		_, returned := now[g.Key()]
		if !stayed && !returned {
			back = append(back, g)
		}
	}
	return back
}
