package story

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Fewer than this are told one by one, unless they are numbered copies.
const leastCrowd = 3

// Crowd is an event with those of whom the same is told.
type Crowd struct {
	fight.Event
	// Others is empty for one who is alone.
	Others []int
	// Changes are those of HP that it tells of.
	Changes []fight.HPChange
	// Checks has everyone's own event, if it tells of several checks with one outcome.
	Checks []fight.Event
}

// Actors lists all of whom it is told.
func (c Crowd) Actors() []int { return append([]int{c.Actor}, c.Others...) }

// said is all that an event says but of whom.
type said struct {
	kind, args      string
	target          int
	later           sheet.Tenths
	secret, unnamed bool
	trigger         fight.Cause
}

func saying(e fight.Event) said {
	s := said{kind: e.Kind, args: strings.Join(e.Args, "\x00"), target: e.Target, later: e.Later, secret: e.Secret, unnamed: e.Unnamed}
	if e.Trigger != nil {
		s.trigger = *e.Trigger
	}
	return s
}

// Crowds returns the entry's events, as one where they say the same of many.
func (e Entry) Crowds(names []string) []Crowd {
	crowds := make([]Crowd, 0, len(e.Events))
	for rest := e.Events; len(rest) > 0; {
		n := 1
		if shares := e.shares(rest); len(shares) >= leastCrowd {
			crowds, n = e.appendShares(crowds, shares), len(slices.Concat(shares...))
		} else if rest[0].Role() >= fight.OpensList {
			n = sharePlace(rest, names)
			crowds = append(crowds, Crowd{Event: rest[0]})
			for _, event := range rest[1:n] {
				e.swell(&crowds[len(crowds)-1], event)
			}
		} else {
			for n < len(rest) && gathers(rest[n]) && gathers(rest[0]) {
				n++
			}
			crowds = e.appendGathered(crowds, rest[:n], names)
		}
		rest = rest[n:]
	}
	return crowds
}

// shares splits the first of some events by the targets of one use, as long as each starts with a check.
func (e Entry) shares(events []fight.Event) (all [][]fight.Event) {
	whole := e.Around(events[0].Blow)
	for whole > 0 && len(events) > 0 && events[0].Is(fight.CheckedEvent) && events[0].Trigger == nil && e.Around(events[0].Blow) == whole {
		n := 1
		for n < len(events) && events[n].Blow == events[0].Blow {
			n++
		}
		all, events = append(all, events[:n]), events[n:]
	}
	return all
}

// appendShares tells as one the targets who fare alike, in the place of the first.
func (e Entry) appendShares(crowds []Crowd, shares [][]fight.Event) []Crowd {
	fates, alike := make([]string, len(shares)), map[string][][]fight.Event{}
	for i, share := range shares {
		fates[i] = share[0].Kind + toldValues(share[0]) + share[0].Text(fight.Needed) + strconv.FormatBool(share[0].Secret)
		for _, event := range share[1:] {
			if fates[i] += event.Kind + toldValues(event); !gathers(event) || event.Actor != share[0].Actor || event.Trigger != nil {
				fates[i] += "\x00" + strconv.Itoa(i)
			}
		}
		alike[fates[i]] = append(alike[fates[i]], share)
	}
	for i, share := range shares {
		group := alike[fates[i]]
		if len(group) >= leastCrowd {
			alike[fates[i]] = nil
		} else if group != nil {
			group = [][]fight.Event{share}
		}
		for n := 0; n < len(share) && group != nil; n++ {
			c := Crowd{Event: share[n], Changes: e.change(share[n])}
			for _, other := range group[1:] {
				e.swell(&c, other[n])
			}
			for k := 0; k < len(group) && n == 0 && len(group) > 1; k++ {
				c.Checks = append(c.Checks, group[k][0])
			}
			crowds = append(crowds, c)
		}
	}
	return crowds
}

func gathers(e fight.Event) bool { return e.Type().Crowd && e.Role() < fight.OpensList }

func (e Entry) swell(c *Crowd, event fight.Event) {
	c.Others, c.Changes = append(c.Others, event.Actor), append(c.Changes, e.change(event)...)
}

