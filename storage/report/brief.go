package report

import (
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/typed"
)

func declares(e engine.Event) bool { return strings.Contains(e.Kind, ".declare.") }

// abridged returns the entries without the declared attacks that are told again
// as they land. Declarations made at one time become one entry, so that copies share a sentence.
func abridged(entries []engine.Entry) []engine.Entry {
	entries = slices.Clone(entries)
	// struck holds whom each combatant strikes before they next declare.
	struck := map[int]int{}
	for i, entry := range slices.Backward(entries) {
		var kept []engine.Event
		for _, e := range slices.Backward(entry.Events) {
			if declares(e) {
				target, landed := struck[e.Actor]
				delete(struck, e.Actor)
				if landed && target == e.Target && strings.Contains(e.Kind, ".declare.attack") {
					continue
				}
			} else if e.Target != engine.Nobody {
				struck[e.Actor] = e.Target
			}
			kept = append(kept, e)
		}
		slices.Reverse(kept)
		entries[i].Events = kept
	}
	var out []engine.Entry
	gathering := false
	for _, entry := range entries {
		if len(entry.Events) == 0 {
			continue
		}
		if last := len(out) - 1; gathering && out[last].Time == entry.Time && declares(entry.Events[0]) {
			out[last].Events = append(out[last].Events, entry.Events...)
		} else {
			out = append(out, entry)
		}
		gathering = !slices.ContainsFunc(entry.Events, func(e engine.Event) bool { return !declares(e) })
	}
	return out
}

// folded gives one row to each run of numbered copies whose other cells are the same.
func (v *view) folded(t table) table {
	out := table{columns: t.columns}
	for i := 0; i < len(t.rows); {
		row := slices.Clone(t.rows[i])
		stem, number := typed.SplitNumber(row[0])
		numbers := []int{number}
		for _, next := range t.rows[i+1:] {
			nextStem, n := typed.SplitNumber(next[0])
			if number == 0 || n == 0 || nextStem != stem || !slices.Equal(next[1:], row[1:]) {
				break
			}
			numbers = append(numbers, n)
		}
		if len(numbers) > 1 {
			row[0] = v.Copies(stem, numbers)
		}
		out.add(row...)
		i += len(numbers)
	}
	return out
}

// beside joins two tables of the same combatants, whose names stand first in both.
func beside(left, right table) table {
	t := table{columns: slices.Concat(left.columns, right.columns[1:])}
	rest := right.rows
	for _, row := range left.rows {
		cells := make([]string, len(right.columns)-1)
		if len(rest) > 0 && rest[0][0] == row[0] {
			cells, rest = rest[0][1:], rest[1:]
		}
		t.add(slices.Concat(row, cells)...)
	}
	return t
}
