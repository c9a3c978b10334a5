package report

import (
	"slices"

	"riposte/engine/typed"
)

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
