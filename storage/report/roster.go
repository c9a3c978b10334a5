package report

import (
	"slices"
	"strings"

	"riposte/engine/sheet"
	"riposte/engine/story"
)

func writeRoster(j *job, c story.Campaign) error {
	sheets := slices.DeleteFunc(slices.Clone(c.Sheets), func(s sheet.Sheet) bool { return s.Stats == nil })
	p, err := newPages(j, j.line(j.T("report.roster"), c.Name, j.mark), landscape)
	if err != nil {
		return err
	}
	p.title(j.T("report.roster"), j.line(j.mark, c.Name, j.T("system."+j.ruleset.Key()), j.T("report.characters", len(sheets))))
	for _, side := range []sheet.Side{sheet.PC, sheet.NPC} {
		if t := rosterTable(j, sheets, side); t.rows != nil {
			p.heading(j.T("report.side." + string(side)))
			p.table(t.pruned())
		}
	}
	return p.end()
}

func rosterTable(j *job, sheets []sheet.Sheet, side sheet.Side) (t table) {
	var fields []sheet.Field
	for _, f := range j.ruleset.Schema().Fields {
		if isStat(f) || f.Key == "name" {
			fields = append(fields, f)
			t.columns = append(t.columns, column{j.Field(j.ruleset.Schema(), sheet.Path{Key: f.Key}), f.Kind == sheet.WholeField || f.Kind == sheet.DecimalField})
		}
	}
	t.columns = append(t.columns, column{title: j.T("report.column.gear")})
	for _, c := range sheets {
		if c.Side != side {
			continue
		}
		text := newSheetText(j.Printer, j.ruleset, c)
		var cells []string
		for _, f := range fields {
			cells = append(cells, text.value(sheet.Path{}, f))
		}
		t.add(append(cells, strings.Join(text.gear(true), "\n"))...)
	}
	return t
}
