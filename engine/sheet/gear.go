package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
)

const nameKey, usesKey, countKey, itemKey = "name", "uses", "value", "item"

// GearParts lists the parts whose rows an armoury can hold.
func (s *Schema) GearParts() (parts []*Part) {
	for i := range s.Parts {
		part := &s.Parts[i]
		personal := slices.Contains([]string{ResourcesPart, ConditionsPart, EntriesPart, ExtrasPart}, part.Column)
		if !personal && slices.ContainsFunc(part.Fields, func(f Field) bool { return f.Key == nameKey }) {
			parts = append(parts, part)
		}
	}
	return parts
}

// holdsArms reports whether each of its rows is a belonging: a weapon or a shield.
func (p *Part) holdsArms() bool {
	return !slices.Contains([]string{"", ResourcesPart, AbilitiesPart, TriggersPart, ResistsPart, ConditionsPart, ExtrasPart}, p.Column)
}

// GearFields lists a part's fields, less those that say where a row is or how worn.
func (p *Part) GearFields() []Field {
	return slices.DeleteFunc(slices.Clone(p.Fields), func(f Field) bool { return isWhereabouts(f) || isValueWhenNew(p, f) })
}

func isWhereabouts(f Field) bool {
	return f.Carried && (f.Kind == ChoiceField || f.Kind == FlagField)
}

func isValueWhenNew(part *Part, f Field) bool {
	return slices.ContainsFunc(part.Fields, func(worn Field) bool { return worn.Carried && worn.Key == f.DefaultFrom })
}

// RowNames lists what a sheet's resources and gear are called.
func (s *Schema) RowNames(sh *Sheet) (names []string) {
	for i := range s.Parts {
		if part := &s.Parts[i]; part.Fields[0].Key == nameKey && part.Column != ExtrasPart {
			for row := range part.Len(sh) {
				names = append(names, part.Fields[0].get(sh, row))
			}
		}
	}
	return names
}

// AsNew returns a thing without its wear.
func (s *Schema) AsNew(t Thing) Thing {
	if part := s.Part(t.Part); part != nil {
		t.Values = maps.Clone(t.Values)
		for _, f := range part.Fields {
			if text := t.Values[f.Key]; text != "" && isValueWhenNew(part, f) {
				t.Values[f.DefaultFrom] = text
			}
			if isWhereabouts(f) || isValueWhenNew(part, f) {
				delete(t.Values, f.Key)
			}
		}
	}
	return t
}

// GearOf returns a row of a sheet for an armoury: as it was when new, with any other resource that it spends, full.
func (s *Schema) GearOf(sh Sheet, part *Part, row int) Thing {
	for _, held := range s.Counted(&sh) {
		if held.Part == part.Column && held.Row == row {
			return held.Times(max(held.Count, 1))
		}
	}
	t := s.AsNew(Thing{Part: part.Column, Values: part.values(&sh, &sh, row)})
	if t.Name = t.Values[nameKey]; part.holdsArms() {
		t.Count = 1
	}
	if r := sh.Resource(t.Values[usesKey]); r != nil && r.Max != nil {
		t.Resource = map[string]string{"max": strconv.Itoa(*r.Max), "refills": string(r.Refills)}
	} else if r != nil {
		t.Resource = map[string]string{countKey: strconv.Itoa(r.Value)}
	}
	return t
}

// Tidy returns gear that is known by its row alone, as GearOf would. Rows are Rulings.Rows; with none, its choices are taken as they are.
func (s *Schema) Tidy(t Thing, rows []TableRow) (Thing, []FieldError) {
	if rows == nil {
		rows = s.rowsOf(t)
	}
	alone, errs := t.Alone(s, rows)
	if len(errs) > 0 || t.Part == "" || s.Part(t.Part).Len(&alone) == 0 {
		return t, errs
	}
	tidy := s.GearOf(alone, s.Part(t.Part), 0)
	if tidy.Example = t.Example; tidy.Count > 0 {
		tidy.Count, tidy.Price = cmp.Or(t.Count, tidy.Count), t.Price
	}
	return tidy, nil
}

// Alone returns a sheet that holds nothing else, in the first row of its part.
// Rows are Rulings.Rows.
func (t Thing) Alone(schema *Schema, rows []TableRow) (Sheet, []FieldError) {
	form := Form{}
	for _, f := range schema.Fields {
		if f.Required {
			form[Path{Key: f.Key}] = append(slices.Clone(f.Choices(rows)), "1")[0]
		}
	}
	if t.Part == "" {
		form[schema.Part(ResourcesPart).Path(0, nameKey)] = t.Name
		return schema.Build(form, rows)
	}
	_, sheet, errs := t.Equip(schema, rows, form, 0)
	return sheet, errs
}

// Equip writes it in the row with this index of a sheet's form, and returns the
// new form and its sheet. A name that another row has gets a number, and the
// resource that it uses comes along unless the sheet has it.
func (t Thing) Equip(schema *Schema, rows []TableRow, form Form, row int) (Form, Sheet, []FieldError) {
	part := schema.Part(t.Part)
	if part == nil {
		return form, Sheet{}, []FieldError{{Path: Path{Key: nameKey}, Err: problem.New("unknown_key", t.Part)}}
	}
	form = maps.Clone(form)
	var places []Path
	for _, f := range part.Fields {
		path := part.Path(row, f.Key)
		switch {
		case isWhereabouts(f) && f.Kind == ChoiceField:
			if form[path] == "" {
				form[path] = f.Choices(rows)[0]
				places = append(places, path)
			}
		case f.NamesResource && t.Values[f.Key] != "":
			form[path] = t.bringResource(schema, form, t.Values[f.Key])
		default:
			form[path] = t.Values[f.Key]
		}
	}
	form[part.Path(row, nameKey)] = t.freeName(form, part, row)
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

func crowded(schema *Schema, errs []FieldError) (places []Path) {
	for _, e := range errs {
		if f, _ := schema.Field(e.Path); isWhereabouts(f) {
			places = append(places, e.Path)
		}
	}
	return places
}

func (t Thing) freeName(form Form, part *Part, row int) string {
	taken := map[string]bool{}
	for path, text := range form {
		if path.Part == part.Column && path.Key == nameKey && path != part.Path(row, nameKey) {
			taken[strings.TrimSpace(text)] = true
		}
	}
	name := t.Values[nameKey]
	for n := 2; taken[name]; n++ {
		name = typed.JoinNumber(t.Values[nameKey], strconv.Itoa(n))
	}
	return name
}

// bringResource returns the resource's name as the sheet spells it.
func (t Thing) bringResource(schema *Schema, form Form, name string) string {
	part := schema.Part(ResourcesPart)
	for row := range part.Most {
		held := strings.TrimSpace(form[part.Path(row, nameKey)])
		if alike(held, name) {
			return held
		}
		if held == "" {
			for _, f := range part.Fields {
				form[part.Path(row, f.Key)] = cmp.Or(t.Resource[f.Key], f.Default)
			}
			if t.Count > 0 && !t.isArms() && t.Resource == nil {
				form[part.Path(row, countKey)] = strconv.Itoa(t.Count)
			}
			form[part.Path(row, nameKey)] = name
			break
		}
	}
	return name
}
