package sheet

import (
	"slices"
	"strings"

	"riposte/engine/problem"
)

// Form is a sheet as text: what an editor shows, or a row of a spreadsheet.
// Choices and flags are held as their keys.
type Form map[Path]string

// FieldError is a value that a sheet cannot have.
type FieldError struct {
	Path Path
	Err  error
}

// Located returns the error with its field's name before it.
func (e FieldError) Located() error { return problem.At(e.Err, "at_field", e.Path) }

// Form returns every value of a sheet as text. Portrait and Origin are not fields.
func (s *Schema) Form(sheet Sheet) Form {
	size := len(s.Fields)
	for i := range s.Parts {
		size += s.Parts[i].Len(&sheet) * len(s.Parts[i].Fields)
	}
	form := make(Form, size)
	s.each(&sheet, func(path Path, f *Field, row int) { form[path] = f.get(&sheet, row) })
	return form
}

// RowsUsed names the rows of the rulings' table that a sheet has chosen, without their values.
func (s *Schema) RowsUsed(sheet Sheet) (rows []TableRow) {
	s.each(&sheet, func(_ Path, f *Field, row int) {
		if f.TableGroup != "" {
			rows = append(rows, TableRow{Group: f.TableGroup, Name: f.get(&sheet, row)})
		}
	})
	return rows
}

// Build makes a sheet from a form, with its defaults, and reports every bad
// value. A part's row with nothing in it is skipped. Rows are Rulings.Rows.
func (s *Schema) Build(form Form, rows []TableRow) (Sheet, []FieldError) {
	b := builder{form: form, rows: rows, sheet: s.New()}
	b.fill(s.Fields, Path{}, 0)
	typedAs := map[Path]Path{}
	for _, part := range s.Parts {
		for index, row := range form.rowsOf(part) {
			part.Add(&b.sheet)
			b.fill(part.Fields, Path{Part: part.Column, Row: row}, index)
			typedAs[part.Path(index, "")] = Path{Part: part.Column, Row: row}
		}
	}
	if len(b.errs) > 0 {
		return b.sheet, b.errs
	}
	errs := slices.Concat(s.finish(&b.sheet), repeatedNames(WeaponsPart, s.WeaponNames(&b.sheet)), s.checkEffects(&b.sheet))
	if s.game.Check != nil {
		errs = append(errs, s.game.Check(s, &b.sheet)...)
	}
	for i, e := range errs {
		errs[i].Path.Row = typedAs[Path{Part: e.Path.Part, Row: e.Path.Row}].Row
	}
	return b.sheet, errs
}

// rowsOf lists the rows of a part that hold anything but an unticked flag.
func (f Form) rowsOf(part Part) []int {
	var rows []int
	for path, text := range f {
		if path.Part != part.Column || strings.TrimSpace(text) == "" {
			continue
		}
		isFlag := func(f Field) bool { return f.Key == path.Key && f.Kind == FlagField }
		if text != "false" || !slices.ContainsFunc(part.Fields, isFlag) {
			rows = append(rows, path.Row)
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

type builder struct {
	form  Form
	rows  []TableRow
	sheet Sheet
	errs  []FieldError
}

func (b *builder) fill(fields []Field, at Path, index int) {
	for i := range fields {
		at.Key = fields[i].Key
		if err := b.set(&fields[i], at, index); err != nil {
			b.errs = append(b.errs, FieldError{at, err})
		}
	}
}

func (b *builder) set(f *Field, at Path, index int) (err error) {
	text := strings.TrimSpace(b.form[at])
	switch {
	case text == "" && f.Required:
		return problem.New("required")
	case text == "" && f.DefaultFrom != "":
		// A bad value is reported once, at the field where it was typed.
		at.Key = f.DefaultFrom
		_ = f.set(&b.sheet, index, strings.TrimSpace(b.form[at]))
		return nil
	case text == "" && f.Default == "":
		return nil
	case text == "":
		text = f.Default
	}
	if f.Kind == ChoiceField {
		if text, err = f.choose(text, b.rows); err != nil {
			return err
		}
	}
	return f.set(&b.sheet, index, text)
}

// Difference is one value that two sheets do not share.
type Difference struct {
	Path     Path
	From, To string
}

// Diff lists what differs between two sheets, in the schema's order.
func (s *Schema) Diff(from, to Sheet) []Difference {
	before, after := s.Form(from), s.Form(to)
	var diffs []Difference
	for _, path := range s.Paths(to) {
		if before[path] != after[path] {
			diffs = append(diffs, Difference{path, before[path], after[path]})
		}
	}
	for _, path := range s.Paths(from) {
		if _, kept := after[path]; !kept && before[path] != "" {
			diffs = append(diffs, Difference{path, before[path], ""})
		}
	}
	return diffs
}

// repeatedNames reports each row of a part whose name an earlier row has.
func repeatedNames(part string, names []string) []FieldError {
	var errs []FieldError
	seen := make(map[string]bool, len(names))
	for i, name := range names {
		if seen[name] {
			errs = append(errs, FieldError{Path{part, i + 1, "name"}, problem.New("name_taken", name)})
		}
		seen[name] = true
	}
	return errs
}
