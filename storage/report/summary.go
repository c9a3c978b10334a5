package report

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"riposte/engine"
	"riposte/engine/story"
	"riposte/storage/report/reference"
)

// rulings words those that the fight was played under and that are not the defaults.
func (v *view) rulings() (lines []string) {
	var before story.Period
	for i, period := range v.Periods {
		for _, line := range v.changes(before, period) {
			if i > 0 {
				line = v.T("report.from_turn", period.Turn, line)
			}
			lines = append(lines, clean(line))
		}
		before = period
	}
	return lines
}

func (v *view) changes(before, now story.Period) (lines []string) {
	rs, old, rulings := v.Ruleset, before.Rulings, now.Rulings
	for _, key := range rulings.Redefined(old) {
		var was []string
		if slices.Contains(old.Defined(), key) {
			was = reference.Dice(v.Printer, rs, old, key)
		}
		lines = append(lines, slices.DeleteFunc(reference.Dice(v.Printer, rs, rulings, key), func(line string) bool { return slices.Contains(was, line) })...)
	}
	for _, s := range rs.Switches() {
		if _, _, setAside := reference.Replacing(rs, rulings, s.Key); !setAside && rulings.Value(s) != old.Value(s) {
			lines = append(lines, v.T("report.ruling", reference.Setting(v.Printer, rs, rulings, s)))
		}
	}
	if now.TablesDiffer && !before.TablesDiffer {
		lines = append(lines, v.T("report.tables_differ"))
	}
	was := old.Rows(rs)
	for _, row := range rulings.Rows(rs) {
		if !slices.ContainsFunc(was, func(w engine.TableRow) bool { return reflect.DeepEqual(w, row) }) {
			lines = append(lines, v.T("report.table_row", reference.RowName(v.Printer, rs, row), strings.Trim(fmt.Sprint(row.Values), "[]")))
		}
	}
	return lines
}

func (v *view) combatants() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("field.side"), false}, {v.T("report.column.start_hp"), true}, {v.T("report.column.sheet"), false}}}
	for _, m := range v.Members {
		side, most, about := m.Side, m.MaxHP, ""
		if m.First != nil {
			side, most = m.First.Side, m.First.MaxHP
			about = newSheetText(v.Printer, v.Ruleset, *m.First).summary(v.full)
		}
		t.add(m.Name, v.T("side."+string(side)), hpOf(m, m.StartHP, most), about)
	}
	return t.pruned()
}

func outOf(hp, most int) string { return strconv.Itoa(hp) + " / " + strconv.Itoa(most) }

// hpOf is empty for one whose HP the reader may not know.
func hpOf(m story.Member, hp, most int) string {
	if !m.Open {
		return ""
	}
	return outOf(hp, most)
}

// conclude writes what follows the turns.
func (v *view) conclude(out output) {
	if len(v.Members) == 0 {
		return
	}
	out.heading(v.T("report.final_state"))
	if !slices.ContainsFunc(v.Members, func(m story.Member) bool { return m.Open && m.Taken+m.Regained > 0 }) {
		out.table(v.folded(v.finalState()))
		return
	}
	if v.full {
		out.table(v.folded(v.finalState()))
		out.heading(v.T("report.damage"))
		out.table(v.folded(v.damage()))
	} else {
		out.table(v.folded(beside(v.finalState(), v.damage())))
	}
	out.heading(v.T("report.chart"))
	out.chart(v.chart())
}

func (v *view) finalState() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("field.hp"), true}, {v.T("report.column.state"), false}}}
	for _, m := range v.Members {
		state := []string{v.T("health." + string(m.Health))}
		if !m.Open && m.Health == story.Hurt {
			state[0] = v.T("wounds." + string(m.Wounds))
		}
		if m.Last != nil {
			state = append(state, newSheetText(v.Printer, v.Ruleset, *m.Last).values(engine.Path{}, func(f engine.Field) bool { return f.Carried && f.Key != "hp" })...)
		}
		for _, mark := range m.Marks {
			state = append(state, oneLine(v.Event(mark, v.names)))
		}
		t.add(m.Name, hpOf(m, m.HP, m.MaxHP), strings.Join(state, v.T("join.list")))
	}
	return t.pruned()
}

func (v *view) damage() table {
	t := table{columns: []column{{v.T("field.name"), false}, {v.T("report.column.dealt"), true}, {v.T("report.column.taken"), true}, {v.T("report.column.regained"), true}}}
	for _, m := range v.Members {
		// The players' copy has no NPC's losses, so what was dealt is unknown.
		dealt := ""
		if m.Last != nil {
			dealt = strconv.Itoa(m.Dealt)
		}
		if m.Open {
			t.add(m.Name, dealt, strconv.Itoa(m.Taken), strconv.Itoa(m.Regained))
		}
	}
	return t.pruned()
}
