package exchange

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// NewGearImport returns the import, into an armoury, of a file that was read with Options.GearOf.
func NewGearImport(f *File, into campaign.Armoury, roster *campaign.Roster, rulings fight.Rulings) *Import {
	im := &Import{File: f, OnClash: Update, Choices: map[int]Action{}, armoury: into, roster: roster, rulings: rulings, rows: rulings.Rows(roster.Ruleset())}
	var headings []string
	for _, c := range f.Columns {
		column, target := f.gear.column(c.Heading), Target{Use: Ignored}
		if column.kind {
			target.Use = asKind
		}
		for _, part := range slices.Backward(f.gear.parts) {
			if field, has := column.fields[part.Column]; has {
				target = Target{Use: AsField, Path: part.Path(0, field.Key)}
			}
		}
		im.Targets, headings = append(im.Targets, target), append(headings, c.Heading)
	}
	f.gear.giveWay(headings, im.Targets)
	return im
}

// gearJudge reads each record as a sheet that has one row of one part.
type gearJudge struct {
	*judge
	columns []gearColumn
	formers map[*sheet.Part]*former
	held    map[string]campaign.Gear
}

func newGearJudge(j *judge) *gearJudge {
	g := &gearJudge{judge: j, formers: map[*sheet.Part]*former{}, held: map[string]campaign.Gear{}}
	for _, gear := range j.armoury {
		g.held[gear.Key()], j.taken[sameName(gear.Name())] = gear, 1
	}
	for _, c := range j.File.Columns {
		g.columns = append(g.columns, j.File.gear.column(c.Heading))
	}
	// One column, such as the name's, serves every part that has a field for its heading.
	for _, part := range j.File.gear.gearParts {
		im := j.Clone(j.roster)
		for i, t := range im.Targets {
			field, has := g.columns[i].fields[part.Column]
			switch {
			case t.Use != AsField || t.Path.Part == part.Column || t.Path.Part == sheet.ResourcesPart:
			case has:
				im.Targets[i].Path = part.Path(0, field.Key)
			default:
				im.Targets[i] = Target{Use: Ignored}
			}
		}
		g.formers[part] = newFormer(im)
	}
	return g
}

// partOf is the part that a record names or, failing that, its table does, or else
// the first of those that have a field for the most of its values. It also returns those values.
func (g *gearJudge) partOf(r *record) (part *sheet.Part, values []cell, err error) {
	words := g.File.gear
	stated, named, fits := "", cmp.Or(words.kinds[squash(r.title)], words.kinds[squash(r.source)]), map[string]int{}
	for _, c := range r.cells {
		column := g.columns[c.column]
		switch kind := words.kinds[squash(c.text)]; {
		case column.kind && kind != "":
			stated = kind
			continue
		case g.Targets[c.column].Use == asKind:
			err = g.File.atCell(r, c.column, valid.OneOf(shorten(c.text), words.partKeys()))
		case column.isName() && len(column.fields) == 1:
			named = slices.Collect(maps.Keys(column.fields))[0]
		case isNothing(c.text) && !column.isName():
			continue
		case c.text != "0":
			for key := range column.fields {
				fits[key]++
			}
		}
		values = append(values, c)
	}
	best := slices.MaxFunc(words.gearParts, func(a, b *sheet.Part) int { return fits[a.Column] - fits[b.Column] })
	return words.schema.Part(cmp.Or(stated, named, best.Column)), values, err
}

func (g *gearJudge) entry(index int) Entry {
	r := g.File.records[index]
	part, values, unknown := g.partOf(&r)
	r.cells = values
	f := g.formers[part]
	d := f.draftOf(&r)
	e := Entry{Action: cmp.Or(g.Choices[index], Add), Gear: campaign.Gear{Part: part.Column, Values: map[string]string{}, Resource: map[string]string{}}}
	for path, text := range d.form {
		switch path.Part {
		case part.Column:
			e.Gear.Values[path.Key] = text
		case sheet.ResourcesPart:
			e.Gear.Resource[path.Key] = text
		}
	}
	unused := func(c cell) bool {
		return f.Targets[c.column].Use == Ignored && g.Targets[c.column].Use == AsField && c.text != "0"
	}
	g.note(d.notes...)
	for _, c := range append(slices.DeleteFunc(slices.Clone(values), func(c cell) bool { return !unused(c) }), d.remarks...) {
		g.note(g.File.atCell(&r, c.column, problem.New("armoury.unused_value", shorten(c.text))))
	}
	sheet, errs := e.Gear.Alone(g.schema, g.rows)
	switch e.Name = e.Gear.Name(); {
	case unknown != nil:
		e.Problems = []error{unknown}
	case e.Name == "":
		e.Problems = []error{g.File.atRecord(&r, problem.New("armoury.no_name"))}
	case g.seen[e.Gear.Key()]:
		e.Problems = []error{g.File.atRecord(&r, problem.New("name_taken", e.Name))}
	default:
		e.Problems = f.problemsOf(d, errs)
	}
	if len(e.Problems) == 0 {
		e.Gear = campaign.GearOf(g.schema, sheet, part, 0)
		g.match(&e, sheet, cmp.Or(g.Choices[index], g.OnClash))
	}
	return e
}

func (g *gearJudge) match(e *Entry, sheet sheet.Sheet, onClash Action) {
	key := e.Gear.Key()
	g.seen[key], g.taken[sameName(e.Name)] = true, 1
	if old, held := g.held[key]; held {
		before, _ := old.Alone(g.schema, g.rows)
		e.Action, e.Match, e.Changes, e.Same = onClash, key, g.schema.Diff(before, sheet), old.Same(e.Gear)
	}
}

func putGear(r *campaign.Roster, into campaign.Armoury, entries []Entry) error {
	var all []campaign.Gear
	for i := range entries {
		gear := entries[i].Gear
		gear.Values = maps.Clone(gear.Values)
		gear.Values[nameKey] = entries[i].Name // One that is kept beside a namesake has a number.
		all = append(all, gear)
	}
	return r.SetArmoury(into.With(all...))
}
