package author

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/problem"
)

// name is what formulas call a value, and what sheets do.
type name struct{ key, label string }

// keyAt returns the key of a place's text: the list's own, if it has one.
func (e *Editor) keyAt(prefix string, at game.Place) string {
	if own := prefix + at.List + "." + at.Key; e.Has(own) {
		return own
	}
	return prefix + at.Key
}

func (e *Editor) caption(at game.Place) string {
	if at.List == game.InAttack && e.Has("game.formula."+at.Key) {
		return e.T("game.formula." + at.Key)
	}
	return e.T(e.keyAt("author.at.", at))
}

// where names a fault's place as the editor labels it.
func (e *Editor) where(f game.Fault) string {
	switch {
	case f.Key == "":
		return e.T("author.list." + f.List)
	case f.List == "" || f.List == game.InAttack:
		return e.caption(f.Place)
	case f.Name == "":
		return e.T("author.list." + f.List)
	}
	return e.T("author.list."+f.List) + e.T("join.aside", e.words.Name(f.Name, locale.Alone))
}

func (e *Editor) located(f game.Fault) error { return problem.At(f.Err, "sheet.at", e.where(f)) }

// namesAt lists what a formula may use. An attack's start with what it most likely needs.
func (e *Editor) namesAt(at game.Place) (names []name) {
	for _, key := range e.rules.System.Names(e.game, at) {
		label := e.words.Name(key, locale.Alone)
		if own := "author.name." + key; e.Has(own) && (at.List == game.InChecks || label == key) {
			label = e.T(own)
		}
		names = append(names, name{key, label})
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
