package locale

import (
	"cmp"

	"riposte/engine/sheet"
)

// Field returns a value's short label, as it stands in its own box or row.
func (p *Printer) Field(schema *sheet.Schema, path sheet.Path) string {
	f, _ := schema.Field(path)
	if f.Label != "" {
		return f.Label
	}
	name := cmp.Or(f.Name(), path.Key)
	if path.Part != "" {
		name = path.Part + "." + name
	}
	if key := "field." + schema.System + "." + name; p.Has(key) {
		return p.T(key)
	}
	return p.label("field", name)
}

// Derived returns a derived value's label.
func (p *Printer) Derived(d sheet.Derived) string {
	if d.Label != "" {
		return d.Label
	}
	return p.T("derived." + d.Key)
}

// Column returns a value's full label, such as "Weapon 2 damage".
func (p *Printer) Column(schema *sheet.Schema, path sheet.Path) string {
	return p.inRow(path.Part, path.Row, p.Field(schema, path))
}

func (p *Printer) inRow(part string, row int, label string) string {
	if part == "" {
		return label
	}
	return p.T("column."+part, row, label)
}

// Value returns a form's text as it is read: a choice's label, yes or no, or
// a number with the language's decimal sign.
func (p *Printer) Value(f sheet.Field, text string) string {
	switch f.Kind {
	case sheet.ChoiceField:
		return p.label(f.ValueSet, text)
	case sheet.FlagField:
		return p.label("flag", text)
	case sheet.DecimalField:
		return p.Number(text)
	default:
		return text
	}
}

// KindOf says what a character is: a stat block's kind, or else a template or their side.
func (p *Printer) KindOf(s *sheet.Sheet, template bool) string {
	if template {
		return cmp.Or(s.CreatureKind, p.T("roster.template"))
	}
	return cmp.Or(s.CreatureKind, p.T("side."+string(s.Side)))
}

// Challenge words a creature's, and is empty without one.
func (p *Printer) Challenge(s *sheet.Sheet) string {
	if s.Challenge == "" {
		return ""
	}
	return p.T("fight.stock", p.T("field.challenge"), s.Challenge)
}

// Stock words a resource: "MP 4/6".
func (p *Printer) Stock(r sheet.Resource) string {
	if r.Max == nil {
		return p.T("fight.stock", r.Name, r.Value)
	}
	return p.T("fight.stock.of", r.Name, r.Value, *r.Max)
}
