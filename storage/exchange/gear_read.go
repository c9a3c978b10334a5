package exchange

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/problem"
)

// GearImport is what a file holds for an armoury.
type GearImport struct {
	Gear []campaign.Gear
	// Problems hold back the whole import. Notes say what is left out.
	Problems, Notes []error
}

// ReadGear reads a table or JSON with one weapon, shield, ability or item a
// row. The ruleset is bound to the rulings.
func ReadGear(data []byte, rs engine.Ruleset, rulings engine.Rulings) (*GearImport, error) {
	r := &gearReader{gearWords: newGearWords(rs), rows: rulings.Rows(rs), file: new(File), titles: map[int]string{}}
	r.file.takeGrids = r.takeGrids
	err := r.file.read(data, Options{})
	switch {
	case problem.Has(err, "exchange.no_characters"):
		return nil, problem.New("armoury.no_table")
	case problem.Has(err, "exchange.too_many_characters"), r.file.Len() > campaign.MaxGear:
		return nil, problem.New("armoury.full", campaign.MaxGear)
	case err != nil:
		return nil, err
	}
	r.Notes = r.file.notes
	for _, c := range r.file.Columns {
		column := r.column(c.Heading)
		r.columns = append(r.columns, column)
		if !column.isKnown() && c.Sample != "" {
			r.Notes = append(r.Notes, problem.New("armoury.unused_column", shorten(c.Name())))
		}
	}
	seen := map[string]bool{}
	for i := range r.file.records {
		record := &r.file.records[i]
		g, sound := r.gearOf(record)
		switch {
		case !sound:
		case seen[g.Key()]:
			r.Problems = append(r.Problems, r.at(record, -1, problem.New("name_taken", g.Name())))
		default:
			seen[g.Key()] = true
			r.Gear = append(r.Gear, g)
		}
	}
	return &r.GearImport, nil
}

type gearReader struct {
	*gearWords
	GearImport
	rows    []engine.TableRow
	file    *File
	columns []gearColumn
	// titles holds, by section, the part that a table's title or worksheet names.
	titles map[int]string
}

// takeGrids reads each table of each grid, whichever way round it is.
func (r *gearReader) takeGrids(grids []*grid) error {
	for _, g := range grids {
		starts := r.headingRows(g)
		if starts == nil {
			turned := g.sideways()
			if turned != nil {
				g, starts = turned, r.headingRows(turned)
			}
		}
		if starts == nil && len(g.rows) > 0 {
			r.file.notes = append(r.file.notes, problem.New("armoury.unused_worksheet", g.name))
		}
		from := 0
		for i, start := range starts {
			to := len(g.rows)
			if i+1 < len(starts) {
				to = starts[i+1]
				if above := g.rows[to-1].filled(); len(above) == 1 && r.kinds[squash(above[0])] != "" {
					to--
				}
			}
			table := *g
			table.rows = g.rows[from:to]
			if err := r.takeTable(&table, start-from); err != nil {
				return err
			}
			from = to
		}
	}
	return nil
}

func (r *gearReader) takeTable(g *grid, start int) error {
	title := r.kinds[squash(g.name)]
	if start > 0 {
		title = cmp.Or(r.kinds[squash(g.rows[start-1].filled()[0])], title)
	}
	r.titles[len(r.file.Columns)] = title
	// With no tries left, it does not look for the headings of characters.
	t := &tableReader{file: r.file, grid: g, headings: headings{cells: g.rows[start].cells, index: start, height: 1}, tries: maxTables}
	return t.read()
}

// headingRows lists the rows that head a name and some other field, and hold no number.
func (r *gearReader) headingRows(g *grid) (starts []int) {
	for i, row := range g.rows {
		if len(starts) == maxTables || i > campaign.MaxGear+headingReach {
			break
		}
		if slices.ContainsFunc(row.cells, isNumber) {
			continue
		}
		named, others := false, 0
		for _, heading := range row.filled() {
			switch column := r.column(heading); {
			case column.isName():
				named = true
			case column.isKnown():
				others++
			}
		}
		// A row such as "Weapon, Rope" must not pass for headings further down.
		if named && others > 0 && (starts == nil || 2*others >= len(row.filled())) {
			starts = append(starts, i)
		}
	}
	return starts
}