// appendGathered brings like events together, as long as each combatant's stay in their order.
func (e Entry) appendGathered(crowds []Crowd, events []fight.Event, names []string) []Crowd {
	if len(events) == 1 {
		return append(crowds, Crowd{Event: events[0], Changes: e.change(events[0])})
	}
	actors := map[said][]int{}
	for _, event := range events {
		actors[saying(event)] = append(actors[saying(event)], event.Actor)
	}
	// Both count from 1, so that 0 is nowhere.
	placeOf, lastOf := map[said]int{}, map[int]int{}
	for _, event := range events {
		key := saying(event)
		if all := actors[key]; placeOf[key] > lastOf[event.Actor] && (len(all) >= leastCrowd || areCopies(names, all[0], all[1])) {
			e.swell(&crowds[placeOf[key]-1], event)
		} else {
			crowds = append(crowds, Crowd{Event: event, Changes: e.change(event)})
			placeOf[key] = len(crowds)
		}
		lastOf[event.Actor] = placeOf[key]
	}
	return crowds
}

func numbered(names []string, who int) (stem string, number int) {
	if who < 0 || who >= len(names) {
		return "", 0
	}
	return typed.SplitNumber(names[who])
}

func areCopies(names []string, a, b int) bool {
	stem, n := numbered(names, a)
	other, m := numbered(names, b)
	return n > 0 && m > 0 && stem == other
}

// sharePlace counts the numbered copies who follow each other in a list, tied or in the order of their numbers.
func sharePlace(list []fight.Event, names []string) (n int) {
	for n = 1; n < len(list) && list[n].Secret == list[0].Secret && areCopies(names, list[0].Actor, list[n].Actor); n++ {
		_, before := numbered(names, list[n-1].Actor)
		_, number := numbered(names, list[n].Actor)
		inOrder := list[n].Role() == fight.NextInList && list[n].Type().Crowd && number > before
		if !inOrder && list[n].Role() != fight.TiedInList {
			break
		}
	}
	return n
}

// LeadsOn reports whether one step and the next may be told as a crowd's, such as two of nine
// surrenders. Changes of HP that were made one by one are not, so that each shows what it leaves.
func LeadsOn(events, next []fight.Event) bool {
	ends := func(e fight.Event) bool { return !gathers(e) || changesHP(e) || e.Is(fight.HealedEvent) }
	return len(events) > 0 && len(next) > 0 && events[0].Actor != next[0].Actor && events[0].Kind == next[0].Kind &&
		!slices.ContainsFunc(events, ends) && saying(events[0]) == saying(next[0])
}

// HandsDiceOver reports whether a step only changes who rolls.
func HandsDiceOver(e fight.Entry) bool {
	return len(e.Events) == 1 && e.Events[0].Is(fight.EditedEvent) && sheet.ParseMention(e.Events[0].Text(fight.EditedField)).Column == "roller"
}

// IsCrowd reports whether so many steps that lead on are told as one.
func IsCrowd(steps int) bool { return steps >= leastCrowd }

// Gathered makes one entry of each run of steps by which a crowd does the same.
func Gathered(entries []Entry) []Entry {
	out := make([]Entry, 0, len(entries))
	for len(entries) > 0 {
		n := 1
		for n < len(entries) && entries[n].Time == entries[0].Time && LeadsOn(entries[n-1].Events, entries[n].Events) {
			n++
		}
		if IsCrowd(n) {
			out = append(out, Joined(entries[:n]))
		} else {
			out = append(out, entries[:n]...)
		}
		entries = entries[n:]
	}
	return out
}

// Abridged returns the entries without the declared attacks that are told again as
// they land. Declarations made at one time become one entry, so that copies share a sentence.
func Abridged(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	// struck holds whom each combatant strikes before they next declare.
	struck := map[int]int{}
	for i, entry := range slices.Backward(entries) {
		kept := make([]fight.Event, 0, len(entry.Events))
		for _, e := range slices.Backward(entry.Events) {
			if role := e.Role(); role.Declares() {
				target, landed := struck[e.Actor]
				delete(struck, e.Actor)
				if landed && target == e.Target && role == fight.Intent {
					continue
				}
			} else if role == fight.OpensBlow {
				struck[e.Actor] = e.Target
			}
			kept = append(kept, e)
		}
		slices.Reverse(kept)
		entries[i].Events = kept
	}
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return len(e.Events) == 0 })
	var out []Entry
	for len(entries) > 0 {
		n := 1
		for n < len(entries) && entries[n].Time == entries[0].Time && entries[n].Events[0].Role().Declares() &&
			!slices.ContainsFunc(entries[n-1].Events, func(e fight.Event) bool { return !e.Role().Declares() }) {
			n++
		}
		out, entries = append(out, Joined(entries[:n])), entries[n:]
	}
	return out
}
