package report

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/storage/report/reference"
)

// changedRulings words the rulings that the fight began with and that are not
// the defaults. Players learn that the tables differ, as in their window, but not how.
func (v *view) changedRulings(players bool) []string {
	var lines []string
	for _, s := range v.rules.Switches() {
		if v.rulings.Changed(s) {
			lines = append(lines, v.T("report.ruling", reference.Setting(v.Printer, v.rules, v.rulings, s)))
		}
	}
	for _, row := range reference.EditedRows(v.rules, v.rulings) {
		if players {
			return append(lines, v.T("report.tables_differ"))
		}
		values := make([]string, len(row.Values))
		for i, n := range row.Values {
			values[i] = strconv.Itoa(n)
		}
		lines = append(lines, v.T("report.table_row", reference.RowName(v.Printer, v.rules, row), strings.Join(values, " ")))
	}
	return lines
}

func (v *view) combatants() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("field.side"), false}, {v.T("report.column.start_hp"), true}, {v.T("report.column.sheet"), false}}}
	for _, m := range v.cast {
		side, most, about := m.Side, m.MaxHP, ""
		if m.first != nil {
			side, most = m.first.Side, m.first.MaxHP
			about = newSheetText(v.Printer, v.rules, *m.first).summary(v.full)
		}
		t.add(m.Name, v.T("side."+string(side)), m.outOf(m.startHP, most), about)
	}
	return t.pruned()
}

func (m member) outOf(hp, most int) string {
	if !m.open {
		return ""
	}
	return strconv.Itoa(hp) + " / " + strconv.Itoa(most)
}

// conclude writes what follows the turns.
func (v *view) conclude(doc document) {
	if len(v.cast) == 0 {
		return
	}
	doc.heading(v.T("report.final_state"))
	if !slices.ContainsFunc(v.cast, func(m member) bool { return m.open && m.taken+m.regained > 0 }) {
		doc.table(v.folded(v.finalState()))
		return
	}
	if v.full {
		doc.table(v.folded(v.finalState()))
		doc.heading(v.T("report.damage"))
		doc.table(v.folded(v.damage()))
	} else {
		doc.table(v.folded(beside(v.finalState(), v.damage())))
	}
	doc.heading(v.T("report.chart"))
	doc.chart(v.chart())
}

func (v *view) finalState() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("field.hp"), true}, {v.T("report.column.state"), false}}}
	for _, m := range v.cast {
		state := []string{v.T("health." + string(m.Health))}
		if !m.open && m.Health == engine.Hurt {
			state[0] = v.T("wounds." + string(m.Wounds))
		}
		if m.last != nil {
			state = append(state, newSheetText(v.Printer, v.rules, *m.last).values(engine.Path{}, func(f engine.Field) bool { return f.Carried && f.Key != "hp" })...)
		}
		for _, mark := range m.Marks {
			state = append(state, oneLine(v.Event(mark, v.names)))
		}
		t.add(m.Name, m.outOf(m.HP, m.MaxHP), strings.Join(state, v.T("join.list")))
	}
	return t.pruned()
}

func (v *view) damage() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("report.column.dealt"), true}, {v.T("report.column.taken"), true}, {v.T("report.column.regained"), true}}}
	for _, m := range v.cast {
		// The players' copy has no NPC's losses, so what was dealt is unknown.
		dealt := ""
		if m.last != nil {
			dealt = strconv.Itoa(m.dealt)
		}
		if m.open {
			t.add(m.Name, dealt, strconv.Itoa(m.taken), strconv.Itoa(m.regained))
		}
	}
	return t.pruned()
}
