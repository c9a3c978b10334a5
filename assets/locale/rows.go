package locale

import (
	"cmp"
	"strings"

	"riposte/engine"
)

// WholeRow makes one event of the edits, from the first of these, by which a sheet gains or
// loses a whole row, such as a weapon. It returns how many they are, or the first event and 1.
func (p *Printer) WholeRow(events []engine.Event) (engine.Event, int) {
	first := events[0]
	schema, row := p.editedPath(first)
	if row.Part == "" || row.Key != "name" || first.Args[1] != "" && first.Args[2] != "" {
		return first, 1
	}
	kind, blank, filled := "edited.gained", 1, 2
	if first.Args[2] == "" {
		kind, blank, filled = "edited.lost", 2, 1
	}
	var values []string
	count := 1
	for _, e := range events[1:] {
		_, path := p.editedPath(e)
		if e.Actor != first.Actor || path.Part != row.Part || path.Row != row.Row || e.Args[blank] != "" {
			break
		}
		count++
		label := cmp.Or(engine.ParseMention(e.Args[0]).Label, p.Field(schema, path))
		switch text := e.Args[filled]; text {
		case "0", "false":
		case "true":
			values = append(values, label)
		default:
			values = append(values, label+" "+p.mentionedValue(e.Args[0], text))
		}
	}
	first.Kind, first.Args = kind, []string{first.Args[filled], strings.Join(values, p.T("join.list"))}
	return first, count
}

// editedPath returns what an event edits; the path is empty for any other.
func (p *Printer) editedPath(e engine.Event) (*engine.Schema, engine.Path) {
	if e.Kind != "edited" || len(e.Args) != 3 {
		return nil, engine.Path{}
	}
	m := engine.ParseMention(e.Args[0])
	schema := p.schemaOf(m.System)
	path, known := schema.ParsePath(m.Column)
	if !known {
		return nil, engine.Path{}
	}
	return schema, path
}
