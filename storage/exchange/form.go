package exchange

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
	"riposte/engine/typed"
)

// formMaker turns records into forms, as an import's targets say.
type formMaker struct {
	*Import
	*glossary
	// columns has one item for each of the file's.
	columns []columnPlan
	// given holds, by section, the fields, parts and extra fields that have a column.
	given          map[int]map[sheet.Path]bool
	dexterityAdded bool
	reader         *statblock.Game
}

type columnPlan struct {
	field sheet.Field
	// most is the field for the second number of "12/20", if hasMost.
	most    sheet.Path
	hasMost bool
	// ticked is set if a flag's column has a plain yes, beside which an x is unclear.
	ticked bool
}

func newFormMaker(im *Import) *formMaker {
	f := &formMaker{Import: im, glossary: glossaryOf(im.roster.Ruleset()), columns: make([]columnPlan, len(im.Targets)), given: map[int]map[sheet.Path]bool{}}
	f.dexterityAdded = f.addsDexterity(im.roster.Ruleset())
	_, armed := f.stats[statDamage]
	f.reader = statblock.NewGame(im.roster.Ruleset().Game(), armed, im.File.statLabel)
	for i, t := range im.Targets {
		column := im.File.Columns[i]
		if f.given[column.section] == nil {
			f.given[column.section] = map[sheet.Path]bool{}
		}
		switch given, plan := f.given[column.section], &f.columns[i]; t.Use {
		case AsField:
			plan.field, _ = f.schema.Field(t.Path)
			plan.most, plan.hasMost = maximumOf(f.schema, t.Path)
			given[t.Path], given[sheet.Path{Part: t.Path.Part}] = true, true
		case AsExtra, AsResource:
			given[extraNamed(column.Name())] = true
		}
	}
	for _, r := range im.File.records {
		for _, c := range r.cells {
			if plan := &f.columns[c.column]; plan.field.Kind == sheet.FlagField && !plan.ticked {
				plan.ticked = f.values[flagSet][squash(c.text)] == "true"
			}
		}
	}
	return f
}

// extraNamed is a key of formMaker.given.
func extraNamed(name string) sheet.Path {
	return sheet.Path{Part: sheet.ExtrasPart, Row: -1, Key: name}
}

// draft is a record as a form, with where each value came from.
type draft struct {
	*record
	form sheet.Form
	from map[sheet.Path]int
	// remarks become extra fields, under their columns' names.
	remarks []cell
	// problems and notes are this reading's, not the record's own.
	problems, notes []error
}

func (f *formMaker) draftOf(r *record) *draft {
	d := &draft{record: r, form: make(sheet.Form, len(r.cells)), from: make(map[sheet.Path]int, len(r.cells))}
	var extras []cell
	// Synonyms come second, so that they yield to a field's own label.
	for _, loose := range []bool{false, true} {
		for _, c := range r.cells {
			if t := f.Targets[c.column]; t.loose == loose && t.Use == AsField && !f.put(d, t, c) {
				extras = append(extras, c)
			}
		}
	}
	extras = append(extras, f.spreadResists(d)...)
	f.dropEmptyRows(d)
	for _, c := range r.cells {
		if f.Targets[c.column].Use == AsResource && !f.putResource(d, c) {
			extras = append(extras, c)
		}
	}
	row := 0
	for path := range d.form {
		if path.Part == sheet.ExtrasPart {
			row = max(row, path.Row)
		}
	}
	for _, c := range r.cells {
		if f.Targets[c.column].Use == AsExtra || slices.ContainsFunc(extras, func(e cell) bool { return e.column == c.column }) {
			row++
			f.putExtra(d, row, c)
		}
	}
	for i, c := range d.remarks {
		f.putExtra(d, row+i+1, c)
	}
	return d
}

// put returns false for a value that is to be an extra field after all.
func (f *formMaker) put(d *draft, t Target, c cell) bool {
	plan := &f.columns[c.column]
	if plan.field.Kind == sheet.EffectsField && !strings.HasPrefix(c.text, "[") && !strings.HasPrefix(c.text, "{") {
		if isNothing(c.text) {
			return true
		}
		d.notes = append(d.notes, f.File.atCell(d.record, c.column, problem.New("exchange.note.effects_in_words")))
		return false
	}
	if isLengthInWords(plan.field, c.text) {
		d.notes = append(d.notes, f.File.atCell(d.record, c.column, problem.New("exchange.note.no_length")))
		return false
	}
	parts := splitRemark(plan.field, c.text)
	c.text = parts.value
	c.text = f.statText(c)
	if c.most == "" && plan.hasMost {
		c.text, c.most = splitGauge(c.text)
	}
	text, err := f.cellValue(plan, c.text)
	if old := d.form[t.Path]; old != "" && text != "" && squash(old) != squash(text) {
		if f.File.labelled != nil {
			d.notes = append(d.notes, f.File.atCell(d.record, c.column, problem.New("exchange.note.outranked", f.File.Columns[d.from[t.Path]].Name())))
			return false
		}
		err = problem.New("exchange.given_twice", f.File.Columns[d.from[t.Path]].Name(), shorten(old), shorten(text))
	}
	if err = cmp.Or(c.fault, err); err != nil {
		d.problems = append(d.problems, f.File.atCell(d.record, c.column, err))
		text = ""
	}
	if text != "" || d.form[t.Path] == "" {
		d.form[t.Path], d.from[t.Path] = text, c.column
	}
	if plan.hasMost && c.most != "" && d.form[plan.most] == "" {
		d.form[plan.most], d.from[plan.most] = c.most, c.column
	}
	d.keep(parts, c.column)
	return true
}

