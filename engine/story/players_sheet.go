package story

import (
	"cmp"

	"riposte/engine/sheet"
)

// PlayersSheet returns what players may have of a sheet, and false for one who
// is hidden. An NPC's has a name, a side and perhaps a portrait: its Stats are nil.
// It lists what is given, so that a new field is the GM's until it is added here.
func PlayersSheet(s sheet.Sheet) (sheet.Sheet, bool) {
	if s.Hidden {
		return sheet.Sheet{}, false
	}
	known := sheet.Sheet{Profile: sheet.Profile{Name: cmp.Or(s.Alias, s.Name), Side: s.Side}}
	if s.Side == sheet.PC || s.Alias == "" { // A face would give a disguise away.
		known.Portrait = s.Portrait
	}
	if s.Side == sheet.PC {
		known.HP, known.MaxHP, known.HPDice, known.Roller, known.Stats = s.HP, s.MaxHP, s.HPDice, s.Roller, s.Stats
		known.Resources, known.Abilities, known.Lasting, known.Extras = s.Resources, s.Abilities, s.Lasting, s.Extras
		known.Fields, known.Resists, known.Triggers, known.Origin = s.Fields, s.Resists, s.Triggers, s.Origin
	}
	return known, true
}
