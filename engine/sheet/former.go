package sheet

import (
	"maps"
	"slices"

	"riposte/engine/strict"
)

// FormerKey is where a sheet's JSON has its Former.
const FormerKey = "former"

// cells are values as text, by their fields' keys.
type cells map[string]strict.Text

// Former is the values whose field is gone, or is of a kind that cannot hold
// them. They stand apart from "fields", where a key unknown to the game is a
// slip to be refused, and come back when their field does. It is never changed.
type Former struct {
	Fields  cells            `json:"fields,omitempty"`
	Weapons map[string]cells `json:"weapons,omitempty"`
}

// fit gives a sheet that was stored under any game the fields of this one.
func (s *Schema) fit(sh *Sheet) {
	stored := Former{Fields: cellsOf(sh.Fields), Weapons: map[string]cells{}}
	sh.Fields = s.blank
	weapons := s.Part(WeaponsPart)
	for row, name := range s.WeaponNames(sh) {
		arms := weapons.Arms(sh, row)
		stored.Weapons[name], arms.Fields = cellsOf(arms.Fields), weapons.blank
	}
	left := s.take(sh, stored)
	if sh.Former != nil {
		older := s.take(sh, *sh.Former)
		left.Fields = joined(older.Fields, left.Fields)
		for name, values := range older.Weapons {
			left.Weapons[name] = joined(values, left.Weapons[name])
		}
	}
	sh.Former = left.orNil()
}

// KeepFormer gives a sheet that was built from a form the former values of the sheet that the form showed.
func (s *Schema) KeepFormer(sh *Sheet, old Sheet) {
	if old.Former != nil {
		sh.Former = s.take(sh, *old.Former).orNil()
	}
}

func (f Former) orNil() *Former {
	if len(f.Fields)+len(f.Weapons) == 0 {
		return nil
	}
	return &f
}

func cellsOf(stored Values) cells {
	all := make(cells, len(stored))
	for _, value := range stored {
		all[value.Key] = strict.Text(value.Text)
	}
	return all
}

func joined(older, newer cells) cells {
	all := cells{}
	maps.Copy(all, older)
	maps.Copy(all, newer)
	return all
}

// take sets the values that the game has a field for, and returns the others.
func (s *Schema) take(sh *Sheet, from Former) Former {
	left, names := Former{takeCells(from.Fields, &sh.Fields), map[string]cells{}}, s.WeaponNames(sh)
	for name, values := range from.Weapons {
		if row := slices.Index(names, name); row >= 0 {
			values = takeCells(values, &s.Part(WeaponsPart).Arms(sh, row).Fields)
		}
		if len(values) > 0 {
			left.Weapons[name] = values
		}
	}
	return left
}

func takeCells(from cells, values *Values) cells {
	if len(from) == 0 {
		return nil
	}
	left := maps.Clone(from)
	*values = slices.Clone(*values)
	for i, old := range *values {
		text, given := from[old.Key]
		if value, err := (GameField{Key: old.Key, Kind: old.Kind}).Read(text); given && err == nil {
			(*values)[i] = value
			delete(left, old.Key)
		}
	}
	return left
}
