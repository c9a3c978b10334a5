package exchange

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/sheet"
)

// Use says what is done with a column.
type Use int

// The uses of a column.
const (
	AsExtra Use = iota
	AsField
	Ignored
	// AsResource makes a resource of the column's name, or an extra field of a cell that holds no count.
	AsResource
	// AsNewField adds a field to the campaign's game, and fills it.
	AsNewField
	// asKind says which part a piece of gear belongs to.
	asKind
	// asPrice and asCount say what it costs, and for how many.
	asPrice
	asCount
)

// Target is how a column is read.
type Target struct {
	Use Use
	// Path is set for AsField.
	Path sheet.Path
	// loose marks a column that was recognised by a synonym.
	loose bool
	// whole marks an initiative that has Dexterity's bonus in it.
	whole bool
	// inBlock marks a creature's value that is Ignored because only its stat block can hold it.
	inBlock bool
}

// targetsOf reads a row of headings.
func (g *glossary) targetsOf(headings []string) []Target {
	m := mapper{meanings: make([][]meaning, len(headings)), taken: map[sheet.Path]bool{}, fromZero: map[*partTerms]bool{}}
	for i, heading := range headings {
		m.meanings[i] = g.meanings(heading)
		for _, found := range m.meanings[i] {
			if found.part == nil || found.bare {
				continue
			}
			// Programs may count a part's rows from 0.
			m.fromZero[found.part] = m.fromZero[found.part] || found.row == 0
		}
	}
	targets := make([]Target, len(headings))
	for i := range headings {
		if found, ok := m.choose(m.meanings[i]); ok {
			targets[i] = m.place(found)
			targets[i].whole = g.isWholeInitiative(targets[i], headings[i])
		}
	}
	g.giveWay(headings, targets)
	if len(headings) > 1 && !m.taken[namePath] {
		nameByPeople(headings, targets)
	}
	// 耐久力 is a game's Constitution, but the HP of a sheet that has no other word for them.
	if i := slices.IndexFunc(headings, namesHP); i >= 0 && targets[i].loose && len(headings) > 1 && !m.taken[hpPath] && !m.taken[maxHPPath] {
		targets[i] = Target{Use: AsField, Path: hpPath, loose: true}
	}
	return targets
}

// giveWay reads a weapon's "Type" as a field that it needs and has no other column for, where that
// is a word for it. The type of its damage keeps a heading that says so in full.
func (g *glossary) giveWay(headings []string, targets []Target) {
	for i, t := range targets {
		own, _ := g.schema.Field(t.Path)
		if t.Use != AsField || !own.Yields || t.Path.Part == "" {
			continue
		}
		inFull := slices.ContainsFunc(inEachLanguage(func(p *locale.Printer) string { return p.Field(g.schema, t.Path) }),
			func(label string) bool { return strings.Contains(squash(headings[i]), label) })
		for _, f := range g.schema.Part(t.Path.Part).Fields {
			path := sheet.Path{Part: t.Path.Part, Row: t.Path.Row, Key: f.Key}
			if !inFull && f.Required && slices.Contains(g.words.Fields[path.Part+"."+f.Key], own.Key) && !fieldsIn(targets)[path] {
				targets[i] = Target{Use: AsField, Path: path, loose: true}
			}
		}
	}
}

var namePath = sheet.Path{Key: nameKey}

// nameByPeople takes a heading such as "Players" for the name. Beside a column
// of names, it would say who plays them.
func nameByPeople(headings []string, targets []Target) {
	for i, heading := range headings {
		if targets[i].Use == AsExtra && slices.Contains(words().People, squash(heading)) {
			targets[i] = Target{Use: AsField, Path: namePath, loose: true}
			return
		}
	}
}

// mapper places headings from left to right, since one may lean on those before it.
type mapper struct {
	meanings [][]meaning
	taken    map[sheet.Path]bool
	// fromZero has each part that a heading names, and says if its rows count from 0.
	fromZero map[*partTerms]bool
	// open is the part's row that the latest recognised heading was in.
	open sheet.Path
}

func (m *mapper) choose(found []meaning) (meaning, bool) {
	if i := slices.IndexFunc(found, m.continues); i >= 0 {
		return found[i], true
	}
	if len(found) > 0 && !found[0].bare {
		return found[0], true
	}
	// Away from its part, a bare heading must be a label, of a part that is there.
	found = slices.DeleteFunc(slices.Clone(found), func(f meaning) bool {
		_, there := m.fromZero[f.part]
		return f.loose || !there
	})
	if len(found) != 1 {
		return meaning{}, false
	}
	return found[0], true
}

// continues reports whether a bare heading belongs to the part on its left.
func (m *mapper) continues(f meaning) bool {
	again := m.taken[sheet.Path{Part: m.open.Part, Row: m.open.Row, Key: f.key}]
	return f.bare && f.part.Column == m.open.Part && (!f.loose || !again || f.row >= 0)
}

func (m *mapper) place(found meaning) Target {
	path := sheet.Path{Key: found.key}
	switch part := found.part; {
	case part == nil:
	case part.Most == 1:
		path.Part = part.Column
	case found.row >= 0:
		path.Part, path.Row = part.Column, found.row
		if m.fromZero[part] {
			path.Row++
		}
	default: // Headings that repeat with no number are the part's next row.
		path.Part, path.Row = part.Column, 1
		if m.open.Part == part.Column {
			path.Row = m.open.Row
		}
		for m.taken[path] && path.Row <= part.Most {
			path.Row++
		}
	}
	if part := found.part; part != nil && part.Most > 1 && (path.Row < 1 || path.Row > part.Most) {
		return Target{}
	}
	m.taken[path], m.open = true, path
	return Target{Use: AsField, Path: path, loose: found.loose}
}

// fieldsIn returns the distinct fields among some targets.
func fieldsIn(targets []Target) map[sheet.Path]bool {
	paths := map[sheet.Path]bool{}
	for _, t := range targets {
		if t.Use == AsField {
			paths[t.Path] = true
		}
	}
	return paths
}

// characterScore counts the fields that a row names, in the system where that is most.
func characterScore(cells []string) (score int) {
	// Placing a part's headings is slow, so the first cells are enough to judge
	// by, and only a row that has a plain field is tried.
	const enough = 120
	cells = row{cells: cells}.filled()
	if cells = cells[:min(len(cells), enough)]; !slices.ContainsFunc(cells, isPlainField) {
		return 0
	}
	for _, g := range glossaries() {
		paths := fieldsIn(g.targetsOf(cells))
		if len(paths) >= 3 || len(paths) == 2 && paths[sheet.Path{Key: nameKey}] {
			score = max(score, len(paths))
		}
	}
	return score
}
