package locale

import (
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems"
)

// For returns a printer that words mentions of fields by a bound ruleset's schema.
func (p *Printer) For(rs fight.Ruleset) *Printer {
	bound := p.Speaking(rs.Game().Game.Says())
	bound.schema, bound.rules = rs.Schema(), rs.Game()
	return bound
}

// schemaOf returns the printer's schema. Programs that do not call For, and
// errors about another system, get that of the system with no definitions.
func (p *Printer) schemaOf(system string) *sheet.Schema {
	if p.schema != nil && p.schema.System == system {
		return p.schema
	}
	rs, err := systems.Find(system)
	if err != nil {
		return new(sheet.Schema)
	}
	return rs.Schema()
}

// Told is Value, with effects and resistances in words.
func (p *Printer) Told(schema *sheet.Schema, f sheet.Field, text string) string {
	if key := "write.resist." + text; f.Key == "by" && p.Has(key) {
		return p.T(key)
	}
	if f.Kind != sheet.EffectsField {
		return p.Value(f, text)
	}
	list, err := effect.ParseList(text)
	if err != nil {
		return text
	}
	rules := p.rules
	if rules == nil {
		rs, err := systems.Find(schema.System)
		if err != nil {
			return text
		}
		rules = rs.Game()
	}
	return p.Wording(rules).Effects(list).String()
}

// mentionedColumn returns the full label of what a sheet.Mention names.
func (p *Printer) mentionedColumn(mention string) string {
	m := sheet.ParseMention(mention)
	if m.Label != "" {
		return p.inRow(m.Part, m.Row, m.Label)
	}
	schema := p.schemaOf(m.System)
	path, known := schema.ParsePath(m.Column)
	if !known {
		return m.Column
	}
	return p.Column(schema, path)
}

// mentionedValue words a value of the field that a sheet.Mention names.
func (p *Printer) mentionedValue(mention, text string) string {
	if text == "" {
		return p.T("value.none")
	}
	m := sheet.ParseMention(mention)
	schema := p.schemaOf(m.System)
	path, _ := schema.ParsePath(m.Column)
	field, _ := schema.Field(path) // An unknown one reads as plain text.
	return p.Told(schema, field, text)
}
