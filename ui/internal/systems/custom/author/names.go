package author

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
)

// name is what formulas call a value, and what sheets do.
type name struct{ key, label string }

func (e *editor) fields(list string) *[]sheet.GameField {
	if list == game.InWeaponFields {
		return &e.game.WeaponFields
	}
	return &e.game.Fields
}

func (e *editor) items(list string) (names []name) {
	if list == game.InDerived {
		for _, d := range e.game.Derived {
			names = append(names, name{d.Key, d.Title()})
		}
		return names
	}
	for _, f := range *e.fields(list) {
		names = append(names, name{f.Key, f.Title()})
	}
	return names
}

// namesAt lists what a formula may use. An attack's start with what it most likely needs.
func (e *editor) namesAt(at game.Place) (names []name) {
	labels := map[string]string{}
	for _, key := range []string{"hp", "max_hp", "modifier", "roll", "defence"} {
		labels[key] = e.T("author.name." + key)
	}
	for _, item := range slices.Concat(e.items(game.InFields), e.items(game.InDerived)) {
		labels[item.key] = item.label
	}
	for _, item := range e.items(game.InWeaponFields) {
		labels["weapon."+item.key] = item.label
	}
	for _, key := range custom.System.Names(e.game, at) {
		names = append(names, name{key, labels[strings.TrimPrefix(key, "target.")]})
	}
	rank := func(n name) int {
		switch {
		case n.key == "roll" || n.key == "defence":
			return 0
		case n.key == "modifier" || strings.HasPrefix(n.key, "weapon."):
			return 1
		case slices.Contains([]string{"hp", "max_hp"}, strings.TrimPrefix(n.key, "target.")):
			return 3
		}
		return 2
	}
	slices.SortStableFunc(names, func(a, b name) int { return cmp.Compare(rank(a), rank(b)) })
	return names
}

// matching keeps the names whose key or label holds a folded word, the closest first.
func matching(names []name, word string) []name {
	var ranks [4][]name
	for _, n := range names {
		key := dice.FoldName(n.key)
		switch {
		case key == word:
			ranks[0] = append(ranks[0], n)
		case strings.HasPrefix(key, word):
			ranks[1] = append(ranks[1], n)
		case strings.Contains(key, "."+word):
			ranks[2] = append(ranks[2], n)
		case strings.Contains(dice.FoldName(n.label), word):
			ranks[3] = append(ranks[3], n)
		}
	}
	return slices.Concat(ranks[:]...)
}

// keyOf spells a label as a name: "Armour class" gives armour_class.
func keyOf(label string) string {
	const longest = 24
	words := strings.FieldsFunc(dice.FoldName(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	key := []rune(strings.Join(words, "_"))
	return strings.TrimRight(string(key[:min(len(key), longest)]), "_")
}

// freeKey makes the key of a new item, once: one that formulas can say and that is not taken.
func freeKey(label string, taken []name) string {
	allowed := func(key string) bool {
		same := func(n name) bool { return dice.FoldName(n.key) == dice.FoldName(key) }
		return !slices.ContainsFunc(taken, same) && custom.System.Check(game.Game{Fields: []sheet.GameField{{Key: key}}}) == nil
	}
	key := keyOf(label)
	if allowed(key) {
		return key
	}
	stems := []string{key, "v_" + key, "v"}
	stem := stems[slices.IndexFunc(stems, func(s string) bool { return s != "" && dice.CheckName(s+"_2") == nil })]
	for n := 2; !allowed(stem); n++ {
		if numbered := stem + "_" + strconv.Itoa(n); allowed(numbered) {
			return numbered
		}
	}
	return stem
}
