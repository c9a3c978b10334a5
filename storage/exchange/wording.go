package exchange

import (
	"cmp"

	"riposte/assets/locale"
	"riposte/engine/sheet"
)

// Guessed reports whether the column was known only by a synonym.
func (t Target) Guessed() bool { return t.loose }

// Label says how a column is read.
func (t Target) Label(p *locale.Printer, schema *sheet.Schema) string {
	switch t.Use {
	case AsField:
		return p.Column(schema, t.Path)
	case AsResource:
		return p.T("exchange.as_resource")
	case asKind:
		return p.T("armoury.kind")
	case asPrice:
		return p.T("shop.price")
	case asCount:
		return p.T("shop.count")
	case AsNewField:
		return p.T("exchange.as_new_field")
	case Ignored:
		if t.inBlock {
			return p.T("exchange.in_block")
		}
		return p.T("exchange.ignored")
	}
	return p.T("exchange.as_extra")
}

// Tally counts the new, the updated and the skipped, in words.
func (p *Preview) Tally(in *locale.Printer) string {
	return in.T("exchange.tally", p.Count(Add)+p.Count(KeepBoth), p.Count(Update), p.Count(Skip))
}

// Describe says in one line what an update would change, or else who the character is.
func (e *Entry) Describe(p *locale.Printer, schema *sheet.Schema) string {
	const mostChanges = 6
	var parts []string
	switch {
	case len(e.Problems) > 0:
		return p.Error(e.Problems[0])
	case e.Same && e.Gear.Name == "":
		return p.T("exchange.same")
	case e.Gear.Price > 0 && len(e.Changes) == 0:
		return p.T("join.label", p.ThingKind(e.Gear), p.T("shop.lot", e.Gear.Count, e.Gear.Price))
	case e.Gear.Name != "" && len(e.Changes) == 0:
		return p.ThingKind(e.Gear)
	case len(e.Changes) == 0 && e.Template:
		return p.T("exchange.summary.template", e.MaxHP)
	case len(e.Changes) == 0:
		return p.T("exchange.summary", e.Side, e.HP, e.MaxHP)
	}
	// The extra fields come last, and are named together.
	for _, d := range e.Changes {
		if d.Path.Part == sheet.ExtrasPart {
			parts = append(parts, p.T("part."+sheet.ExtrasPart))
			break
		}
		if len(parts) == mostChanges {
			parts = append(parts, "…")
			break
		}
		f, _ := schema.Field(d.Path)
		show := func(text string) string { return cmp.Or(shorten(p.Told(schema, f, text)), p.T("value.none")) }
		parts = append(parts, p.T("exchange.change", p.Column(schema, d.Path), show(d.From), show(d.To)))
	}
	return p.JoinList(parts)
}
