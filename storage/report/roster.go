package report

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
)

// Roster is characters in one table, a row for each.
type Roster Sheets

// Formats implements Subject.
func (Roster) Formats() []Format { return []Format{PDF} }

// Title implements Subject.
func (Roster) Title(p *locale.Printer) string { return p.T("report.roster") }

func (r Roster) write(j *job) error {
	if j.Players {
		r.Characters = slices.DeleteFunc(forPlayers(r.Characters), func(c engine.Sheet) bool { return c.Side == engine.NPC })
	}
	p, err := newPages(j, j.line(r.Title(j.Printer), r.Campaign), landscape)
	if err != nil {
		return err
	}
	p.title(r.Title(j.Printer), j.line(r.Campaign, j.T("system."+r.Ruleset.Key()), j.T("report.characters", len(r.Characters))))
	for _, side := range []engine.Side{engine.PC, engine.NPC} {
		if t := r.table(j, side); t.rows != nil {
			p.heading(j.T("report.side." + string(side)))
			p.table(t.pruned())
		}
	}
	return p.end()
}

func (r Roster) table(j *job, side engine.Side) (t table) {
	var fields []engine.Field
	for _, f := range r.Ruleset.Schema().Fields {
		if isStat(f) || f.Key == "name" {
			fields = append(fields, f)
			t.columns = append(t.columns, column{j.Field(r.Ruleset.Schema(), engine.Path{Key: f.Key}), f.Kind == engine.WholeField || f.Kind == engine.DecimalField})
		}
	}
	t.columns = append(t.columns, column{title: j.T("report.column.gear")})
	for _, c := range r.Characters {
		if c.Side != side {
			continue
		}
		text := newSheetText(j.Printer, r.Ruleset, c)
		var cells []string
		for _, f := range fields {
			cells = append(cells, text.value(engine.Path{}, f))
		}
		t.add(append(cells, strings.Join(text.gear(true), "\n"))...)
	}
	return t
}
