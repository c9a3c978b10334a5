package table

import (
	"slices"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
	"riposte/engine/typed"
)

const letters = 26

// units sorts a state's combatants into what the list shows as one: a group, or one alone.
type units struct {
	state *fight.State
	// of gives each combatant's unit, numbered in joining order.
	of       []int
	standing [][]int
	// volleys keeps those whose odds have been asked for in the state.
	volleys map[aimedAt]blowsAt
}

type groupKey struct {
	name string
	side sheet.Side
}

func keyOf(c *fight.Combatant) groupKey { return groupKey{c.Group, c.Side} }

func (t *Table) sorted() *units {
	s := t.State()
	if t.units.state == s {
		return &t.units
	}
	u, known := units{state: s, of: make([]int, len(s.Combatants)), volleys: map[aimedAt]blowsAt{}}, map[groupKey]int{}
	for who := range s.Combatants {
		c := &s.Combatants[who]
		unit, met := known[keyOf(c)]
		if !met || c.Group == "" {
			unit = len(u.standing)
			known[keyOf(c)], u.standing = unit, append(u.standing, nil)
		}
		u.of[who] = unit
		if c.Stands() {
			u.standing[unit] = append(u.standing[unit], who)
		}
	}
	t.units = u
	return &t.units
}

// Group lists those who stand of a combatant's group, or nothing unless they are one of several.
func (t *Table) Group(who int) []int {
	u := t.sorted()
	if members := u.standing[u.of[who]]; len(members) > 1 && u.state.Combatants[who].Stands() {
		return members
	}
	return nil
}

// Folded is like Group, but lists nothing for a group that the GM has opened.
func (t *Table) Folded(who int) []int {
	if t.unfolded[keyOf(&t.State().Combatants[who])] {
		return nil
	}
	return t.Group(who)
}

// Fold opens a combatant's group into a row for each member, or folds it again.
func (t *Table) Fold(who int) {
	if t.unfolded == nil {
		t.unfolded = map[groupKey]bool{}
	}
	key := keyOf(&t.State().Combatants[who])
	t.unfolded[key] = !t.unfolded[key]
	t.folds++
}

// Folds rises whenever a group is opened or folded.
func (t *Table) Folds() int { return t.folds }

// GroupName names so many of a combatant's kind: "Bandit ×16".
func (t *Table) GroupName(who, count int) string {
	return t.Tr.T("fight.group", typed.Kind(t.Name(who)), count)
}

// LetterOf returns the key that reaches a combatant. A group shares one, and past Z the alphabet starts again.
func (t *Table) LetterOf(who int) string {
	if !t.State().Has(who) {
		return ""
	}
	return Letter(t.sorted().of[who] % letters)
}

// lettered returns whom the nth letter means: the next of those who share it
// after the one already chosen, the standing first.
func (t *Table) lettered(n, chosen int) int {
	u := t.sorted()
	var standing, down []int
	for who, unit := range u.of {
		switch c := &u.state.Combatants[who]; {
		case unit%letters != n || c.Left:
		case c.Down:
			down = append(down, who)
		default:
			standing = append(standing, who)
		}
	}
	all := slices.Concat(standing, down)
	if len(all) == 0 {
		return fight.Nobody
	}
	return all[(slices.Index(all, chosen)+1)%len(all)]
}

// Together returns the start of a queue, as far as it is one group for which the
// app rolls. That is nothing unless they are several.
func (t *Table) Together(queue []int) []int {
	u, n := t.sorted(), 0
	for n < min(len(queue), longestVolley) && u.of[queue[n]] == u.of[queue[0]] && !atTable(u.state, queue[n]) {
		n++
	}
	if n < 2 {
		return nil
	}
	return queue[:n]
}

// Lingers reports whether one who is down still has something to roll when their go comes, as the dying do.
func Lingers(s *fight.State, who int) bool {
	c := &s.Combatants[who]
	return c.Down && !c.Left && c.Side == sheet.PC && s.Ruleset.Game().System.Whole && s.Heeds(effect.ActionStart, who)
}

// Order lists everyone as the list shows them. Those who linger keep their places.
func (t *Table) Order() []int {
	s := t.State()
	all := s.Board.Lineup(s)
	board, ordered := s.Board.(turns.Board)
	if !ordered {
		return all
	}
	var placed []int
	listed := make([]bool, len(s.Combatants))
	for _, place := range board.TurnOrder().Places {
		if s.Combatants[place.Who].Stands() || Lingers(s, place.Who) {
			placed, listed[place.Who] = append(placed, place.Who), true
		}
	}
	return append(placed, slices.DeleteFunc(all, func(who int) bool { return listed[who] })...)
}
