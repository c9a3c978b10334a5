package exchange

import "riposte/engine/sheet"

// item is a labelled value, as the online tables have them.
type item struct {
	// group is the box or the part that it stands in.
	group, label, text string
	// most is a gauge's maximum, if it has one.
	most        string
	gauge, long bool
}

// items lists a sheet's values but its name. Empty ones are left out.
func (x *exporter) items(sh sheet.Sheet) (all []item) {
	if sh.Stats == nil { // It is a bare token.
		return nil
	}
	form, named := x.schema.Form(sh), x.underOwnNames(sh.Extras)
	refills, _ := x.schema.Field(resourcePath(1, "refills"))
	for _, path := range x.schema.Paths(sh) {
		f, _ := x.schema.Field(path)
		it := item{group: x.Printer.T("group." + f.Group), label: x.heading(path), text: x.cellText(path, f, form[path]), long: f.Kind == sheet.LongTextField}
		if path.Part != "" {
			it.group = x.Printer.T("part." + path.Part)
		}
		switch most, isGauge := maximumOf(x.schema, path); {
		case path == sheet.Path{Key: nameKey}, it.text == "", f.Kind == sheet.EffectsField, form[path] == "false" && f.Kind == sheet.FlagField:
			continue
		case path.Part == sheet.ResourcesPart && x.asGauge(form, path.Row):
			if !gaugeItem(&it, form, path, refills) {
				continue
			}
		case path.Part == sheet.ExtrasPart && named:
			if it.label = sh.Extras[path.Row-1].Name; path.Key == nameKey {
				continue
			}
		case path.Part != "":
		case isGauge:
			it.most, it.gauge = form[most], true
		case f.DefaultFrom != "" && it.text != "0": // Its gauge has it, but a maximum of 0 is none to CCFOLIA.
			continue
		}
		all = append(all, it)
	}
	return all
}

// takeLast removes a sheet's last extra field if it has this name, and a text that fits, which it returns.
func takeLast(sheet *sheet.Sheet, name string, fits func(string) bool) string {
	last := len(sheet.Extras) - 1
	if last < 0 {
		return ""
	}
	extra := sheet.Extras[last]
	if extra.Name != name || extra.Value == "" || fits != nil && !fits(extra.Value) {
		return ""
	}
	sheet.Extras = sheet.Extras[:last]
	return extra.Value
}