// partOf is the part that a record names or, failing that, its table does, or
// else the first of those that have a field for the most of its values.
func (r *gearReader) partOf(record *record) (*engine.Part, error) {
	named, fits := r.titles[record.section], map[string]int{}
	for _, c := range record.cells {
		column := r.columns[c.column]
		kind := r.kinds[squash(c.text)]
		switch {
		case column.kind && kind != "":
			return r.schema.Part(kind), nil
		case column.kind && len(column.fields) == 0:
			return nil, r.at(record, c.column, engine.OneOf(shorten(c.text), r.partKeys()))
		case column.isName() && len(column.fields) == 1:
			for part := range column.fields {
				named = part
			}
		case !saysNothing(c.text):
			for part := range column.fields {
				fits[part]++
			}
		}
	}
	if named != "" {
		return r.schema.Part(named), nil
	}
	return slices.MaxFunc(r.gearParts, func(a, b *engine.Part) int { return fits[a.Column] - fits[b.Column] }), nil
}

func saysNothing(text string) bool { return text == "0" || isNothing(text) }

func (r *gearReader) gearOf(record *record) (_ campaign.Gear, sound bool) {
	before := len(r.Problems)
	fail := func(column int, err error) { r.Problems = append(r.Problems, r.at(record, column, err)) }
	if record.fault != nil {
		fail(-1, record.fault)
		return campaign.Gear{}, false
	}
	part, err := r.partOf(record)
	if err != nil {
		r.Problems = append(r.Problems, err)
		return campaign.Gear{}, false
	}
	for _, note := range record.notes {
		r.Notes = append(r.Notes, r.at(record, -1, note))
	}
	g := campaign.Gear{Part: part.Column, Values: map[string]string{}, Resource: map[string]string{}}
	from := map[[2]string]int{}
	for _, c := range record.cells {
		column := r.columns[c.column]
		owner, values := part.Column, g.Values
		if _, ofResource := column.fields[engine.ResourcesPart]; ofResource {
			owner, values = engine.ResourcesPart, g.Resource
		}
		f, has := column.fields[owner]
		if column.kind && r.kinds[squash(c.text)] != "" || !column.isKnown() || !has && saysNothing(c.text) {
			continue
		}
		if !has {
			r.Notes = append(r.Notes, r.at(record, c.column, problem.New("armoury.unused_value")))
			continue
		}
		text, err := r.gearValue(f, c)
		if old := values[f.Key]; old != "" && text != "" && old != text {
			err = problem.New("exchange.given_twice", r.file.Columns[from[[2]string{owner, f.Key}]].Name(), shorten(old), shorten(text))
		}
		if err != nil {
			fail(c.column, err)
			continue
		}
		values[f.Key] = cmp.Or(text, values[f.Key])
		from[[2]string{owner, f.Key}] = c.column
	}
	if g.Name() == "" {
		fail(-1, problem.New("armoury.no_name"))
		return g, false
	}
	sheet, errs := g.Alone(r.schema, r.rows)
	for _, e := range errs {
		if column, given := from[[2]string{e.Path.Part, e.Path.Key}]; given {
			fail(column, e.Err)
		} else {
			fail(-1, problem.At(e.Err, "at_field", e.Path.Key))
		}
	}
	if len(r.Problems) > before {
		return g, false
	}
	return campaign.GearOf(r.schema, sheet, part, 0), true
}

func (r *gearReader) gearValue(f engine.Field, c cell) (string, error) {
	switch {
	case c.fault != nil:
		return "", c.fault
	case f.Kind == engine.FlagField && strings.EqualFold(c.text, "x"):
		return "true", nil
	case f.Rare && isNothing(c.text):
		return "", nil
	}
	return r.value(f, c.text, r.rows)
}

// at names an error's place: a cell or, with a column of -1, a whole record.
func (r *gearReader) at(record *record, column int, err error) error {
	switch {
	case r.file.labelled != nil && column >= 0:
		return problem.At(problem.At(err, "at_key", r.file.Columns[column].Heading), "at_item", record.number)
	case r.file.labelled != nil:
		return problem.At(err, "at_item", record.number)
	case column >= 0:
		return r.file.atCell(record, column, err)
	}
	return r.file.atRecord(record, err)
}
