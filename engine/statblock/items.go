package statblock

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/typed"
)

// item is so many uses of one of some actions: "two with its claws or its spear".
type item struct {
	count int
	// options is nil for any attack, of a reach that may be "melee" or "ranged".
	options []*action
	reach   string
	// or, and and verb say what stands before it, and used that the verb is "uses".
	or, and, verb, used bool
	// whole is set if it says "attacks", as a part of a total does not.
	whole bool
	// choice is set if its options are joined by "or", and different if none may be used twice.
	choice, different bool
}

// fillers say nothing in a list of attacks.
var fillers = setOf("with it his her their the weapon to using either can may of he she each also instead those these other spell")

// stems lists a text's words, in the singular.
func stems(text string) []string {
	words := strings.FieldsFunc(typed.Fold(text), parts)
	for i, word := range words {
		switch word = strings.TrimSuffix(word, "'s"); {
		case word == "teeth":
			word = "tooth"
		case strings.HasSuffix(word, "ooves"):
			word = strings.TrimSuffix(word, "ves") + "f"
		case strings.HasSuffix(word, "ches"), strings.HasSuffix(word, "shes"):
			word = strings.TrimSuffix(word, "es")
		case len(word) > 2 && !fillers[word]:
			word = strings.TrimSuffix(word, "s")
		}
		words[i] = word
	}
	return words
}

// named finds the action whose name some words start with, or else the only one whose name has the first of them.
func (t *routine) named(words []string) (found *action, length int) {
	for i, name := range t.names {
		if len(name) > length && len(name) <= len(words) && slices.Equal(name, words[:len(name)]) {
			found, length = t.actions[i], len(name)
		}
	}
	if found != nil || len(words[0]) < 4 || fillers[words[0]] || number(words[0]) > 0 || slices.Contains([]string{"melee", "ranged", "make"}, words[0]) {
		return found, length
	}
	for i, name := range t.names {
		if t.actions[i].attack != nil && slices.ContainsFunc(name, func(word string) bool { return strings.HasSuffix(word, words[0]) }) {
			if found != nil {
				return nil, 0
			}
			found = t.actions[i]
		}
	}
	return found, 1
}

// items reads a list of attacks. It is nil if any word is unknown.
func (t *routine) items(text string) []item {
	var l itemList
	for words := stems(text); len(words) > 0; words = words[1:] {
		if a, length := t.named(words); a != nil {
			l.takeAction(a)
			words = words[length-1:]
		} else if !l.takeOpening(words[0]) && !l.takeQualifier(words[0]) {
			return nil
		}
	}
	return l.all
}

// itemList holds the items read so far, and what has been said of the next.
type itemList struct {
	all  []item
	next item
}

func (l *itemList) last() *item { return &l.all[len(l.all)-1] }

func (l *itemList) begin(count int) {
	l.next.count = count
	l.all, l.next = append(l.all, l.next), item{}
}

func (l *itemList) takeAction(a *action) {
	if l.all == nil || l.next.verb {
		l.begin(1)
	}
	if last := l.last(); !slices.Contains(last.options, a) {
		last.options, last.choice = append(last.options, a), last.choice || l.next.or
	}
	l.next = item{}
}

// takeOpening takes a word that begins an item, stands before one, or says nothing.
func (l *itemList) takeOpening(word string) bool {
	switch {
	case number(word) > 0 && number(word) <= mostSteps:
		l.begin(number(word))
	case word == "or":
		l.next.or = true
	case word == "and", word == "then", word == "plu":
		l.next.and = true
	case word == "use" && l.all != nil && l.last().options == nil && !l.next.or && !l.next.and: // "one use of"
	case word == "make", word == "use":
		l.next.verb, l.next.used = true, word == "use"
	case word == "any" && l.all == nil, word == "attack" && l.all == nil:
		l.begin(1)
	default:
		return fillers[word]
	}
	return true
}

