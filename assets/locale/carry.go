package locale

import (
	"riposte/engine"
	"riposte/engine/campaign"
)

// Slot names a value that a fight writes back, such as "HP" or "Katana, State",
// and returns its field.
func (p *Printer) Slot(schema *engine.Schema, slot campaign.Slot) (string, engine.Field) {
	if slot.Part == engine.ConditionsPart {
		return slot.Row, engine.Field{Key: slot.Key, Kind: engine.FlagField}
	}
	path := engine.Path{Key: slot.Key}
	for i := range schema.Parts {
		if part := &schema.Parts[i]; part.Column == slot.Part {
			path = part.Path(0, slot.Key)
		}
	}
	field, _ := schema.Field(path) // An unknown one reads as plain text.
	if slot.Row == "" {
		return p.Column(schema, path), field
	}
	if slot.Part == engine.ResourcesPart {
		return slot.Row, field
	}
	return p.T("join.owner", slot.Row, p.Field(schema, path)), field
}
