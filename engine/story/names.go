package story

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Names lists by index what a reader calls each combatant. For players the hidden have no
// name, and those seen first count first, so that revealing one of a kind renumbers no other.
func Names(s fight.Snapshot, reader Reader) []string {
	if reader == GM {
		return s.State.Names()
	}
	return veil{s.State}.names(sightings(s))
}

func sightings(s fight.Snapshot) []sighting {
	seen := make([]sighting, len(s.State.Combatants))
	for _, i := range s.Recasts() {
		for _, e := range s.Log[i].Events {
			switch {
			case !s.State.Has(e.Actor):
			case e.Is(fight.JoinedEvent):
				seen[e.Actor].entry = i
			case e.Is(fight.EditedEvent) && sheet.ParseMention(e.Text(fight.EditedField)).Column == "hidden":
				seen[e.Actor] = sighting{entry: i, wasHidden: true}
			}
		}
	}
	return seen
}

// sighting is when a combatant last came into the players' sight.
type sighting struct {
	entry     int
	wasHidden bool
}

func (s veil) names(seen []sighting) []string {
	names, kinds := make([]string, len(s.Combatants)), map[string][]int{}
	for who := range s.Combatants {
		names[who] = cmp.Or(s.Combatants[who].Alias, s.Combatants[who].Name)
		stem := typed.Kind(names[who])
		kinds[stem] = append(kinds[stem], who)
	}
	for stem, kind := range kinds {
		if len(kind) > 1 && s.numbersTell(stem, kind, names, seen) {
			slices.SortStableFunc(kind, func(a, b int) int { return seen[a].entry - seen[b].entry })
			s.renumber(stem, kind, names)
		}
	}
	for who := range names {
		if s.Hides(who) {
			names[who] = ""
		}
	}
	return names
}

// numbersTell reports whether the names of those who share a stem would show
// a gap, single out one who is in disguise, or fail to tell two apart.
func (s veil) numbersTell(stem string, kind []int, names []string, seen []sighting) bool {
	used, aliased := map[string]bool{}, false
	for _, who := range kind {
		if s.Hides(who) || seen[who].wasHidden || used[names[who]] {
			return true
		}
		used[names[who]] = true
		aliased = aliased || s.Combatants[who].Alias != ""
	}
	return aliased && used[stem]
}

// renumber counts from 1 those of a kind who are in sight. PCs keep their own names.
func (s veil) renumber(stem string, kind []int, names []string) {
	var counted []int
	kept := map[string]bool{}
	for _, who := range kind {
		if s.openPC(who) && s.Combatants[who].Alias == "" {
			kept[names[who]] = true
		} else if !s.Hides(who) {
			counted = append(counted, who)
		}
	}
	if len(counted) == 1 && len(kept) == 0 {
		names[counted[0]] = stem
		return
	}
	for n := 1; len(counted) > 0; n++ {
		name := typed.JoinNumber(stem, strconv.Itoa(n))
		if !kept[name] && (n > 1 || !kept[stem]) {
			names[counted[0]], counted = name, counted[1:]
		}
	}
}
