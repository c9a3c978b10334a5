package locale

import (
	"cmp"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
)

// Slot names a value of a character, such as "HP" or "Katana, State",
// and returns its field.
func (p *Printer) Slot(schema *sheet.Schema, slot campaign.Slot) (string, sheet.Field) {
	if slot.Part != "" && slot.Key == sheet.KeptKey {
		if slot.Row == "" || slot.Row[0] == ' ' { // It has no name, and at most a number.
			slot.Row = p.T("part."+slot.Part) + slot.Row
		}
		return slot.Row, sheet.Field{Key: slot.Key, Kind: sheet.FlagField}
	}
	path := sheet.Path{Key: slot.Key}
	if part := schema.Part(slot.Part); part != nil {
		path = part.Path(0, slot.Key)
	}
	field, _ := schema.Field(path) // An unknown one reads as plain text.
	if slot.Row == "" {
		return p.Column(schema, path), field
	}
	if slot.Key == "value" && (slot.Part == sheet.ResourcesPart || slot.Part == sheet.ExtrasPart) {
		return slot.Row, field
	}
	return p.T("join.owner", slot.Row, p.Field(schema, path)), field
}

// Describe words a value's change, such as "Armour 2 → 3" or "Axe gained".
func (p *Printer) Describe(schema *sheet.Schema, change campaign.Change) string {
	const longest = 40
	label, field := p.Slot(schema, change.Slot)
	switch {
	case field.Key == sheet.KeptKey && change.To == "true":
		return p.T("life.gained", label)
	case field.Key == sheet.KeptKey:
		return p.T("life.lost", label)
	case field.Kind == sheet.EffectsField, field.Kind == sheet.LongTextField && len(change.From)+len(change.To) > longest:
		return p.T("life.rewritten", label)
	}
	return p.T("life.change", label, cmp.Or(p.Value(field, change.From), "—"), cmp.Or(p.Value(field, change.To), "—"))
}
