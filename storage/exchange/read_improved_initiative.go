package exchange

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/engine/problem"
	"riposte/engine/statblock"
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
func isLibrary(v gjson.Result) bool {
	for key := range v.ForEach {
		if shelf, id := shelfOf(key.Str); strings.HasPrefix(key.Str, oldPrefix) || id != "" && slices.Contains(shelves, shelf) {
			return true
		}
	}
	return false
}

func (f *File) readLibrary(v gjson.Result) error {
	f.Format = ImprovedInitiative
	for key, entry := range v.ForEach {
		shelf, id := shelfOf(key.Str)
		if !slices.Contains(shelves, shelf) {
			f.omitted.add("exchange.note.not_creatures", shelf)
		} else if id != "" { // Else it lists the IDs of the others.
			// A damaged entry can be skipped, and the others imported.
			l := f.newLabeller("", len(f.records)+1)
			l.fault = problem.AtKey(l.putShelved(entry, shelf == playersShelf), shorten(key.Str))
			if err := f.add(l.record); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *labeller) putShelved(v gjson.Result, player bool) error {
	if !v.IsObject() {
		if err := typed.CheckJSON([]byte(textOf(v))); err != nil {
			return err
		}
		v = gjson.Parse(textOf(v))
	}
	members, err := membersOf(v)
	if err != nil {
		return err
	}
	return l.putTrackerCreature(members, player)
}

// isTrackerCreature knows one of Improved Initiative's stat blocks, bare or in a character.
func isTrackerCreature(members []member) bool {
	has := func(key string) bool { return find(members, key).Exists() }
	return find(members, "StatBlock").IsObject() || find(members, "AC").IsObject() && has("HP") ||
		find(members, "HP").IsObject() && slices.ContainsFunc([]string{"AC", "Abilities", "Actions", "Traits", "Player"}, has)
}

func (l *labeller) putTrackerCreature(members []member, player bool) error {
	if block := find(members, "StatBlock"); block.IsObject() {
		inner, err := membersOf(block)
		if err != nil {
			return problem.AtKey(err, "StatBlock")
		}
		// The character's own name comes first, and so prevails.
		members = append(slices.DeleteFunc(members, func(m member) bool { return textOf(m.value) == "" }), inner...)
	}
	k := keyed(members)
	k.take("StatBlock")
	c := creature{currentHP: k.text("CurrentHP"), player: squash(k.text("Player")) == "player" || player}
	c.Name, c.HP, c.AC = k.text("Name"), figureOf(k.take("HP")), figureOf(k.take("AC"))
	c.readScores(&k, k.take("Abilities"))
	extra, _ := typed.Whole(k.text("InitiativeModifier")) // Without one, there is nothing to add.
	c.Initiative = strconv.Itoa(c.dexterityBonus() + extra)
	return l.putKeyed(&c, k)
}

func figureOf(v gjson.Result) statblock.Figure {
	members, err := membersOf(v)
	if err != nil {
		return statblock.FigureOf(textOf(v))
	}
	return statblock.Figure{Value: textOf(find(members, "Value")), Remark: textOf(find(members, "Notes"))}
}
