package sheet

import (
	"slices"
	"strconv"
)

// KeptKey is no field: its Change says "true" or "false" of having the row at all.
const KeptKey = "kept"

// row is a part's values as text. It is known by its name, numbered if an earlier one has the same.
type row struct {
	id     string
	values map[string]string
}

// layout lists the sheet's own fields as a part of one row, and then its other parts.
func (s *Schema) layout() []Part {
	return append([]Part{{Most: 1, Fields: s.Fields, Len: func(*Sheet) int { return 1 }}}, s.Parts...)
}

func (p *Part) rows(sheet *Sheet) (rows []row) {
	taken := map[string]bool{}
	for i := range p.Len(sheet) {
		r := row{values: make(map[string]string, len(p.Fields))}
		for _, f := range p.Fields {
			r.values[f.Key] = f.get(sheet, i)
		}
		name := r.values[nameKey]
		switch p.Column {
		case ResistsPart:
			name = r.values["type"]
		case "":
			name = ""
		}
		r.id = name
		for n := 2; taken[r.id]; n++ {
			r.id = name + " (" + strconv.Itoa(n) + ")"
		}
		rows, taken[r.id] = append(rows, r), true
	}
	return rows
}

func (p *Part) fill(form Form, rows []row) {
	for i, r := range rows {
		for key, text := range r.values {
			form[p.Path(i, key)] = text
		}
	}
}

// buildMixed makes a sheet of the rows of two. It keeps their choices even if the campaign's tables have lost them.
func (s *Schema) buildMixed(form Form, a, b Sheet) (_ Sheet, valid bool) {
	sheet, errs := s.Build(form, append(s.RowsUsed(a), s.RowsUsed(b)...))
	return sheet, len(errs) == 0 && !slices.ContainsFunc(s.Parts, func(p Part) bool { return p.Len(&sheet) > p.Most })
}

// counted reports whether it is a resource that never refills, of which to lack the row is to have none.
func (r row) counted() bool { return r.values["refills"] == string(Never) }

// pair returns, for each row of before, its index in after, or -1 if it is gone. A row keeps its
// name, or else all but one of its other settings; wear does not count. Things and conditions go by name alone.
func (p *Part) pair(before, after []row) []int {
	byID := make(map[string]int, len(after))
	for j, r := range after {
		byID[r.id] = j
	}
	pairs, taken := make([]int, len(before)), make([]bool, len(after))
	for i, r := range before {
		pairs[i] = -1
		if j, found := byID[r.id]; found {
			pairs[i], taken[j] = j, true
		}
	}
	if p.Column == ConditionsPart {
		return pairs
	}
	match := func(fits func(i, j int) bool) {
		for i := range before {
			for j := 0; j < len(after) && pairs[i] < 0; j++ {
				if !taken[j] && !before[i].counted() && fits(i, j) {
					pairs[i], taken[j] = j, true
				}
			}
		}
	}
	apart := func(i, j int) int { return p.settingsApart(before[i], after[j]) }
	match(func(i, j int) bool { return i == j && apart(i, j) == 0 })
	match(func(i, j int) bool { return apart(i, j) == 0 })
	match(func(i, j int) bool { return i == j && apart(i, j) == 1 })
	return pairs
}

func (p *Part) settingsApart(a, b row) (count int) {
	for i := range p.Fields {
		if f := &p.Fields[i]; f.Key != nameKey && !f.Carried && a.values[f.Key] != b.values[f.Key] {
			count++
		}
	}
	return count
}

// Change is a value that differs between two sheets. Unlike a Difference, it follows a row that has moved.
type Change struct {
	// Part is a Part's Column, or empty; Row is then the row's name.
	Part, Row string
	Field     Field
	From, To  string
	// Path is where the value is, or the name of a row that is gained or was lost.
	Path Path
}

// Changes lists what has become of a sheet, in the schema's order. A thing that comes or goes is a count from or to 0.
func (s *Schema) Changes(from, to Sheet) (changes []Change) {
	for _, part := range s.layout() {
		whole := func(r row, index int, gained bool) {
			c := Change{part.Column, r.id, Field{Key: KeptKey, Kind: FlagField}, "true", "false", part.Path(index, part.Fields[0].Key)}
			if uses := r.values[usesKey]; part.Column == AbilitiesPart && (from.Resource(uses) == nil) != (to.Resource(uses) == nil) {
				return
			}
			if r.counted() {
				c.Path, c.From, c.To = part.Path(index, countKey), r.values[countKey], "0"
				c.Field, _ = s.Field(c.Path)
			}
			if gained {
				c.From, c.To = c.To, c.From
			}
			if c.From != c.To {
				changes = append(changes, c)
			}
		}
		before, after := part.rows(&from), part.rows(&to)
		pairs := part.pair(before, after)
		for i, j := range pairs {
			if j < 0 {
				whole(before[i], i, false)
				continue
			}
			for _, f := range part.Fields {
				if was, is := before[i].values[f.Key], after[j].values[f.Key]; was != is && f.Key != itemKey {
					changes = append(changes, Change{part.Column, after[j].id, f, was, is, part.Path(j, f.Key)})
				}
			}
		}
		for j, r := range after {
			if !slices.Contains(pairs, j) {
				whole(r, j, true)
			}
		}
	}
	return changes
}
