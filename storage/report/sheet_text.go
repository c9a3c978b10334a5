package report

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// sheetText words a sheet by its schema.
type sheetText struct {
	*locale.Wording
	schema *sheet.Schema
	sheet  sheet.Sheet
	form   sheet.Form
	// ticks gives each resource its boxes to tick.
	ticks bool
}

func newSheetText(p *locale.Printer, rs fight.Ruleset, sheet sheet.Sheet) sheetText {
	return sheetText{Wording: p.Wording(rs.Game()), schema: rs.Schema(), sheet: sheet, form: rs.Schema().Form(sheet)}
}

// isStat is true of the fields that the rules read.
func isStat(f sheet.Field) bool {
	return f.Group != "identity" && f.Group != "table" && f.Group != "notes"
}

// value words the field of a row; a flag that is not set reads as nothing.
func (s sheetText) value(row sheet.Path, f sheet.Field) string {
	row.Key = f.Key
	if text := s.form[row]; text != "" && (f.Kind != sheet.FlagField || text == "true") {
		if row.Part == sheet.ConditionsPart && f.Key == "name" {
			text = s.Condition(text)
		}
		return clean(s.Value(f, text))
	}
	return ""
}

func (s sheetText) label(row sheet.Path, f sheet.Field) string {
	row.Key = f.Key
	return s.Field(s.schema, row)
}

// values lists, with their labels, the wanted values of a row that are neither 0 nor the default.
func (s sheetText) values(row sheet.Path, wanted func(sheet.Field) bool) (out []string) {
	fields := s.schema.Fields
	if part := s.schema.Part(row.Part); part != nil {
		fields = part.Fields
	}
	for _, f := range fields {
		text, usual := s.form[sheet.Path{Part: row.Part, Row: row.Row, Key: f.Key}], cmp.Or(f.Default, "0")
		if f.DefaultFrom != "" {
			usual = s.form[sheet.Path{Part: row.Part, Row: row.Row, Key: f.DefaultFrom}]
		}
		switch value := s.value(row, f); {
		case value == "" || text == usual || !wanted(f):
		case f.Kind == sheet.FlagField:
			out = append(out, s.label(row, f))
		case f.Kind == sheet.ChoiceField:
			out = append(out, s.T("join.label", s.label(row, f), value))
		default:
			out = append(out, s.label(row, f)+"\u00a0"+value)
		}
	}
	return out
}

// traits lists the speed, place, kind and challenge, which no box of scores holds.
func (s sheetText) traits() []string {
	return s.values(sheet.Path{}, func(f sheet.Field) bool { return f.Yields && !isStat(f) })
}

// gear names the rows of every part but the free fields, with all that they hold if full.
func (s sheetText) gear(full bool) (out []string) {
	for _, part := range s.schema.Parts {
		if part.Column == sheet.ResistsPart && full && len(s.sheet.Resists) > 0 {
			out = append(out, clean(s.Resists(s.sheet.Resists)))
		}
		for i := 0; i < part.Len(&s.sheet) && !slices.Contains([]string{sheet.ExtrasPart, sheet.ResistsPart, sheet.EntriesPart}, part.Column); i++ {
			if item := s.item(part, i, full); item != "" {
				out = append(out, item)
			}
		}
	}
	return out
}

func (s sheetText) item(part sheet.Part, i int, full bool) string {
	name := cmp.Or(s.form[part.Path(i, "name")], s.T("part."+part.Column))
	switch {
	case part.Column == sheet.ResourcesPart:
		if name += "\u00a0" + stock(s.sheet.Resources[i]); s.ticks {
			return strings.TrimSpace(name + " " + tickBoxes(s.sheet.Resources[i]))
		}
		return name
	case part.Column == sheet.TriggersPart && full:
		return clean(s.NamedTrigger(s.sheet.Triggers[i]))
	case part.Column == sheet.TriggersPart:
		return s.sheet.Triggers[i].Name
	case part.Column == sheet.AbilitiesPart && full:
		return s.T("join.cause", name, clean(s.Ability(&s.sheet.Abilities[i]).String()))
	case part.Column == sheet.ConditionsPart:
		name = s.Condition(name)
	}
	if values := s.values(part.Path(i, ""), func(f sheet.Field) bool { return full && f.Key != "name" && f.Kind != sheet.EffectsField }); values != nil {
		name += s.T("join.aside", s.JoinList(values))
	}
	if onHit := s.onHit(part, i); full && onHit != "" {
		name += s.T("sentence.stop") + onHit
	}
	return name
}

// onHit words the effects of a row that is a weapon, if it has any.
func (s sheetText) onHit(part sheet.Part, i int) string {
	if part.Arms == nil {
		return ""
	}
	return clean(s.WeaponOf("", part.Arms(&s.sheet, i).Effects.Effects()).String())
}

// fieldsInUse leaves out the rare fields of a part that none of its rows has, and effects, which no cell has room for.
func (s sheetText) fieldsInUse(part sheet.Part) []sheet.Field {
	return slices.DeleteFunc(slices.Clone(part.Fields), func(f sheet.Field) bool {
		for i := range part.Len(&s.sheet) {
			if s.value(part.Path(i, ""), f) != "" && f.Kind != sheet.EffectsField {
				return false
			}
		}
		return f.Rare
	})
}

// summary is the gear, and if full every value that the rules read.
func (s sheetText) summary(full bool) string {
	if !full {
		return s.JoinList(s.gear(false))
	}
	lines := s.gear(true)
	if stats := s.values(sheet.Path{}, func(f sheet.Field) bool { return isStat(f) && f.Key != "hp" && f.Key != "max_hp" }); stats != nil {
		lines = append([]string{s.JoinList(stats)}, lines...)
	}
	return strings.Join(lines, "\n")
}
