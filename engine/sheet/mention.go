package sheet

import (
	"strconv"
	"strings"
)

// Mention names a sheet's value in an event or an error, to be worded later.
// It keeps the GM's label, so that it reads the same once the game has changed.
type Mention struct {
	// System is the ruleset's key, and Column the Path as text.
	System, Column string
	// Label is the field's own, if it has one; Part and Row are then its Path's.
	Label, Part string
	Row         int
}

// Mention returns the mention of the value at a path.
func (s *Schema) Mention(path Path) Mention {
	m := Mention{System: s.System, Column: path.String()}
	f, _ := s.Field(path)
	if f.Label != "" {
		m.Label, m.Part, m.Row = f.Label, path.Part, path.Row
	}
	return m
}

// MentionEdited calls an extra field's value by that field's name, on the first sheet that has it.
func (s *Schema) MentionEdited(path Path, sheets ...Sheet) Mention {
	m := s.Mention(path)
	for _, sheet := range sheets {
		if path.Part == ExtrasPart && path.Key == "value" && path.Row <= len(sheet.Extras) {
			m.Label = sheet.Extras[path.Row-1].Name
			break
		}
	}
	return m
}

// String is "system/column", followed by "/part/row/label" if there is a label.
func (m Mention) String() string {
	if m.Label == "" {
		return m.System + "/" + m.Column
	}
	return strings.Join([]string{m.System, m.Column, m.Part, strconv.Itoa(m.Row), m.Label}, "/")
}

// ParseMention is the reverse of Mention.String.
func ParseMention(text string) Mention {
	var words [5]string
	copy(words[:], strings.SplitN(text, "/", len(words)))
	row, _ := strconv.Atoi(words[3]) // No number leaves row 0.
	return Mention{System: words[0], Column: words[1], Part: words[2], Row: row, Label: words[4]}
}
