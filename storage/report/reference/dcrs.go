package reference

import (
	"slices"
	"strconv"

	"riposte/engine"
)

func dcrsSections(b book) []Section {
	return []Section{
		b.section("check", []Table{b.table("checks")}, "count"),
		b.section("turn", nil),
		b.section("attack", []Table{b.table("defences")}),
		b.section("ln", b.lnTables()),
		b.section("just", []Table{b.table("skills")}, "protection_rounding", "sword_just"),
		b.section("feint", nil, "penalty_rounding", "sustain_target", "penalty_on", "penalty_ends", "penalty_initiative"),
		b.section("down", nil),
		b.gmSection(),
	}
}

// lnTables returns a table for each group of rows. Those that are not the game's are marked.
func (b book) lnTables() (tables []Table) {
	var groups []string
	edited := EditedRows(b.rules, b.rulings)
	for _, row := range b.rulings.Rows(b.rules) {
		if !slices.Contains(groups, row.Group) {
			t := Table{Titles: []string{b.T(b.key("rows." + row.Group))}}
			for i := range row.Values {
				t.Titles = append(t.Titles, b.T(b.key("column"), i+1))
			}
			groups, tables = append(groups, row.Group), append(tables, t)
		}
		cells := []string{RowName(b.Printer, b.rules, row)}
		if slices.ContainsFunc(edited, func(e engine.TableRow) bool { return e.Group == row.Group && e.Name == row.Name }) {
			cells[0] += Mark
		}
		for _, n := range row.Values {
			cells = append(cells, strconv.Itoa(n))
		}
		t := &tables[slices.Index(groups, row.Group)]
		t.Rows = append(t.Rows, cells)
	}
	return tables
}
