package sentences

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
)

// lists is the effects being written. Only an ability has any that run once.
type lists struct{ once, each []effect.Effect }

func (l *lists) clone() lists {
	return lists{effect.NewList(l.once...).Copy(), effect.NewList(l.each...).Copy()}
}

func (l *lists) walk(visit func(*effect.Effect)) { effect.Walk(visit, l.once, l.each) }

// roll returns the let whose roll a formula takes a share of, or nil.
func (l *lists) roll(f effect.Formula) *effect.Effect {
	name, _ := effect.ShareOf(f)
	return effect.SharedRolls(l.once, l.each)[name]
}

// said lists the effects in a steady order, but for the lets that are said where they are read.
func (l *lists) said() (all []*effect.Effect) {
	shared := effect.SharedRolls(l.once, l.each)
	var add func(list []effect.Effect)
	add = func(list []effect.Effect) {
		for i := range list {
			if e := &list[i]; shared[dice.FoldName(e.Name)] != e {
				all = append(all, e)
			}
			for _, outcome := range slices.Sorted(maps.Keys(list[i].Then)) {
				add(list[i].Then[outcome])
			}
		}
	}
	add(l.once)
	add(l.each)
	return all
}

func indexIn(list []effect.Effect, e *effect.Effect) int {
	for i := range list {
		if &list[i] == e {
			return i
		}
	}
	return -1
}

// change replaces the list that holds an effect by what edit makes of it.
func (l *lists) change(e *effect.Effect, edit func(list []effect.Effect, at int) []effect.Effect) {
	for _, list := range []*[]effect.Effect{&l.once, &l.each} {
		if at := indexIn(*list, e); at >= 0 {
			*list = edit(*list, at)
			return
		}
	}
	l.walk(func(check *effect.Effect) {
		for outcome, list := range check.Then {
			if at := indexIn(list, e); at >= 0 {
				if check.Then[outcome] = edit(list, at); len(check.Then[outcome]) == 0 {
					delete(check.Then, outcome)
				}
			}
		}
	})
}

func (l *lists) take(e *effect.Effect) effect.Effect {
	taken := *e
	l.change(e, func(list []effect.Effect, at int) []effect.Effect { return slices.Concat(list[:at], list[at+1:]) })
	return taken
}

// remove takes an effect away, with the rolls that only it read.
func (l *lists) remove(e *effect.Effect) {
	shared := effect.SharedRolls(l.once, l.each)
	l.take(e)
	still := effect.SharedRolls(l.once, l.each)
	unread := func(let effect.Effect) bool {
		name := dice.FoldName(let.Name)
		return let.Do == effect.Let && shared[name] != nil && still[name] == nil
	}
	l.once, l.each = slices.DeleteFunc(l.once, unread), slices.DeleteFunc(l.each, unread)
}

// move swaps an effect with the one before or after it, and returns it in its new place.
func (l *lists) move(e *effect.Effect, step int) *effect.Effect {
	said, moved := l.said(), e
	l.change(e, func(list []effect.Effect, at int) []effect.Effect {
		for to := at + step; to >= 0 && to < len(list) && moved == e; to += step {
			if slices.Contains(said, &list[to]) {
				list[at], list[to], moved = list[to], list[at], &list[to]
			}
		}
		return list
	})
	return moved
}

func (l *lists) isOnce(e *effect.Effect) bool {
	return effect.Any(l.once, func(o *effect.Effect) bool { return o == e })
}

func (l *lists) lets() (names []string) {
	l.walk(func(e *effect.Effect) {
		if e.Do == effect.Let && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	})
	return names
}

// freeName numbers a word, if it must, so that it is none of some others.
func freeName(word string, taken []string) string {
	name := word
	for n := 2; slices.ContainsFunc(taken, func(o string) bool { return dice.FoldName(o) == dice.FoldName(name) }); n++ {
		name = word + strconv.Itoa(n)
	}
	return name
}

// rename gives a name of let another, wherever it is set or read.
func (l *lists) rename(from, to string) {
	swap := func(word string) string {
		if dice.FoldName(word) == dice.FoldName(from) {
			return to
		}
		return word
	}
	l.walk(func(e *effect.Effect) {
		if e.Do == effect.Let {
			e.Name = swap(e.Name)
		}
		for _, key := range append(e.Do.Keys(), "if") {
			if f := e.Formula(key); f != nil {
				*f = effect.Formula(effect.Word.ReplaceAllStringFunc(string(*f), swap))
			}
		}
	})
}

// rollOnce has an amount rolled once for all targets, or else anew for each. The name is for a roll that has none.
func (l *lists) rollOnce(e *effect.Effect, once bool, name string) {
	let := l.roll(e.Amount)
	switch {
	case let == nil && once:
		l.once = append(l.once, effect.Effect{Do: effect.Let, Name: name, Be: e.Amount})
		e.Amount = effect.Formula(name)
	case let == nil || l.isOnce(let) == once:
	case once:
		taken := l.take(let)
		l.once = append(l.once, taken)
	default:
		taken := l.take(let)
		l.each = slices.Concat([]effect.Effect{taken}, l.each)
	}
}

// canRollOnce reports whether an effect's amount is the same thing for every target.
func (l *lists) canRollOnce(e *effect.Effect) bool {
	f := e.Amount
	if let := l.roll(f); let != nil {
		f = let.Be
	}
	varies := func(word string) bool {
		return strings.HasPrefix(word, "target.") || word == "total" || slices.ContainsFunc(l.lets(), func(name string) bool { return dice.FoldName(name) == word })
	}
	return (e.Do == effect.Damage || e.Do == effect.Heal) && !l.isOnce(e) && !slices.ContainsFunc(effect.Word.FindAllString(dice.FoldName(string(f)), -1), varies)
}
