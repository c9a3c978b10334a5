package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

const nameKey = "name"

// Gear is a weapon, a shield, an ability or an item that is on nobody's sheet:
// one row of a part, as new. It holds texts, as a Form does, so that it outlasts
// a change to the GM's game. Its maps are replaced, never changed.
type Gear struct {
	// Part is the part's Column, and Values is by its fields' keys.
	Part   string            `json:"part"`
	Values map[string]string `json:"values"`
	// Resource is the row, less its name, of the resource that it uses.
	Resource map[string]string `json:"resource,omitempty"`
	// Example marks one of ours that the GM has not edited.
	Example bool `json:"example,omitempty"`
}

// Name returns what it is called.
func (g Gear) Name() string { return g.Values[nameKey] }

// Key is equal for two that an armoury cannot both hold.
func (g Gear) Key() string {
	return g.Part + "/" + typed.Fold(strings.Join(strings.Fields(g.Name()), " "))
}

// Same reports whether two hold the same, be they examples or not.
func (g Gear) Same(o Gear) bool {
	return g.Part == o.Part && maps.Equal(g.Values, o.Values) && maps.Equal(g.Resource, o.Resource)
}

// GearParts lists the parts whose rows an armoury can hold.
func GearParts(schema *sheet.Schema) (parts []*sheet.Part) {
	for i := range schema.Parts {
		part := &schema.Parts[i]
		personal := slices.Contains([]string{sheet.ResourcesPart, sheet.ConditionsPart, sheet.ExtrasPart}, part.Column)
		if !personal && slices.ContainsFunc(part.Fields, func(f sheet.Field) bool { return f.Key == nameKey }) {
			parts = append(parts, part)
		}
	}
	return parts
}

// GearFields lists a part's fields, less those that say where a row is or how worn.
func GearFields(part *sheet.Part) []sheet.Field {
	return slices.DeleteFunc(slices.Clone(part.Fields), func(f sheet.Field) bool { return isWhereabouts(f) || isValueWhenNew(part, f) })
}

func isWhereabouts(f sheet.Field) bool {
	return f.Carried && (f.Kind == sheet.ChoiceField || f.Kind == sheet.FlagField)
}

func isValueWhenNew(part *sheet.Part, f sheet.Field) bool {
	return slices.ContainsFunc(part.Fields, func(worn sheet.Field) bool { return worn.Carried && worn.Key == f.DefaultFrom })
}

// GearOf returns a row of a sheet as it was when new, with the resource that it uses, full.
func GearOf(schema *sheet.Schema, sheet sheet.Sheet, part *sheet.Part, row int) Gear {
	form := schema.Form(sheet)
	g := Gear{Part: part.Column, Values: map[string]string{}}
	for _, f := range part.Fields {
		text := form[part.Path(row, f.Key)]
		switch {
		case text == "" || isWhereabouts(f):
		case isValueWhenNew(part, f):
			g.Values[f.DefaultFrom] = text
		default:
			g.Values[f.Key] = text
		}
		if f.NamesResource && text != "" {
			g.Resource = fullResource(schema, sheet, form, text)
		}
	}
	return g
}

func fullResource(schema *sheet.Schema, sh sheet.Sheet, form sheet.Form, name string) map[string]string {
	part := schema.Part(sheet.ResourcesPart)
	row := slices.IndexFunc(sh.Resources, func(r sheet.Resource) bool { return r.Name == name })
	if most := form[part.Path(row, "max")]; most != "" {
		return map[string]string{"max": most, "refills": form[part.Path(row, "refills")]}
	}
	return map[string]string{"value": form[part.Path(row, "value")]}
}

// Alone returns a sheet that holds nothing else, in the first row of its part.
// Rows are Rulings.Rows.
func (g Gear) Alone(schema *sheet.Schema, rows []sheet.TableRow) (sheet.Sheet, []sheet.FieldError) {
	form := sheet.Form{}
	for _, f := range schema.Fields {
		if f.Required {
			form[sheet.Path{Key: f.Key}] = append(slices.Clone(f.Choices(rows)), "1")[0]
		}
	}
	_, sheet, errs := g.Equip(schema, rows, form, 0)
	return sheet, errs
}

// Equip writes it in the row with this index of a sheet's form, and returns the
// new form and its sheet. A name that another row has gets a number, and the
// resource that it uses comes along unless the sheet has it.
func (g Gear) Equip(schema *sheet.Schema, rows []sheet.TableRow, form sheet.Form, row int) (sheet.Form, sheet.Sheet, []sheet.FieldError) {
	part := schema.Part(g.Part)
	if part == nil {
		return form, sheet.Sheet{}, []sheet.FieldError{{Path: sheet.Path{Key: nameKey}, Err: problem.New("unknown_key", g.Part)}}
	}
	form = maps.Clone(form)
	var places []sheet.Path
	for _, f := range part.Fields {
		path := part.Path(row, f.Key)
		switch {
		case isWhereabouts(f) && f.Kind == sheet.ChoiceField:
			if form[path] == "" {
				form[path] = f.Choices(rows)[0]
				places = append(places, path)
			}
		case f.NamesResource && g.Values[f.Key] != "":
			form[path] = g.bringResource(schema, form, g.Values[f.Key])
		default:
			form[path] = g.Values[f.Key]
		}
	}
	form[part.Path(row, nameKey)] = g.freeName(form, part, row)
	sheet, errs := schema.Build(form, rows)
	// It gives way first, and then whatever stands in its way: the rules say where each goes instead.
	for range 2 {
		if len(errs) == 0 {
			break
		}
		for _, path := range places {
			form[path] = ""
		}
		sheet, errs = schema.Build(form, rows)
		places = append(places, crowded(schema, errs)...)
	}
	if len(errs) == 0 {
		settled := schema.Form(sheet)
		for _, path := range places {
			form[path] = settled[path]
		}
	}
	return form, sheet, errs
}

func crowded(schema *sheet.Schema, errs []sheet.FieldError) (places []sheet.Path) {
	for _, e := range errs {
		if f, _ := schema.Field(e.Path); isWhereabouts(f) {
			places = append(places, e.Path)
		}
	}
	return places
}

func (g Gear) freeName(form sheet.Form, part *sheet.Part, row int) string {
	taken := names{}
	for path, text := range form {
		if path.Part == part.Column && path.Key == nameKey && path != part.Path(row, nameKey) {
			taken[strings.TrimSpace(text)] = true
		}
	}
	if !taken[g.Name()] {
		return g.Name()
	}
	return taken.numbered(g.Name(), 1)[0]
}

// bringResource returns the resource's name as the sheet spells it.
func (g Gear) bringResource(schema *sheet.Schema, form sheet.Form, name string) string {
	part := schema.Part(sheet.ResourcesPart)
	for row := range part.Most {
		held := strings.TrimSpace(form[part.Path(row, nameKey)])
		if typed.Fold(held) == typed.Fold(name) {
			return held
		}
		if held == "" {
			for _, f := range part.Fields {
				form[part.Path(row, f.Key)] = cmp.Or(g.Resource[f.Key], f.Default)
			}
			form[part.Path(row, nameKey)] = name
			break
		}
	}
	return name
}
