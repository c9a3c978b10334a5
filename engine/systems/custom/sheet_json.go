package custom

import (
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/strict"
)

// cells are values as text, by their fields' keys.
type cells map[string]strict.Text

type storedStats[T any] struct {
	Fields  T                 `json:"fields,omitempty"`
	Weapons []storedWeapon[T] `json:"weapons,omitempty"`
	Former  json.RawMessage   `json:"former,omitempty"`
}

type storedWeapon[T any] struct {
	Name   string `json:"name"`
	Fields T      `json:"fields,omitempty"`
	Uses   string `json:"uses,omitempty"`
	Cost   int    `json:"cost,omitempty"`
}

// former is the values whose field is gone, or is of a kind that cannot hold
// them. They stand apart from "fields", where a key unknown to the game is a
// slip to be refused, and come back when their field does.
type former struct {
	Fields  cells            `json:"fields,omitempty"`
	Weapons map[string]cells `json:"weapons,omitempty"`
}

type written map[string]json.RawMessage

func write(fields []Field, values []Value) written {
	if len(fields) == 0 {
		return nil
	}
	out := make(written, len(fields))
	for i, f := range fields {
		// Numbers, formulas and strings always encode.
		switch f.Kind {
		case DiceKind:
			out[f.Key], _ = values[i].Dice.MarshalJSON()
		case TextKind:
			out[f.Key], _ = json.Marshal(values[i].Text)
		default:
			out[f.Key], _ = json.Marshal(values[i].Number)
		}
	}
	return out
}

// MarshalJSON writes the values under their keys.
func (s *Stats) MarshalJSON() ([]byte, error) {
	game := &s.rules.game
	stored := storedStats[written]{Fields: write(game.Fields, s.Values), Former: s.former}
	for _, w := range s.Weapons {
		stored.Weapons = append(stored.Weapons, storedWeapon[written]{w.Name, write(game.WeaponFields, w.Values), w.Uses, w.Cost})
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads a sheet that was stored under any game. A field that it lacks takes its default.
func (s *Stats) UnmarshalJSON(data []byte) error {
	var stored storedStats[cells]
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	all := former{Fields: stored.Fields, Weapons: map[string]cells{}}
	s.Weapons, s.former = nil, nil
	for _, w := range stored.Weapons {
		s.Weapons = append(s.Weapons, Weapon{w.Name, slices.Clone(s.rules.blankWeapon), w.Uses, w.Cost})
		all.Weapons[w.Name] = w.Fields
	}
	return s.keep(s.take(all), stored.Former)
}

// Former implements sheet.SupportsFormerValues.
func (s *Stats) Former() json.RawMessage { return s.former }

// Keep implements sheet.SupportsFormerValues.
func (s *Stats) Keep(data json.RawMessage) error { return s.keep(former{}, data) }

// keep takes back what fits of the former values in data, and holds the rest with those just left over.
func (s *Stats) keep(left former, data json.RawMessage) (err error) {
	var old former
	if len(data) > 0 {
		if err := json.Unmarshal(data, &old); err != nil {
			return err
		}
	}
	old = s.take(old)
	old.Fields = joined(old.Fields, left.Fields)
	for name, values := range left.Weapons {
		old.Weapons[name] = joined(old.Weapons[name], values)
	}
	if len(old.Fields)+len(old.Weapons) > 0 {
		s.former, err = json.Marshal(old)
	}
	return err
}

func joined(older, newer cells) cells {
	all := cells{}
	maps.Copy(all, older)
	maps.Copy(all, newer)
	return all
}

// take sets the values that the game has a field for, and returns the others.
func (s *Stats) take(from former) former {
	game := &s.rules.game
	left := former{takeCells(from.Fields, game.Fields, s.Values), map[string]cells{}}
	for name, values := range from.Weapons {
		if w := s.Weapon(name); w != nil {
			values = takeCells(values, game.WeaponFields, w.Values)
		}
		if len(values) > 0 {
			left.Weapons[name] = values
		}
	}
	return left
}

func takeCells(from cells, fields []Field, values []Value) cells {
	for i, f := range fields {
		text, given := from[f.Key]
		value, err := f.Kind.read(string(text))
		if given && err == nil {
			values[i] = value
			delete(from, f.Key)
		}
	}
	return from
}
