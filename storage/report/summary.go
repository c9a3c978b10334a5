package report

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/storage/report/reference"
)

// rulings words those that the fight was played under and that are not the defaults.
func (n *narrator) rulings() (lines []string) {
	var before story.Period
	for i, period := range n.Periods {
		for _, line := range n.changes(before, period) {
			if i > 0 {
				line = n.T("report.from_turn", period.Turn, line)
			}
			lines = append(lines, clean(line))
		}
		before = period
	}
	return lines
}

func (n *narrator) changes(before, now story.Period) (lines []string) {
	rs, old, rulings := n.Ruleset, before.Rulings, now.Rulings
	for _, key := range rulings.Redefined(old) {
		var was []string
		if slices.Contains(old.Defined(), key) {
			was = reference.Dice(n.Printer, rs, old, key)
		}
		lines = append(lines, slices.DeleteFunc(reference.Dice(n.Printer, rs, rulings, key), func(line string) bool { return slices.Contains(was, line) })...)
	}
	for _, s := range rs.Switches() {
		if _, _, setAside := reference.Replacing(rs, rulings, s.Key); !setAside && rulings.Value(s) != old.Value(s) {
			lines = append(lines, n.T("report.ruling", reference.Setting(n.Printer, rs, rulings, s)))
		}
	}
	if now.TablesDiffer && !before.TablesDiffer {
		lines = append(lines, n.T("report.tables_differ"))
	}
	was := old.Rows(rs)
	for _, row := range rulings.Rows(rs) {
		if !slices.ContainsFunc(was, func(w sheet.TableRow) bool { return reflect.DeepEqual(w, row) }) {
			lines = append(lines, n.T("report.table_row", reference.RowName(n.Printer, rs, row), strings.Trim(fmt.Sprint(row.Values), "[]")))
		}
	}
	return lines
}

func (n *narrator) combatants() table {
	t := table{columns: []column{{n.T("field.name"), false}, {n.T("field.side"), false}, {n.T("report.column.start_hp"), true}, {n.T("report.column.sheet"), false}}}
	for _, m := range n.Members {
		side, most, about := m.Side, m.MaxHP, ""
		if m.First != nil {
			side, most = m.First.Side, m.First.MaxHP
			about = newSheetText(n.Printer, n.Ruleset, *m.First).summary(n.full)
		}
		t.add(m.Name, n.T("side."+string(side)), hpOf(m, m.StartHP, most), about)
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
func (n *narrator) conclude(out output) {
	if len(n.Members) == 0 {
		return
	}
	out.heading(n.T("report.final_state"))
	if !slices.ContainsFunc(n.Members, func(m story.Member) bool { return m.Open && m.Taken+m.Regained > 0 }) {
		out.table(n.finalState().folded(n.Printer))
		return
	}
	if n.full {
		out.table(n.finalState().folded(n.Printer))
		out.heading(n.T("report.damage"))
		out.table(n.damage().folded(n.Printer))
	} else {
		out.table(beside(n.finalState(), n.damage()).folded(n.Printer))
	}
	out.heading(n.T("report.chart"))
	out.chart(n.chart())
}

func (n *narrator) finalState() table {
	t := table{columns: []column{{n.T("field.name"), false}, {n.T("field.hp"), true}, {n.T("report.column.state"), false}}}
	for _, m := range n.Members {
		state := []string{n.T("health." + string(m.Health))}
		if !m.Open && m.Health == story.Hurt {
			state[0] = n.T("wounds." + string(m.Wounds))
		}
		if m.Last != nil {
			state = append(state, newSheetText(n.Printer, n.Ruleset, *m.Last).values(sheet.Path{}, func(f sheet.Field) bool { return f.Carried && f.Key != "hp" })...)
		}
		for _, mark := range m.Marks {
			state = append(state, oneLine(n.Event(mark, n.Names)))
		}
		t.add(m.Name, hpOf(m, m.HP, m.MaxHP), n.JoinList(state))
	}
	return t.pruned()
}

func (n *narrator) damage() table {
	t := table{columns: []column{{n.T("field.name"), false}, {n.T("report.column.dealt"), true}, {n.T("report.column.taken"), true}, {n.T("report.column.regained"), true}}}
	for _, m := range n.Members {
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
