package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/strict"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// Kind says what a game's field holds.
type Kind string

// The kinds. An empty one is NumberKind.
const (
	NumberKind Kind = "number"
	DiceKind   Kind = "dice"
	TextKind   Kind = "text"
)

// Kinds lists the kinds, the default first. Each is labelled "game.kind." + it.
func Kinds() []Kind { return []Kind{NumberKind, DiceKind, TextKind} }

// GameField is a value that the GM's game gives to each sheet, or to each weapon. Its Key never changes.
type GameField struct {
	Key     string      `json:"key"`
	Label   string      `json:"label,omitempty"`
	Kind    Kind        `json:"kind,omitempty"`
	Default strict.Text `json:"default,omitempty"`
	// Rare is for a number that is mostly 0, and is then out of sight.
	Rare bool `json:"rare,omitempty"`
}

// Title is the label, or else the key.
func (f GameField) Title() string { return cmp.Or(f.Label, f.Key) }

// Read makes its value from text.
func (f GameField) Read(text strict.Text) (v Value, err error) {
	v.Key, v.Kind = f.Key, cmp.Or(f.Kind, NumberKind)
	switch text := strings.TrimSpace(string(text)); {
	case text == "":
	case f.Kind == TextKind:
		v.Text, err = text, valid.Text(text, valid.MaxText)
	case f.Kind == DiceKind:
		v.Dice, err = dice.ParseFormula(text)
	default:
		v.Number, err = typed.Whole(text)
		err = cmp.Or(err, valid.InRange(v.Number, -valid.MaxHP, valid.MaxHP))
	}
	return v, err
}

// Value is what a GameField holds, under the name of its kind.
type Value struct {
	Key    string
	Kind   Kind
	Number int
	Dice   dice.Formula
	Text   string
}

// Values has a Value for each of a game's fields, in their order. It is replaced, never changed.
type Values []Value

// Blank returns the defaults of some fields.
func Blank(fields []GameField) (blank Values) {
	for _, f := range fields {
		value, _ := f.Read(f.Default) // The game has been checked.
		blank = append(blank, value)
	}
	return blank
}

// Equal reports whether others hold the same.
func (v Values) Equal(others Values) bool {
	return len(v) == len(others) && (len(v) == 0 || &v[0] == &others[0]) || slices.EqualFunc(v, others, func(a, b Value) bool {
		return a.Key == b.Key && a.Kind == b.Kind && a.Number == b.Number && a.Text == b.Text && a.Dice.Equal(b.Dice)
	})
}

// MarshalJSON writes the values under their keys.
func (v Values) MarshalJSON() ([]byte, error) {
	o := make(strict.Object, len(v))
	for _, value := range v {
		// Numbers, formulas and strings always encode.
		switch value.Kind {
		case DiceKind:
			o[value.Key], _ = value.Dice.MarshalJSON()
		case TextKind:
			o[value.Key], _ = json.Marshal(value.Text)
		default:
			o[value.Key] = []byte(strconv.Itoa(value.Number))
		}
	}
	return json.Marshal(o)
}

// UnmarshalJSON reads them all as text, in no order. A schema then fits them to its game.
func (v *Values) UnmarshalJSON(data []byte) error {
	var stored cells
	err := json.Unmarshal(data, &stored)
	*v = nil
	for key, text := range stored {
		*v = append(*v, Value{Key: key, Kind: TextKind, Text: string(text)})
	}
	return err
}
