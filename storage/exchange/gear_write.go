package exchange

import (
	"io"
	"slices"
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// GearFormats lists the formats that an armoury can be written in.
func GearFormats() []Format { return []Format{XLSX, CSV, JSON} }

// WriteGear writes an armoury, rather than the characters, so that importing it gives the same gear.
func (e Export) WriteGear(w io.Writer, format Format, gear campaign.Armoury) error {
	x := &exporter{Export: e, glossary: glossaryOf(e.Ruleset), rows: e.Rulings.Rows(e.Ruleset)}
	switch format {
	case JSON:
		return writeGearJSON(w, newGearWords(e.Ruleset), gear)
	case XLSX, CSV:
		return x.writeTable(w, format, x.gearTable(gear))
	}
	return valid.OneOf(format, GearFormats())
}

func writeGearJSON(w io.Writer, words *gearWords, gear campaign.Armoury) error {
	objects := []map[string]string{}
	for _, g := range gear {
		object := map[string]string{kindKey: g.Part, nameKey: g.Name}
		if g.IsItem() {
			object[kindKey] = itemKind
		}
		for use, text := range lotOf(g) {
			object[words.lotHeading(use, lotWords[use][0])] = text
		}
		for key, text := range g.Values {
			if key == kindKey {
				key = g.Part + "_" + key
			}
			object[key] = text
		}
		for key, text := range g.Resource {
			object[sheet.ResourcesPart+"_"+key] = text
		}
		objects = append(objects, object)
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(objects)
}

// lotOf has a thing's price and count, where they say something.
func lotOf(g sheet.Thing) map[Use]string {
	lot := map[Use]string{}
	if g.Price > 0 {
		lot[asPrice] = strconv.Itoa(g.Price)
	}
	if g.Count > 1 {
		lot[asCount] = strconv.Itoa(g.Count)
	}
	return lot
}

// gearTable lets parts share a column where their labels agree.
func (x *exporter) gearTable(gear campaign.Armoury) *table {
	words := newGearWords(x.Ruleset)
	t := &table{name: x.Printer.T("armoury.title"), headings: []string{x.Printer.T("armoury.kind")}, fields: []sheet.Field{{Kind: sheet.TextField}}, length: len(gear)}
	places := map[sheet.Path]int{}
	fields := map[string][]sheet.Field{}
	resources := x.schema.Part(sheet.ResourcesPart)
	for _, part := range append(slices.Clone(words.gearParts), resources) {
		fields[part.Column] = part.GearFields()
		if part == resources {
			fields[part.Column] = part.Fields[1:] // Its name is what the gear uses.
		}
		for _, f := range fields[part.Column] {
			path := part.Path(0, f.Key)
			heading := x.Printer.FullField(x.schema, path)
			if part == resources {
				heading = typed.OneLine(x.Printer.T("column.resource", "", heading))
			}
			if read := words.column(heading); read.kind || read.fields[part.Column].Key != f.Key {
				heading = part.Column + "_" + f.Key
			}
			if !slices.Contains(t.headings, heading) {
				t.headings, t.fields = append(t.headings, heading), append(t.fields, f)
			}
			places[sheet.Path{Part: part.Column, Key: f.Key}] = slices.Index(t.headings, heading)
		}
	}
	lot := len(t.headings)
	t.headings = append(t.headings, words.lotHeading(asPrice, x.Printer.T("shop.price")), words.lotHeading(asCount, x.Printer.T("shop.count")))
	t.fields = append(t.fields, sheet.Field{Kind: sheet.WholeField}, sheet.Field{Kind: sheet.WholeField})
	t.row = func(index int) []string {
		g, row := gear[index], make([]string, len(t.headings))
		row[0], row[lot], row[lot+1] = x.Printer.ThingKind(g), lotOf(g)[asPrice], lotOf(g)[asCount]
		if g.Part == "" {
			g.Part, g.Values = sheet.AbilitiesPart, map[string]string{nameKey: g.Name}
		}
		for part, values := range map[string]map[string]string{g.Part: g.Values, sheet.ResourcesPart: g.Resource} {
			for _, f := range fields[part] {
				if path := (sheet.Path{Part: part, Key: f.Key}); values[f.Key] != "" {
					row[places[path]] = x.cellText(path, f, values[f.Key])
				}
			}
		}
		return row
	}
	return t
}
