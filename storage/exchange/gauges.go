package exchange

import (
	"slices"

	"riposte/engine/sheet"
)

func resourcePath(row int, key string) sheet.Path {
	return sheet.Path{Part: sheet.ResourcesPart, Row: row, Key: key}
}

// putResource reads a cell as the resource that its column names. It returns
// false if no resource can be made of it, as of "2.5" or "plenty".
func (f *formMaker) putResource(d *draft, c cell) bool {
	if c.most == "" {
		c.text, c.most = splitGauge(c.text)
	}
	name := f.File.Columns[c.column].Name()
	row := f.resourceRow(d, name)
	if c.fault != nil || row == 0 || !f.holdsResource(name, c) {
		return false
	}
	for key, text := range map[string]string{nameKey: name, "value": c.text, "max": c.most} {
		if path := resourcePath(row, key); text != "" {
			d.form[path], d.from[path] = text, c.column
		}
	}
	return true
}

// resourceRow returns the row that other columns have begun under this name, or
// else the first free one. It is 0 if the name has its value or the sheet is full.
func (f *formMaker) resourceRow(d *draft, name string) (free int) {
	for row := f.schema.Part(sheet.ResourcesPart).Most; row > 0; row-- {
		switch held := d.form[resourcePath(row, nameKey)]; {
		case held == name && d.form[resourcePath(row, "value")] == "":
			return row
		case held == name:
			return 0
		case held == "":
			free = row
		}
	}
	return free
}

// holdsResource asks the schema whether it takes a gauge's name and numbers.
func (f *formMaker) holdsResource(name string, c cell) bool {
	form := sheet.Form{resourcePath(1, nameKey): name, resourcePath(1, "value"): c.text, resourcePath(1, "max"): c.most}
	_, errs := f.schema.Build(form, f.rows)
	return !slices.ContainsFunc(errs, func(e sheet.FieldError) bool { return e.Path.Part == sheet.ResourcesPart })
}

// asGauge reports whether a resource can go out as a gauge of its own name, and be read back.
func (x *exporter) asGauge(form sheet.Form, row int) bool {
	name := form[resourcePath(row, nameKey)]
	_, regrouped := underGroup(x.Printer.T("part."+sheet.ResourcesPart), name)
	return x.isFree(name) && !regrouped && form[resourcePath(row, "max")] != "0"
}

// gaugeItem turns one value of such a resource into an item, and reports whether
// it is needed. The name is repeated only to say whose other values follow.
func gaugeItem(it *item, form sheet.Form, path sheet.Path, refills sheet.Field) bool {
	switch path.Key {
	case "value":
		it.label, it.most, it.gauge = form[resourcePath(path.Row, nameKey)], form[resourcePath(path.Row, "max")], true
		return true
	case "max":
		return false
	}
	when := form[resourcePath(path.Row, refills.Key)]
	return when != "" && when != refills.Default || form[resourcePath(path.Row, "item")] == "true"
}
