// Package table is the model behind the fight screen. It decides what each
// dialog offers and what each key does, and needs no window.
package table

import (
	"riposte/engine"
	"riposte/engine/dice"
)

// Dialog is an action being put together. Its page is asked for afresh after
// every input, so it always shows the present state.
type Dialog interface {
	Page() Page
}

// Page is what a dialog shows now.
type Page struct {
	// ID changes when the page is a new one, which resets the focus.
	ID    string
	Title string
	Rows  []Row
	// Accept is what Enter does, and Back what Escape does, if anything.
	Accept Control
	Back   func()
	// More are the further buttons beside those two.
	More []Control
	// Focus is the field to type in at once. Digits is the one that takes over
	// when a digit is typed while no field has the focus.
	Focus, Digits string
	// YesNo lets the first letter of a yes or a no go to Digits too.
	YesNo bool
	// Letter takes the keys A to Z as 0 to 25; Across and Down take the arrows.
	Letter       func(n int)
	Across, Down func(by int)
	// Keys tells the GM what those keys do here.
	Keys string
}

// Row is a line of controls. Current marks the row that the keys act on.
type Row struct {
	Controls []Control
	Current  bool
	// Fit keeps the row on one line, by stretching or squeezing its controls' Widths alike.
	Fit bool
}

// Line returns a row.
func Line(controls ...Control) Row { return Row{Controls: controls} }

// Kind is the sort of a control.
type Kind int

// The kinds of control. Those up to Odds only show something.
const (
	Text Kind = iota
	Muted
	Strong
	Warning
	Odds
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
	// Hint is an Input's placeholder, or a second line on a Chip.
	Hint string
	// Key is the letter that presses it.
	Key string
	// Refusal disables it, and says why.
	Refusal string
	On      bool
	// Width is the least width in characters; 0 leaves it to the content.
	Width int

	Press   func()
	Edit    func(text string)
	Options func() []Control
	// Query asks for odds: in full on an Odds control, in short on a Chip.
	Query *Query
}

// Query is a question for the odds.
type Query struct {
	State *engine.State
	Step  engine.Step
	Known []dice.Roll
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

// Letter returns the key of the nth alternative or combatant, or "" past Z.
func Letter(n int) string {
	if n < 0 || n >= 26 {
		return ""
	}
	return string(rune('A' + n))
}

// ByLetter returns a Page.Letter that presses the alternative with that key.
func ByLetter(alternatives []Control) func(int) {
	return func(n int) {
		for _, c := range alternatives {
			if c.Key == Letter(n) && c.Refusal == "" {
				c.Press()
			}
		}
	}
}

// Find returns the control with an ID.
func (p Page) Find(id string) (Control, bool) {
	for _, row := range append([]Row{{Controls: p.More}}, p.Rows...) {
		for _, c := range row.Controls {
			if c.ID == id && id != "" {
				return c, true
			}
		}
	}
	return Control{}, false
}
