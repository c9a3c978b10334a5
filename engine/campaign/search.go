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
	ByAdded
)

// Query picks and sorts characters. The zero Query lists everyone by name.
type Query struct {
	// Text holds words that must all be in the name, tags, notes or extra
	// fields, whatever their case, accents, width or kana type.
	Text       string
	Kind       Kind
	Sort       Order
	Descending bool
}

// member is a character with what saving and searching need, each made once.
type member struct {
	Character
	place  int
	stored []byte
	// schema is the one that the sheet was read under.
	schema *sheet.Schema
	name   func() sortKey
	text   func() string
}

func newMember(c Character, place int, stored []byte) *member {
	m := &member{Character: c, place: place, stored: stored}
	m.name = sync.OnceValue(func() sortKey { return keyOf(m.Sheet.Name) })
	m.text = sync.OnceValue(func() string {
		texts := append([]string{m.Sheet.Name, m.Sheet.Notes}, m.Sheet.Tags...)
		for _, extra := range m.Sheet.Extras {
			texts = append(texts, extra.Name, extra.Value)
		}
		return typed.Fold(strings.Join(texts, "\n"))
	})
	return m
}

// Search lists the characters that a query picks.
func (r *Roster) Search(q Query) []Character {
	words := strings.Fields(typed.Fold(q.Text))
	var found []*member
	if q.Sort < ByName || q.Sort > ByAdded {
		q.Sort = ByName
	}
	for _, next := range r.sorted.characters[q.Sort].sort(r.characters) {
		m := next.entry
		lacks := func(word string) bool { return !strings.Contains(m.text(), word) }
		if (m.Kind() == q.Kind || q.Kind == Everyone && !m.InBin) && !slices.ContainsFunc(words, lacks) {
			found = append(found, m)
		}
	}
	if q.Descending {
		slices.Reverse(found)
	}
	list := make([]Character, len(found))
	for i, m := range found {
		list[i] = m.Character
	}
	return list
}

func (o Order) compare(a, b *member) int {
	first := 0
	switch o {
	case ByKind:
		first = cmp.Compare(a.Kind(), b.Kind())
	case ByHP:
		first = cmp.Compare(a.Sheet.HP, b.Sheet.HP)
	case ByAdded:
		first = cmp.Compare(a.place, b.place)
	}
	if first != 0 {
		return first
	}
	return cmp.Or(a.name().compare(b.name()), cmp.Compare(a.place, b.place))
}

// sortKey puts "bandit 2" before "Bandit 10".
type sortKey struct {
	stem   string
	number int
}

func keyOf(name string) sortKey {
	stem, number := typed.SplitNumber(typed.Fold(name))
	return sortKey{stem, number}
}

func (k sortKey) compare(other sortKey) int {
	return cmp.Or(strings.Compare(k.stem, other.stem), cmp.Compare(k.number, other.number))
}
