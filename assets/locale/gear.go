package locale

import (
	"cmp"
	"strings"

	"riposte/engine/sheet"
)

// FullField is like Field, but spells out an abbreviation and gives any unit.
func (p *Printer) FullField(schema *sheet.Schema, path sheet.Path) string {
	return cmp.Or(p.ofField("full", schema, path), p.Field(schema, path))
}

// AboutField explains a value in a line. It is empty for one that needs no explaining.
func (p *Printer) AboutField(schema *sheet.Schema, path sheet.Path) string {
	return p.ofField("about", schema, path)
}

func (p *Printer) ofField(set string, schema *sheet.Schema, path sheet.Path) string {
	key := set + "." + schema.System + "." + strings.TrimPrefix(path.Part+"."+path.Key, ".")
	if !p.Has(key) {
		return ""
	}
	return p.T(key)
}

// GearKind names one row of the part with this Column: "Weapon".
func (p *Printer) GearKind(column string) string { return p.label("armoury.kind", column) }

// ThingKind is GearKind, but calls what is used up or has no use an item.
func (p *Printer) ThingKind(t sheet.Thing) string {
	if t.IsItem() {
		return p.T("armoury.kind.item")
	}
	return p.GearKind(t.Part)
}

// Cautions words the doubts about some fields.
func (p *Printer) Cautions(all []sheet.Caution, about func(field string) bool) (lines []string) {
	for _, caution := range all {
		if about(caution.Field) {
			lines = append(lines, p.T("caution."+caution.Key))
		}
	}
	return lines
}
