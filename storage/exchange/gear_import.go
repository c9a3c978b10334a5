package exchange

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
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
		target.Use = cmp.Or(column.lot, target.Use)
		for _, part := range slices.Backward(f.gear.parts) {
			if field, has := column.fields[part.Column]; has {
				target = Target{Use: AsField, Path: part.Path(0, field.Key)}
			}
		}
		im.Targets, headings = append(im.Targets, target), append(headings, c.Heading)
	}
	f.gear.giveWay(headings, im.Targets)
	// Where nothing is spent, a cost is in money.
	if !slices.ContainsFunc(im.Targets, func(t Target) bool { return t.Use == asPrice || t.Path.Key == "uses" }) {
		if i := slices.IndexFunc(im.Targets, func(t Target) bool { return t.Path.Key == "cost" }); i >= 0 {
			im.Targets[i] = Target{Use: asPrice, loose: true}
		}
	}
	return im
}

// gearJudge reads each record as a sheet that has one row of one part.
type gearJudge struct {
	*judge
	columns []gearColumn
	makers  map[*sheet.Part]*formMaker
	held    map[string]sheet.Thing
}

func newGearJudge(j *judge) *gearJudge {
	g := &gearJudge{judge: j, makers: map[*sheet.Part]*formMaker{}, held: map[string]sheet.Thing{}}
	for _, gear := range j.armoury {
		g.held[gear.Key()], j.taken[sameName(gear.Name)] = gear, 1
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
		g.makers[part] = newFormMaker(im)
	}
	return g
}

// partOf is the part that a record names or, failing that, its table does, or else
// the first of those that have a field for the most of its values. It also returns those values.
// Item is set if it is said to be one, or has only a name and a price.
func (g *gearJudge) partOf(r *record) (part *sheet.Part, values []cell, item bool, err error) {
	words := g.File.gear
	stated, named, fits := "", cmp.Or(words.kinds[squash(r.title)], words.kinds[squash(r.source)]), map[string]int{}
	item = slices.Contains(words.items, squash(r.title)) || slices.Contains(words.items, squash(r.source))
	for _, c := range r.cells {
		column := g.columns[c.column]
		switch kind := words.kinds[squash(c.text)]; {
		case column.kind && kind != "":
			stated, item = kind, slices.Contains(words.items, squash(c.text))
			continue
		case g.Targets[c.column].Use == asPrice || g.Targets[c.column].Use == asCount:
			continue
		case g.Targets[c.column].Use == asKind:
			err = g.File.atCell(r, c.column, valid.OneOf(shorten(c.text), words.partKeys()))
		case column.isName() && len(column.fields) == 1:
			named = slices.Collect(maps.Keys(column.fields))[0]
			item = item || stated == "" && slices.Contains(words.items, squash(g.File.Columns[c.column].Heading))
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
	if stated+named == "" && !slices.ContainsFunc(values, func(c cell) bool { return g.Targets[c.column].Use == AsField && !g.columns[c.column].isName() }) && g.has(asPrice) {
		named, item = sheet.AbilitiesPart, true
	}
	return words.schema.Part(cmp.Or(stated, named, best.Column)), values, item, err
}

func (g *gearJudge) has(use Use) bool {
	return slices.ContainsFunc(g.Targets, func(t Target) bool { return t.Use == use })
}

// coinWords are the units that a price may come with. Lesser coins are not converted.
var coinWords = regexp.MustCompile(`^[$€£¥]|(?i)\s*(coins?|gold|gp|g|po|pi[eè]ces?|円|[$€£])$`)

// lot reads a record's price or count. One that is no whole number is left out, with a note.
func (g *gearJudge) lot(r *record, use Use) int {
	for _, c := range r.cells {
		if g.Targets[c.column].Use != use || isNothing(c.text) {
			continue
		}
		if n, err := typed.Whole(coinWords.ReplaceAllString(typed.Narrow(c.text), "")); err == nil && n >= 0 && n <= sheet.MaxCount {
			return n
		}
		g.note(g.File.atCell(r, c.column, problem.New("armoury.unused_value", shorten(c.text))))
	}
	return 0
}

func (g *gearJudge) entry(index int) Entry {
	r := g.File.records[index]
	part, values, item, unknown := g.partOf(&r)
	price, count := g.lot(&r, asPrice), g.lot(&r, asCount)
	r.cells = values
	f := g.makers[part]
	d := f.draftOf(&r)
	e := Entry{Action: cmp.Or(g.Choices[index], Add), Gear: sheet.Thing{Part: part.Column, Values: map[string]string{}, Resource: map[string]string{}}}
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
	e.Gear.Name = e.Gear.Values[nameKey]
	tidy, errs := g.schema.Tidy(e.Gear, g.rows)
	if part.Column == sheet.AbilitiesPart && tidy.Values["uses"] == "" && (item || price > 0) {
		tidy = tidy.AsItem()
	}
	if tidy.Count > 0 {
		tidy.Price, tidy.Count = price, cmp.Or(count, tidy.Count)
	}
	e.Gear = tidy
	switch e.Name = e.Gear.Name; {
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
		g.match(&e, cmp.Or(g.Choices[index], g.OnClash))
	}
	return e
}

func (g *gearJudge) match(e *Entry, onClash Action) {
	key := e.Gear.Key()
	g.seen[key], g.taken[sameName(e.Name)] = true, 1
	if old, held := g.held[key]; held {
		if !g.has(asPrice) && e.Gear.Count > 0 && old.Price > 0 {
			e.Gear.Price, e.Gear.Count = old.Price, old.Count
		}
		before, _ := old.Alone(g.schema, g.rows)
		after, _ := e.Gear.Alone(g.schema, g.rows)
		e.Action, e.Match, e.Changes, e.Same = onClash, key, g.schema.Diff(before, after), old.Same(e.Gear)
	}
}

func putGear(r *campaign.Roster, into campaign.Armoury, entries []Entry) error {
	var all []sheet.Thing
	for i := range entries {
		gear := entries[i].Gear
		if name := entries[i].Name; name != gear.Name { // One that is kept beside a namesake has a number.
			gear = gear.Renamed(name)
		}
		all = append(all, gear)
	}
	return r.SetArmoury(into.With(all...))
}
