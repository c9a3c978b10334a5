package campaign

import (
	"maps"
	"slices"
	"strconv"

	"riposte/engine/sheet"
)

// layout is a sheet as text, in rows, by a part's Column. The sheet's own
// values are the one row of the part "".
type layout map[string][]row

// row is known by its name, numbered if an earlier one has the same.
type row struct {
	id     string
	values map[string]string
}

func layOut(schema *sheet.Schema, sheet sheet.Sheet) layout {
	form, l := schema.Form(sheet), layout{}
	for _, part := range partsOf(schema) {
		taken := names{}
		for i := range part.Len(&sheet) {
			r := row{values: make(map[string]string, len(part.Fields))}
			for _, f := range part.Fields {
				r.values[f.Key] = form[part.Path(i, f.Key)]
			}
			if part.Column != "" {
				r.id = r.values[nameKey]
			}
			for n := 2; taken[r.id]; n++ {
				r.id = r.values[nameKey] + " (" + strconv.Itoa(n) + ")"
			}
			taken[r.id] = true
			l[part.Column] = append(l[part.Column], r)
		}
	}
	return l
}

// partsOf lists the sheet's own fields as a part, and then its other parts.
func partsOf(schema *sheet.Schema) []sheet.Part {
	own := sheet.Part{Most: 1, Fields: schema.Fields, Len: func(*sheet.Sheet) int { return 1 }}
	return append([]sheet.Part{own}, schema.Parts...)
}

// fieldAt describes a slot's value, and gives its path in the row with this index.
func fieldAt(schema *sheet.Schema, slot Slot, index int) (sheet.Field, sheet.Path) {
	path := sheet.Path{Key: slot.Key}
	if part := schema.Part(slot.Part); part != nil {
		path = part.Path(index, slot.Key)
	}
	field, _ := schema.Field(path)
	return field, path
}

func (l layout) form(schema *sheet.Schema) sheet.Form {
	form := sheet.Form{}
	for _, part := range partsOf(schema) {
		for i, r := range l[part.Column] {
			for key, text := range r.values {
				form[part.Path(i, key)] = text
			}
		}
	}
	return form
}

// index finds a slot's row, or returns -1.
func (l layout) index(slot Slot) int {
	return slices.IndexFunc(l[slot.Part], func(r row) bool { return r.id == slot.Row })
}

// value returns what a slot holds, if the sheet has it.
func (l layout) value(slot Slot) (text string, found bool) {
	if i := l.index(slot); i >= 0 {
		text, found = l[slot.Part][i].values[slot.Key]
	}
	return text, found
}

// followResources makes whatever uses a resource call it by its new name.
func (l layout) followResources(schema *sheet.Schema, renamed map[string]string) {
	for _, part := range schema.Parts {
		for _, f := range part.Fields {
			for _, r := range l[part.Column] {
				if name, found := renamed[r.values[f.Key]]; found && f.NamesResource {
					r.values[f.Key] = name
				}
			}
		}
	}
}

// sameValues reports whether two lists of rows hold the same.
func sameValues(a, b []row) bool {
	return slices.EqualFunc(a, b, func(x, y row) bool { return maps.Equal(x.values, y.values) })
}

// pair returns, for each row of before, its index in after, or -1 if it is
// gone. A row keeps its name, or else all but one of its other settings; wear
// does not count. If loosely is set, to keep its place is enough too.
func pair(part sheet.Part, before, after []row, loosely bool) []int {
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
	match := func(fits func(i, j int) bool) {
		for i := range before {
			for j := 0; j < len(after) && pairs[i] < 0; j++ {
				if !taken[j] && fits(i, j) {
					pairs[i], taken[j] = j, true
				}
			}
		}
	}
	apart := func(i, j int) int { return settingsApart(part, before[i], after[j]) }
	match(func(i, j int) bool { return i == j && apart(i, j) == 0 })
	match(func(i, j int) bool { return apart(i, j) == 0 })
	match(func(i, j int) bool { return i == j && (loosely || apart(i, j) == 1) })
	return pairs
}

func settingsApart(part sheet.Part, a, b row) (count int) {
	for i := range part.Fields {
		if f := &part.Fields[i]; f.Key != nameKey && !f.Carried && a.values[f.Key] != b.values[f.Key] {
			count++
		}
	}
	return count
}
