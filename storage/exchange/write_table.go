package exchange

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"

	"riposte/assets/locale"
	"riposte/engine/sheet"
)

// The number of rows that a blank table has for each part, and the most
// columns that extra fields may have under their own names.
const (
	blankRows   = 2
	namedExtras = 100
)

// layout is the columns of a table that is written.
type layout struct {
	paths  []sheet.Path
	fields []sheet.Field
	// extras follow the fields. Named says which characters' extra fields go there.
	extras []string
	named  []bool
}

func (x *exporter) layOut() *layout {
	l := &layout{named: make([]bool, len(x.Characters))}
	for i := range x.Characters {
		l.named[i] = x.underOwnNames(x.Characters[i].Extras) && l.admit(x.Characters[i].Extras)
	}
	filled := x.filledPaths()
	add := func(path sheet.Path, f sheet.Field) {
		if filled[path] || !isOptional(path, f) {
			l.paths, l.fields = append(l.paths, path), append(l.fields, f)
		}
	}
	for _, f := range x.schema.Fields {
		add(sheet.Path{Key: f.Key}, f)
	}
	for _, part := range x.schema.Parts {
		rows, isExtras := 0, part.Column == sheet.ExtrasPart
		if len(x.Characters) == 0 && !isExtras {
			rows = min(blankRows, part.Most)
		}
		for i := range x.Characters {
			if !isExtras || !l.named[i] {
				rows = max(rows, part.Len(&x.Characters[i].Sheet))
			}
		}
		for row := range rows {
			for _, f := range part.Fields {
				add(part.Path(row, f.Key), f)
			}
		}
	}
	return l
}

// isOptional reports whether a value has a column only if somebody has it.
func isOptional(path sheet.Path, f sheet.Field) bool {
	return f.Rare || f.Key == sheet.AliasKey || slices.Contains([]string{sheet.ResourcesPart, sheet.AbilitiesPart, sheet.ConditionsPart}, path.Part)
}

func (x *exporter) filledPaths() map[sheet.Path]bool {
	filled := map[sheet.Path]bool{}
	for i := range x.Characters {
		for path, text := range x.schema.Form(x.Characters[i].Sheet) {
			if text != "" {
				filled[path] = true
			}
		}
	}
	return filled
}

// admit finds columns for extra fields, if that keeps them in their order.
func (l *layout) admit(extras []sheet.Extra) bool {
	columns, next := slices.Clone(l.extras), 0
	for _, extra := range extras {
		at := slices.Index(columns, extra.Name)
		if at < 0 {
			at, columns = next, slices.Insert(columns, next, extra.Name)
		}
		if at < next || len(columns) > namedExtras {
			return false
		}
		next = at + 1
	}
	l.extras = columns
	return true
}

func (x *exporter) characterTable() *table {
	l := x.layOut()
	t := &table{name: x.Printer.T("exchange.worksheet"), fields: l.fields, length: len(x.Characters), row: func(i int) []string { return x.cellsOf(l, i) }}
	for _, path := range l.paths {
		t.headings = append(t.headings, x.heading(path))
	}
	t.headings = append(t.headings, l.extras...)
	return t
}

// cellsOf returns the row of the character with this index.
func (x *exporter) cellsOf(l *layout, index int) []string {
	sheet := x.Characters[index].Sheet
	cells := make([]string, len(l.paths)+len(l.extras))
	if l.named[index] {
		for _, extra := range sheet.Extras {
			cells[len(l.paths)+slices.Index(l.extras, extra.Name)] = extra.Value
		}
		sheet.Extras = nil
	}
	form := x.schema.Form(sheet)
	for i, path := range l.paths {
		if text := form[path]; text != "" {
			cells[i] = x.cellText(path, l.fields[i], text)
		}
	}
	return cells
}

// table is characters or gear as they are written.
type table struct {
	name     string
	headings []string
	// fields describe the first columns.
	fields []sheet.Field
	length int
	row    func(index int) []string
}

// holdsNumber reports whether a cell is a number in a field of numbers, and so no formula.
func (t *table) holdsNumber(column int, text string) bool {
	return column < len(t.fields) && isNumeric(t.fields[column]) && isNumber(text)
}

func (x *exporter) writeTable(w io.Writer, format Format, t *table) error {
	out := csv.NewWriter(w)
	out.UseCRLF = true
	switch {
	case format == XLSX:
		return x.writeWorkbook(w, t)
	case format == TSV:
		out.Comma = '\t'
	case x.Printer.Language() == locale.French: // Its Excel keeps the comma for decimals.
		out.Comma = ';'
	}
	// Without the mark, Excel does not take the file for UTF-8.
	_, err := io.WriteString(w, "\ufeff")
	for row := -1; row < t.length && err == nil; row++ {
		cells := t.headings
		if row >= 0 {
			cells = t.row(row)
		}
		for i, text := range cells {
			if !t.holdsNumber(i, text) {
				cells[i] = guard(text)
			}
		}
		err = out.Write(cells)
	}
	out.Flush()
	return cmp.Or(err, out.Error())
}
