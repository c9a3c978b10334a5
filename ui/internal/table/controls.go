package table

import (
	"cmp"
	"strconv"
	"strings"

	"riposte/engine/typed"
)

// Row is a line of controls. Current marks the row that the keys act on.
type Row struct {
	Controls []Control
	Current  bool
}

// Line returns a row.
func Line(controls ...Control) Row { return Row{Controls: controls} }

// Kind is the sort of a control.
type Kind int

// The kinds of control. Those up to Warning only show something.
const (
	Text Kind = iota
	Muted
	Strong
	// KeyName is drawn as a key.
	KeyName
	Warning
	Button
	// Chip is one of several alternatives, and Toggle a flag; both have On.
	Chip
	Toggle
	// Pick opens a list of Options.
	Pick
	Input
)

// Control is one thing on a page.
type Control struct {
	Kind Kind
	// ID is unique on the page, for the kinds that take input.
	ID string
	// Label stands before a Pick or an Input; Text is the content of any kind.
	Label, Text string
	// Hint is an Input's placeholder.
	Hint string
	// Key is the key that presses it.
	Key string
	// Refusal disables it, and says why.
	Refusal string
	On      bool
	// Width is the least width in characters; 0 leaves it to the content.
	Width int

	Press   func()
	Edit    func(text string)
	Options func() []Control
	// Overtyped marks an Input whose first text is a default, which typing replaces.
	Overtyped bool
	// Stepped gives an Input buttons for one more and one less.
	Stepped bool
	// Untabbed keeps it out of Tab's way, since other keys reach it.
	Untabbed bool
}

// Say returns a row of one text.
func Say(kind Kind, text string) Row { return Line(Control{Kind: kind, Text: text}) }

// Flag returns a Toggle bound to a variable.
func Flag(id, text string, on *bool) Control {
	return Control{Kind: Toggle, ID: id, Text: text, On: *on, Press: func() { *on = !*on }}
}

// Field returns an Input bound to a variable.
func Field(id, label string, width int, text *string) Control {
	return Control{Kind: Input, ID: id, Label: label, Text: *text, Width: width, Edit: func(s string) { *text = s }}
}

// Number is a Field for a small whole number, which the mouse can step.
func Number(id, label string, text *string) Control {
	c := Field(id, label, 4, text)
	c.Stepped = true
	return c
}

// Step adds to the number in a field, unless it holds something else.
func (c Control) Step(by int) {
	if n, err := typed.Whole(cmp.Or(strings.TrimSpace(c.Text), "0")); err == nil {
		c.Edit(strconv.Itoa(n + by))
	}
}

// Chips returns one Chip for each value, bound to a variable.
func Chips[T ~string](id string, values []T, chosen *T, label func(T) string) []Control {
	chips := make([]Control, len(values))
	for i, v := range values {
		chips[i] = Control{Kind: Chip, ID: id + "." + string(v), Text: label(v), On: v == *chosen, Press: func() { *chosen = v }}
	}
	return chips
}

// PickOf returns a Pick bound to a variable.
func PickOf[T ~string](id, title string, values []T, chosen *T, label func(T) string) Control {
	return Control{Kind: Pick, ID: id, Label: title, Text: label(*chosen), Options: func() []Control { return Chips(id, values, chosen, label) }}
}

// CycledBy returns a Pick with a key that takes its next alternative.
func (c Control) CycledBy(key string) Control {
	c.Key, c.Press = key, func() { Cycle(c.Options(), 1) }
	return c
}

// Cycle presses the alternative that is by places from the one that is on,
// passing over those that are refused.
func Cycle(alternatives []Control, by int) {
	n, at := len(alternatives), -1
	for i, c := range alternatives {
		if c.On {
			at = i
		}
	}
	if at < 0 && by < 0 {
		at = 0
	}
	for range n {
		if at = (at + by + n) % n; alternatives[at].Refusal == "" {
			alternatives[at].Press()
			return
		}
	}
}

// Letter returns the key of the nth alternative, or "" past Z.
func Letter(n int) string {
	if n < 0 || n >= letters {
		return ""
	}
	return string(rune('A' + n))
}

// Use presses the control, unless it is refused.
func (c Control) Use() {
	if c.Refusal == "" && c.Press != nil {
		c.Press()
	}
}

// Action returns a Button.
func Action(id, key, text string, press func()) Control {
	return Control{Kind: Button, ID: id, Key: key, Text: text, Press: press}
}
