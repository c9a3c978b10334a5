package exchange

import (
	"slices"

	"riposte/engine/sheet"
)

// complete gives a form what its record lacks: from the character that it
// updates, who may be nil, then from a maximum, then from Fill.
func (f *formMaker) complete(d *draft, old *sheet.Sheet) sheet.Form {
	form, given := d.form, f.given[d.section]
	if old != nil {
		form = f.merged(d, old)
	}
	for path, text := range d.form {
		key := f.columns[d.from[path]].field.DefaultFrom
		current := sheet.Path{Part: path.Part, Row: path.Row, Key: key}
		if key != "" && path != hpDicePath && path.Part != sheet.ResourcesPart && form[current] == "" && !given[current] && f.File.Format != JSON {
			form[current] = text
		}
	}
	for path, text := range f.Fill {
		if field, _ := f.schema.Field(path); form[path] == "" && trim(text) != "" {
			read, err := f.value(field, trim(text), f.rows)
			if form[path] = read; err != nil {
				form[path] = text
			}
		}
	}
	f.takeOutDexterity(d, form)
	if d.block != nil {
		f.putReading(form, d.block)
	}
	return form
}

// merged keeps what the file has no column for. A part with any column is
// taken whole from the file, but keeps the other values of rows of the same name.
func (f *formMaker) merged(d *draft, old *sheet.Sheet) sheet.Form {
	given, before := f.given[d.section], f.schema.Form(*old)
	form, rowsByName, lastRow := sheet.Form{}, map[sheet.Path]int{}, map[string]int{}
	for path, text := range d.form {
		if form[path] = text; path.Part != "" && path.Key == nameKey {
			rowsByName[sheet.Path{Part: path.Part, Key: text}] = path.Row
		}
		lastRow[path.Part] = max(lastRow[path.Part], path.Row)
	}
	for path, text := range before {
		name := before[sheet.Path{Part: path.Part, Row: path.Row, Key: nameKey}]
		row, named := rowsByName[sheet.Path{Part: path.Part, Key: name}]
		switch {
		case path.Part == sheet.ExtrasPart:
			if named || given[extraNamed(name)] || given[sheet.Path{Part: path.Part}] {
				continue
			}
			path.Row += lastRow[path.Part]
		case path.Part == sheet.ResourcesPart && !given[sheet.Path{Part: path.Part}]: // Gauges change only those that they name.
			path.Row += lastRow[path.Part]
			if named {
				path.Row = row
			}
		case path.Part != "" && given[sheet.Path{Part: path.Part}]:
			if path.Row = row; !named {
				continue
			}
		}
		if _, set := form[path]; !set && (!given[path] || path.Part == sheet.ExtrasPart) {
			form[path] = text
		}
	}
	return form
}

// keepOrder puts extra fields back where they stood, and new ones after them.
func keepOrder(extras, old []sheet.Extra) {
	place := func(e sheet.Extra) int {
		if i := slices.IndexFunc(old, func(o sheet.Extra) bool { return o == e }); i >= 0 {
			return i
		}
		if i := slices.IndexFunc(old, func(o sheet.Extra) bool { return o.Name == e.Name }); i >= 0 {
			return i
		}
		return len(old)
	}
	slices.SortStableFunc(extras, func(a, b sheet.Extra) int { return place(a) - place(b) })
}
