package exchange

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"github.com/xuri/excelize/v2"

	"riposte/assets"
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/campaign"
)

// GearFormats lists the formats that an armoury can be written in.
func GearFormats() []Format { return []Format{XLSX, CSV, JSON} }

// ExampleGear returns what a system's armoury starts with, in the printer's
// language. It leaves out what the rulings cannot make.
func ExampleGear(rs engine.Ruleset, rulings engine.Rulings, p *locale.Printer) (examples campaign.Armoury) {
	data, err := assets.SystemData(rs.Key(), "armoury.json")
	var all []campaign.Gear
	if err != nil || json.Unmarshal(data, &all) != nil { // A system need not have any.
		return nil
	}
	schema, rows := rs.Schema(), rulings.Rows(rs)
	for _, g := range all {
		for key, text := range g.Values {
			if p.Has(text) {
				g.Values[key] = p.T(text)
			}
		}
		sheet, errs := g.Alone(schema, rows)
		if len(errs) == 0 {
			g = campaign.GearOf(schema, sheet, schema.Part(g.Part), 0)
			g.Example = true
			examples = append(examples, g)
		}
	}
	return examples
}

// WriteGear writes an armoury, rather than the characters, so that ReadGear gives the same gear.
func (e Export) WriteGear(w io.Writer, format Format, gear campaign.Armoury) error {
	x := &exporter{Export: e, glossary: glossaryOf(e.Ruleset), rows: e.Rulings.Rows(e.Ruleset)}
	switch format {
	case JSON:
		return writeGearJSON(w, gear)
	case XLSX:
		return x.writeGearWorkbook(w, x.gearTable(gear))
	case CSV:
		table := x.gearTable(gear)
		for _, row := range table {
			for i, text := range row {
				if !isNumber(text) {
					row[i] = guard(text)
				}
			}
		}
		out, err := x.newDelimited(w, format)
		return cmp.Or(err, out.WriteAll(table))
	}
	return engine.OneOf(format, GearFormats())
}

func writeGearJSON(w io.Writer, gear campaign.Armoury) error {
	objects := []map[string]string{}
	for _, g := range gear {
		object := map[string]string{kindKey: g.Part}
		for key, text := range g.Values {
			if key == kindKey {
				key = g.Part + "_" + key
			}
			object[key] = text
		}
		for key, text := range g.Resource {
			object[engine.ResourcesPart+"_"+key] = text
		}
		objects = append(objects, object)
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(objects)
}

// gearTable has the headings first. Parts share a column where their labels agree.
func (x *exporter) gearTable(gear campaign.Armoury) [][]string {
	words := newGearWords(x.Ruleset)
	headings, places := []string{x.Printer.T("armoury.kind")}, map[engine.Path]int{}
	fields := map[string][]engine.Field{}
	resources := x.schema.Part(engine.ResourcesPart)
	for _, part := range append(slices.Clone(words.gearParts), resources) {
		fields[part.Column] = campaign.GearFields(part)
		if part == resources {
			fields[part.Column] = part.Fields[1:] // Its name is what the gear uses.
		}
		for _, f := range fields[part.Column] {
			path := part.Path(0, f.Key)
			heading := x.Printer.FullField(x.schema, path)
			if part == resources {
				heading = strings.Join(strings.Fields(x.Printer.T("column.resource", "", heading)), " ")
			}
			if read := words.column(heading); read.kind || read.fields[part.Column].Key != f.Key {
				heading = part.Column + "_" + f.Key
			}
			if !slices.Contains(headings, heading) {
				headings = append(headings, heading)
			}
			places[engine.Path{Part: part.Column, Key: f.Key}] = slices.Index(headings, heading)
		}
	}
	table := [][]string{headings}
	for _, g := range gear {
		row := make([]string, len(headings))
		row[0] = x.Printer.GearKind(g.Part)
		for part, values := range map[string]map[string]string{g.Part: g.Values, engine.ResourcesPart: g.Resource} {
			for _, f := range fields[part] {
				if values[f.Key] != "" {
					row[places[engine.Path{Part: part, Key: f.Key}]] = x.shown(f, values[f.Key])
				}
			}
		}
		table = append(table, row)
	}
	return table
}

func (x *exporter) writeGearWorkbook(w io.Writer, table [][]string) error {
	book, name := excelize.NewFile(), x.Printer.T("armoury.title")
	defer book.Close()
	err := cmp.Or(book.SetSheetName(book.GetSheetName(0), name), book.SetColWidth(name, "A", columnLetters(len(table[0])), 20))
	for i, row := range table {
		values := make([]any, len(row))
		for column, text := range row {
			n, notWhole := strconv.Atoi(text)
			if notWhole == nil && strconv.Itoa(n) == text && len(text) < 10 {
				values[column] = n
			} else if text != "" {
				values[column] = text // A text cell is never run as a formula.
			}
		}
		err = cmp.Or(err, book.SetSheetRow(name, "A"+strconv.Itoa(i+1), &values))
	}
	if err != nil {
		return err
	}
	return book.Write(w)
}
