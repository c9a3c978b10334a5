package report

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/typed"
)

type table struct {
	columns []column
	rows    [][]string
}

type column struct {
	title  string
	number bool
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t table) titles() []string {
	titles := make([]string, len(t.columns))
	for i, c := range t.columns {
		titles[i] = c.title
	}
	return titles
}

// pruned returns the table without the columns in which every cell is empty.
func (t table) pruned() table {
	out := table{rows: make([][]string, len(t.rows))}
	for i, c := range t.columns {
		used := len(t.rows) == 0
		for _, row := range t.rows {
			used = used || row[i] != ""
		}
		if !used {
			continue
		}
		out.columns = append(out.columns, c)
		for r, row := range t.rows {
			out.rows[r] = append(out.rows[r], row[i])
		}
	}
	return out
}

// folded gives one row to each run of numbered copies whose other cells are the same.
func (t table) folded(p *locale.Printer) table {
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
			row[0] = p.Copies(stem, numbers)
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