// takeQualifier takes a word that says more of the last item.
func (l *itemList) takeQualifier(word string) bool {
	if l.all == nil {
		return false
	}
	switch last := l.last(); {
	case word == "any":
		last.choice = true
	case word == "once", word == "twice", word == "thrice":
		if count := 1 + slices.Index([]string{"once", "twice", "thrice"}, word); l.next.and {
			l.begin(count)
		} else {
			last.count = count
		}
	case word == "time" && len(l.all) > 1 && last.options == nil: // "its ray three times"
		l.all[len(l.all)-2].count, l.all = last.count, l.all[:len(l.all)-1]
	case word == "different":
		last.different = true
	case word == "attack":
		last.whole = true
	case (word == "melee" || word == "ranged") && last.reach == "":
		last.reach = word
	case word == "melee" || word == "ranged":
		last.reach, l.next = "", item{}
	default:
		return false
	}
	return true
}

func sum(items []item) (n int) {
	for _, i := range items {
		if !i.used {
			n += i.count
		}
	}
	return n
}

// alternatives makes plans of some items. It is nil if they do not add up. One attack may be allowed only once.
func (t *routine) alternatives(items, once []item) (all []plan) {
	var before []item
	total := 0
	for len(items) > 0 {
		end := 1 + slices.IndexFunc(append(slices.Clip(items[1:]), item{or: true}), func(i item) bool { return i.or })
		group, first := items[:end], items[0]
		items = items[end:]
		lead := slices.IndexFunc(group, func(i item) bool { return !i.used })
		switch {
		case lead >= 0 && lead+1 < len(group) && group[lead].options == nil && !group[lead+1].and: // "three attacks: one with"
			total, group = group[lead].count, slices.Delete(slices.Clone(group), lead, lead+1)
			if sum(group) != total {
				return nil
			}
		case before == nil, first.verb, total > 0 && (first.whole || sum(group) == total):
		case total > 0 && sum(group) == before[len(before)-1].count:
			group = slices.Concat(before[:len(before)-1], group)
		case total > 0:
			return nil
		case len(before) > 1 && len(group) == 1 && first.count == before[len(before)-1].count: // It may stand in for all, or for the last.
			t.remark()
			continue
		}
		plans := []plan{{}}
		for _, i := range group {
			plans = product(plans, t.ways(i, once))
		}
		if plans == nil {
			return nil
		}
		all, before = append(all, plans...), group
	}
	return distinct(all)
}

// ways lists the plans for one item.
func (t *routine) ways(i item, once []item) (all []plan) {
	if len(i.options) > 1 && !i.choice { // "two attacks, with its bite and its tail"
		if i.count != len(i.options) && (!i.used || i.count != 1) {
			return nil
		}
		return []plan{{i.options}}
	}
	options := t.optionsOf(i)
	if i.different {
		for from := range len(options) - i.count + 1 {
			all = append(all, plan{options[from : from+i.count]})
		}
		return all
	}
	for _, a := range options {
		if i.reach == "ranged" {
			a = cmp.Or(a.thrown, a)
		}
		steps := slices.Repeat([]*action{a}, i.count)
		switch {
		case once == nil:
		case a == once[0].options[0]:
			continue
		case once[0].options[0].attack != nil || once[0].options[0].effects != nil:
			all = append(all, plan{append(slices.Clone(steps[1:]), once[0].options[0])})
		}
		all = append(all, plan{steps})
	}
	return all
}

// optionsOf lists the actions that an item names, or else all the attacks that it may mean.
func (t *routine) optionsOf(i item) (options []*action) {
	if i.options != nil || i.used {
		return i.options
	}
	for _, a := range t.actions {
		if k := a.attack; k != nil && a.Section == Actions && a.pool == "" && !k.picky && (i.reach == "" || k.melee == (i.reach == "melee") || a.thrown != nil) {
			options = append(options, a)
		}
	}
	return options
}
