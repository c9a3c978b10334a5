package exchange

import (
	"io"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/assets"
	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// GearFormats lists the formats that an armoury can be written in.
func GearFormats() []Format { return []Format{XLSX, CSV, JSON} }

// ExampleGear returns what a system's armoury starts with, in the printer's
// language and for the table's dice. It leaves out what the rulings cannot make.
func ExampleGear(rs fight.Ruleset, rulings fight.Rulings, p *locale.Printer) (examples campaign.Armoury) {
	if presetter, has := rs.(fight.SupportsPresets); has {
		return presetGear(rs, presetter.Presets(p.T))
	}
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
			if mechanics, has := rs.(fight.SupportsMechanics); has {
				mechanics.Rescale(&sheet, rulings)
			}
			g = campaign.GearOf(schema, sheet, schema.Part(g.Part), 0)
			g.Example = true
			examples = append(examples, g)
		}
	}
	return examples
}

// presetGear is that of the preset that the game was made from, if any.
func presetGear(rs fight.Ruleset, presets []fight.GamePreset) (examples campaign.Armoury) {
	i := slices.IndexFunc(presets, func(p fight.GamePreset) bool { return p.Gear != nil && p.Underlies(rs.Game().Game) })
	if i < 0 {
		return nil
	}
	written, _ := fight.Rulings{Game: presets[i].Game}.Bind(rs) // A preset and its gear are sound.
	holder, _ := written.Schema().Read(presets[i].Gear, nil)
	for _, part := range campaign.GearParts(written.Schema()) {
		for row := range part.Len(&holder) {
			g := campaign.GearOf(written.Schema(), holder, part, row)
			if _, errs := g.Alone(rs.Schema(), nil); len(errs) == 0 {
				g.Example = true
				examples = append(examples, g)
			}
		}
	}
	return examples
}

// WriteGear writes an armoury, rather than the characters, so that importing it gives the same gear.
func (e Export) WriteGear(w io.Writer, format Format, gear campaign.Armoury) error {
	x := &exporter{Export: e, glossary: glossaryOf(e.Ruleset), rows: e.Rulings.Rows(e.Ruleset)}
	switch format {
	case JSON:
		return writeGearJSON(w, gear)
	case XLSX, CSV:
		return x.writeTable(w, format, x.gearTable(gear))
	}
	return valid.OneOf(format, GearFormats())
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
			object[sheet.ResourcesPart+"_"+key] = text
		}
		objects = append(objects, object)
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	return out.Encode(objects)
}

// gearTable lets parts share a column where their labels agree.
func (x *exporter) gearTable(gear campaign.Armoury) *table {
	words := newGearWords(x.Ruleset)
	t := &table{name: x.Printer.T("armoury.title"), headings: []string{x.Printer.T("armoury.kind")}, fields: []sheet.Field{{Kind: sheet.TextField}}, length: len(gear)}
	places := map[sheet.Path]int{}
	fields := map[string][]sheet.Field{}
	resources := x.schema.Part(sheet.ResourcesPart)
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
			if !slices.Contains(t.headings, heading) {
				t.headings, t.fields = append(t.headings, heading), append(t.fields, f)
			}
			places[sheet.Path{Part: part.Column, Key: f.Key}] = slices.Index(t.headings, heading)
		}
	}
	t.row = func(index int) []string {
		g, row := gear[index], make([]string, len(t.headings))
		row[0] = x.Printer.GearKind(g.Part)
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
