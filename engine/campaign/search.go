package campaign

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Kind is a part of the roster.
type Kind int

// The parts of the roster. Only Bin holds those who are in the bin.
const (
	Everyone Kind = iota
	PCs
	NPCs
	Templates
	Bin
)

// Kind returns the part of the roster that the character is in.
func (c Character) Kind() Kind {
	switch {
	case c.InBin:
		return Bin
	case c.Template:
		return Templates
	case c.Sheet.Side == sheet.PC:
		return PCs
	}
	return NPCs
}

// Order is what a list of characters is sorted by. Ties go by name.
type Order int

// The orders.
const (
	ByName Order = iota
	ByKind
	ByHP
	ByChallenge
	ByAdded
)

// Query picks and sorts characters. The zero Query lists everyone by name.
type Query struct {
	// Text holds words that must all be in the name, tags, notes or extra
	// fields, whatever their case, accents, width or kana type. It may hold a
	// challenge. A creature goes by its name, kind and tags, unless that finds nobody.
	Text       string
	Kind       Kind
	Sort       Order
	Descending bool
}

// member is a character with what saving and searching need, each made once.
type member struct {
	Character
	place  int
	kind   Kind
	stored []byte
	// schema is the one that the sheet was read under.
	schema *sheet.Schema
	name   func() typed.SortKey
	// text is all that a search reads, and headline what it reads first.
	text, headline func() string
	challenge      float64
}

func (r *Roster) newMember(c Character, place int, stored []byte) *member {
	m := &member{Character: c, place: place, kind: c.Kind(), stored: stored, schema: r.rules.Schema(), challenge: challengeOf(c.Sheet.Challenge)}
	m.name = sync.OnceValue(func() typed.SortKey { return typed.SortKeyOf(m.Sheet.Name) })
	m.text = sync.OnceValue(func() string {
		texts := append([]string{m.Sheet.Name, m.Sheet.CreatureKind, m.Sheet.Notes}, m.Sheet.Tags...)
		for _, extra := range m.Sheet.Extras {
			texts = append(texts, extra.Name, extra.Value)
		}
		return typed.Fold(strings.Join(texts, "\n"))
	})
	if m.headline = m.text; c.Sheet.CreatureKind != "" || c.Sheet.Challenge != "" {
		m.headline = sync.OnceValue(func() string {
			return typed.Fold(strings.Join(append([]string{m.Sheet.Name, m.Sheet.CreatureKind}, m.Sheet.Tags...), "\n"))
		})
	}
	return m
}

// Search lists the characters that a query picks.
func (r *Roster) Search(q Query) []Character {
	found := r.Matches(q)
	list := make([]Character, len(found))
	for i, m := range found {
		list[i] = *m.Character
	}
	return list
}

// Match is a character, who must not be changed, and their part of the roster.
type Match struct {
	*Character
	Part Kind
}

// Matches is Search without the copies, for a list that follows each key.
func (r *Roster) Matches(q Query) (found []Match) {
	if q.Sort < ByName || q.Sort > ByAdded {
		q.Sort = ByName
	}
	terms, sorted := termsOf(q.Text), r.sorted.characters[q.Sort].sort(r.characters)
	for _, whole := range []bool{false, true} {
		for _, next := range sorted {
			m := next.entry
			lacks := func(t term) bool { return !t.finds(m, whole) }
			if (q.Kind == Everyone && !m.InBin || m.kind == q.Kind) && !slices.ContainsFunc(terms, lacks) {
				found = append(found, Match{&m.Character, m.kind})
			}
		}
		if found != nil {
			break
		}
	}
	if q.Descending {
		slices.Reverse(found)
	}
	return found
}

func (o Order) compare(a, b *member) int {
	first := 0
	switch o {
	case ByKind:
		first = cmp.Compare(a.Kind(), b.Kind())
	case ByHP:
		first = cmp.Compare(a.Sheet.HP, b.Sheet.HP)
	case ByChallenge:
		first = cmp.Compare(a.challenge, b.challenge)
	case ByAdded:
		first = cmp.Compare(a.place, b.place)
	}
	if first != 0 {
		return first
	}
	return cmp.Or(a.name().Compare(b.name()), cmp.Compare(a.place, b.place))
}
