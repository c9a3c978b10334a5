package fight

import (
	"strconv"

	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Value names one of an event's values. Its Go type says what that holds.
type Value interface{ Name() string }

// The types of value.
type (
	// NumberValue is a whole number.
	NumberValue string
	// DecimalValue is an exact decimal.
	DecimalValue string
	// TextValue is any text, such as the GM's own words.
	TextValue string
	// NameValue names something that the actor has, which could give a disguise away.
	NameValue string
	// ChoiceValue is one of the rules' own words. The catalogues may word an event apart for each.
	ChoiceValue string
)

// Name implements Value.
func (v NumberValue) Name() string { return string(v) }

// Name implements Value.
func (v DecimalValue) Name() string { return string(v) }

// Name implements Value.
func (v TextValue) Name() string { return string(v) }

// Name implements Value.
func (v NameValue) Name() string { return string(v) }

// Name implements Value.
func (v ChoiceValue) Name() string { return string(v) }

// Arg is a value for an event. It is formatted only if the event is kept, so
// a simulation pays nothing for it.
type Arg struct {
	name, text string
	number     int
	// scale is 0 for text, else what number is to be divided by.
	scale int
}

func (a Arg) format() string {
	if a.scale == 0 {
		return a.text
	}
	return strconv.FormatFloat(float64(a.number)/float64(a.scale), 'f', -1, 64)
}

// Is gives the value.
func (v NumberValue) Is(n int) Arg { return Arg{name: string(v), number: n, scale: 1} }

// Is gives the value n/d.
func (v DecimalValue) Is(n, d int) Arg { return Arg{name: string(v), number: n, scale: d} }

// Seconds gives a time as the value.
func (v DecimalValue) Seconds(t sheet.Tenths) Arg { return v.Is(int(t), 10) }

// Metres gives a length as the value.
func (v DecimalValue) Metres(l ground.Length) Arg { return v.Is(int(l), int(ground.Metre)) }

// Is gives the value.
func (v TextValue) Is(text string) Arg { return Arg{name: string(v), text: text} }

// Is gives the value.
func (v NameValue) Is(name string) Arg { return Arg{name: string(v), text: name} }

// Is gives the value.
func (v ChoiceValue) Is(word string) Arg { return Arg{name: string(v), text: word} }

// Text returns one of the event's values as it is stored, or "" if it has none.
func (e Event) Text(v Value) string {
	if i := e.Type().place(v.Name()); i >= 0 && i < len(e.Args) {
		return e.Args[i]
	}
	return ""
}

// Number returns one of the event's values, or 0 if it has none.
func (e Event) Number(v NumberValue) int {
	n, _ := strconv.Atoi(e.Text(v))
	return n
}
