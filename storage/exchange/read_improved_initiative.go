package exchange

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

const (
	// oldPrefix starts each key of an older export, whose values are JSON in strings.
	oldPrefix    = "ImprovedInitiative."
	playersShelf = "PlayerCharacters"
)

// shelves are the kinds of entry that hold a stat block.
var shelves = []string{"Creatures", "PersistentCharacters", playersShelf}

func shelfOf(key string) (shelf, id string) {
	shelf, id, _ = strings.Cut(strings.TrimPrefix(key, oldPrefix), ".")
	return shelf, id
}

// isLibrary reports whether an object is a whole export of Improved Initiative.
func isLibrary(v value) bool {
	found := errors.New("found")
	return v.each(func(m member) error {
		shelf, id := shelfOf(m.key)
		if strings.HasPrefix(m.key, oldPrefix) || id != "" && slices.Contains(shelves, shelf) {
			return found
		}
		return nil
	}) != nil
}

func (f *File) readLibrary(v value) error {
	f.Format = ImprovedInitiative
	return v.each(func(m member) error {
		shelf, id := shelfOf(m.key)
		if !slices.Contains(shelves, shelf) {
			f.omitted.add("exchange.note.not_creatures", shelf)
			return nil
		}
		if id == "" { // It lists the IDs of the others.
			return nil
		}
		// A damaged entry can be skipped, and the others imported.
		l := f.newLabeller("", len(f.records)+1)
		l.fault = problem.At(l.putShelved(m.value, shelf == playersShelf), "at_key", shorten(m.key))
		return f.add(l.record)
	})
}

func (l *labeller) putShelved(v value, player bool) error {
	if !v.isObject() {
		v = bytes.TrimSpace([]byte(v.text()))
		if err := typed.CheckJSON(v); err != nil {
			return err
		}
	}
	members, err := v.members()
	if err != nil {
		return err
	}
	return l.putTrackerCreature(members, player)
}

// isTrackerCreature knows one of Improved Initiative's stat blocks, bare or in a character.
func isTrackerCreature(members []member) bool {
	has := func(key string) bool { return find(members, key) != nil }
	return find(members, "StatBlock").isObject() || find(members, "AC").isObject() && has("HP") ||
		find(members, "HP").isObject() && slices.ContainsFunc([]string{"AC", "Abilities", "Actions", "Traits", "Player"}, has)
}

func (l *labeller) putTrackerCreature(members []member, player bool) error {
	if block := find(members, "StatBlock"); block.isObject() {
		inner, err := block.members()
		if err != nil {
			return problem.At(err, "at_key", "StatBlock")
		}
		// The character's own name comes first, and so prevails.
		members = append(slices.DeleteFunc(members, func(m member) bool { return m.text() == "" }), inner...)
	}
	b := &statBlock{file: l.file, members: members}
	b.take("StatBlock")
	c := creature{name: b.take("Name").text(), currentHP: b.take("CurrentHP").text()}
	c.player = squash(b.take("Player").text()) == "player" || player
	c.hp, c.hpNotes = valueAndNotes(b.take("HP"))
	c.ac, c.acNotes = valueAndNotes(b.take("AC"))
	c.readScores(b, b.take("Abilities"))
	extra, _ := typed.Whole(b.take("InitiativeModifier").text()) // Without one, there is nothing to add.
	c.initiative = strconv.Itoa(c.dexterityBonus() + extra)
	return l.putCreature(&c, b)
}

func valueAndNotes(v value) (number, notes string) {
	members, err := v.members()
	if err != nil {
		return v.text(), ""
	}
	return find(members, "Value").text(), find(members, "Notes").text()
}
