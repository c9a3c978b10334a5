package exchange

import (
	"slices"
	"strings"

	"riposte/engine/sheet"
)

// The online tables have no place for a list of effects, so their notes say it in sentences.

// LeftOut says whose effects a format holds only as sentences. It is nil if all is kept.
func (e Export) LeftOut(format Format) error {
	left := omissions{}
	for i := range e.Characters {
		if c := &e.Characters[i]; format.IsShared() && hasEffects(e.Ruleset.Schema(), &c.Sheet) {
			left.add("exchange.note.effects_as_notes", c.Name)
		}
	}
	if notes := left.notes(); notes != nil {
		return notes[0]
	}
	return nil
}

func hasEffects(schema *sheet.Schema, s *sheet.Sheet) bool {
	if s.Stats == nil {
		return false
	}
	for row := range schema.WeaponNames(s) {
		if schema.Part(sheet.WeaponsPart).Arms(s, row).Effects != "" {
			return true
		}
	}
	return len(s.Triggers) > 0 || slices.ContainsFunc(s.Abilities, func(a sheet.Ability) bool { return a.Once+a.Effects != "" })
}

// withSentences returns a sheet whose notes end with its effects, in place of any that an earlier export put there.
func (x *exporter) withSentences(s sheet.Sheet) sheet.Sheet {
	if !hasEffects(x.schema, &s) {
		return s
	}
	w, heading := x.Printer.Wording(x.Ruleset.Game()), x.Printer.T("exchange.effects_heading")
	lines := []string{heading}
	for row, name := range x.schema.WeaponNames(&s) {
		if arms := x.schema.Part(sheet.WeaponsPart).Arms(&s, row); arms.Effects != "" {
			lines = append(lines, w.T("join.cause", name, w.Weapon(arms)))
		}
	}
	for i := range s.Abilities {
		if a := &s.Abilities[i]; a.Once+a.Effects != "" {
			lines = append(lines, w.T("join.cause", a.Name, w.Ability(a)))
		}
	}
	for _, t := range s.Triggers {
		lines = append(lines, w.NamedTrigger(t))
	}
	own, _, _ := strings.Cut(s.Notes, heading+"\n")
	s.Notes, s.Triggers = joined("\n\n", trim(own), strings.Join(lines, "\n")), nil
	return s
}