// isLengthInWords recognises a speed or a range in a game's own words, such as "close" or "80/320".
func isLengthInWords(field sheet.Field, text string) bool {
	if !field.Yields || field.Kind != sheet.DecimalField || isNothing(text) {
		return false
	}
	_, err := ground.ParseLength(text)
	return err != nil
}

func (f *formMaker) cellValue(plan *columnPlan, text string) (string, error) {
	switch {
	case plan.field.Kind == sheet.FlagField && squash(text) == "x" && !plan.ticked:
		return "true", nil
	case f.File.decimalCommas && isNumeric(plan.field) && strings.Count(text, ",") == 1 && typed.HasThousands(text):
		return "", problem.New("ambiguous_number", text)
	}
	return f.value(plan.field, text, f.rows)
}

// keep holds on to what came with a number.
func (d *draft) keep(parts remarked, column int) {
	if parts.hpDice != "" && d.form[hpDicePath] == "" {
		d.form[hpDicePath], d.from[hpDicePath] = parts.hpDice, column
	}
	if parts.remark != "" {
		d.remarks = append(d.remarks, cell{column: column, text: parts.remark})
	}
}

func (f *formMaker) putExtra(d *draft, row int, c cell) {
	if c.fault != nil {
		d.notes = append(d.notes, f.File.atCell(d.record, c.column, c.fault))
	}
	if most := f.schema.Part(sheet.ExtrasPart).Most; row == most+1 {
		d.problems = append(d.problems, f.File.atCell(d.record, c.column, problem.New("exchange.too_many_extras", most)))
	}
	if c.most != "" {
		c.text += "/" + c.most
	}
	name, value := extraPaths(row)
	d.form[name], d.form[value] = f.File.Columns[c.column].Name(), c.text
	d.from[name], d.from[value] = c.column, c.column
}

func extraPaths(row int) (name, value sheet.Path) {
	return sheet.Path{Part: sheet.ExtrasPart, Row: row, Key: nameKey}, sheet.Path{Part: sheet.ExtrasPart, Row: row, Key: "value"}
}

// dropEmptyRows removes a part's row whose cells only say that there is
// nothing: a dash for its name, or no name and zeros left over from a template.
func (f *formMaker) dropEmptyRows(d *draft) {
	used := map[sheet.Path]bool{}
	for path, text := range d.form {
		if path.Part == "" || text == "" {
			continue
		}
		row := sheet.Path{Part: path.Part, Row: path.Row}
		switch {
		case used[row]:
		case path.Part == sheet.ExtrasPart:
			used[row] = true
		case path.Key == nameKey:
			used[row] = f.isName(text) || f.isQuotedName(text) || f.isListed(d, path)
		default:
			// Zeros count in a part that needs no name, or the same ones could not be written.
			used[row] = text != "false" && (text != "0" || path.Row == 0)
		}
	}
	for path, text := range d.form {
		if path.Part != "" && !used[sheet.Path{Part: path.Part, Row: path.Row}] {
			delete(d.form, path)
		} else if namesRow(path) && f.isQuotedName(text) && f.File.Format != JSON {
			d.form[path] = text[1:]
		}
	}
}

// isName tells a row's name from a word for having none. A lone letter is a name.
func (g *glossary) isName(text string) bool {
	word := squash(text)
	return word == "n" || !isNothing(text) && g.values[flagSet][word] != "false"
}

// isQuotedName knows such a word behind the apostrophe with which export says that it is a name.
func (g *glossary) isQuotedName(text string) bool {
	return strings.HasPrefix(text, "'") && !g.isName(strings.TrimLeft(text, "'"))
}

func namesRow(path sheet.Path) bool {
	return path.Key == nameKey && path.Part != "" && path.Part != sheet.ExtrasPart
}

// problemsOf lists a draft's own problems and its sheet's, each with its place.
func (f *formMaker) problemsOf(d *draft, errs []sheet.FieldError) []error {
	if d.fault != nil { // The values have shifted, so their errors would mislead.
		return []error{f.File.atRecord(d.record, d.fault)}
	}
	problems := d.problems
	for _, e := range errs {
		if _, reported := d.from[e.Path]; !reported || d.form[e.Path] != "" || len(d.problems) == 0 {
			problems = append(problems, f.locate(d, e))
		}
	}
	return problems
}

// locate names the cell that a bad value is in, or would be in.
func (f *formMaker) locate(d *draft, e sheet.FieldError) error {
	if column, ok := d.from[e.Path]; ok {
		return f.File.atCell(d.record, column, e.Err)
	}
	if parts := f.hpByPart(d, e); parts != nil {
		return f.File.atRecord(d.record, problem.New("exchange.hp_by_part", f.File.namesOf(parts)))
	}
	for column, t := range f.Targets {
		if t.Use == AsField && t.Path == e.Path && f.File.Columns[column].section == d.section {
			return f.File.atCell(d.record, column, e.Err)
		}
	}
	if strings.TrimSpace(f.Fill[e.Path]) == "" && problem.Has(e.Err, "required") {
		return f.File.atRecord(d.record, problem.New("exchange.no_column", f.schema.Mention(e.Path)))
	}
	return f.File.atRecord(d.record, e.Located())
}

// isListed reports whether a row is an item of a JSON sheet's list, and so is no blank of a template.
func (f *formMaker) isListed(d *draft, path sheet.Path) bool {
	return f.File.Format == JSON && strings.HasPrefix(f.File.Columns[d.from[path]].Heading, f.schema.Part(path.Part).Key+" ")
}
