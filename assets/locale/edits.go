package locale

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

// edit words a change to a sheet. Some have a sentence to themselves, such as a reveal, or a change of who rolls.
func (p *Printer) edit(e fight.Event) (key string, args []string) {
	field, from, to := e.Text(fight.EditedField), e.Text(fight.OldText), e.Text(fight.NewText)
	own := "event.set." + sheet.ParseMention(field).Column
	if to == "" || to == "false" {
		own += ".none"
	}
	if p.Has(own) {
		return own, e.Args
	}
	return "event.edited", []string{field, p.mentionedValue(field, from), p.mentionedValue(field, to)}
}

// WholeRow makes one event of the edits, from the first of these, by which a sheet gains or
// loses a whole row, such as a weapon. It returns how many they are, or the first and 1.
func (p *Printer) WholeRow(crowds []story.Crowd) (story.Crowd, int) {
	first := crowds[0]
	schema, row := p.editedPath(first.Event)
	if row.Part == "" || row.Key != "name" || first.Text(fight.OldText) != "" && first.Text(fight.NewText) != "" {
		return first, 1
	}
	kind, blank, filled := "edited.gained", fight.OldText, fight.NewText
	if first.Text(filled) == "" {
		kind, blank, filled = "edited.lost", filled, blank
	}
	var values []string
	count := 1
	for _, c := range crowds[1:] {
		_, path := p.editedPath(c.Event)
		if !slices.Equal(c.Actors(), first.Actors()) || path.Part != row.Part || path.Row != row.Row || c.Text(blank) != "" {
			break
		}
		count++
		field := c.Text(fight.EditedField)
		label := cmp.Or(sheet.ParseMention(field).Label, p.Field(schema, path))
		f, _ := schema.Field(path)
		switch text := c.Text(filled); {
		case text == "0", text == "false":
		case text == "true":
			values = append(values, label)
		case f.Kind == sheet.EffectsField:
			values = append(values, p.mentionedValue(field, text))
		default:
			values = append(values, label+" "+p.mentionedValue(field, text))
		}
	}
	first.Kind, first.Args = kind, []string{first.Text(filled), p.JoinList(values)}
	return first, count
}

// editedPath returns what an event edits; the path is empty for any other.
func (p *Printer) editedPath(e fight.Event) (*sheet.Schema, sheet.Path) {
	if !e.Is(fight.EditedEvent) {
		return nil, sheet.Path{}
	}
	m := sheet.ParseMention(e.Text(fight.EditedField))
	schema := p.schemaOf(m.System)
	path, known := schema.ParsePath(m.Column)
	if !known {
		return nil, sheet.Path{}
	}
	return schema, path
}
