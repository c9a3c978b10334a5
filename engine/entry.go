package engine

import (
	"strconv"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
)

// Entry is the record of one step: facts only, worded when they are shown.
type Entry struct {
	// Step is the script's step, without its dice.
	Step json.RawMessage `json:"step"`
	// Turn and Time are those at which the step was taken.
	Turn    int        `json:"turn,omitempty"`
	Time    Tenths     `json:"time,omitempty"`
	Events  []Event    `json:"events,omitempty"`
	Details []Detail   `json:"details,omitempty"`
	HP      []HPChange `json:"hp,omitempty"`
	// Changes is what the step did to the state. Opening a fight applies it,
	// so a corrected rule never rewrites history.
	Changes []Change `json:"changes,omitempty"`
}

// Event is something that happened. Its sentence is the catalogue entry
// "event." + Kind, with the names of Actor and Target, and the Args.
type Event struct {
	Kind   string   `json:"kind"`
	Actor  int      `json:"actor"`
	Target int      `json:"target"`
	Args   []string `json:"args,omitempty"`
	// Later is the time, if the clock had run on from the step's when it happened.
	Later Tenths `json:"later,omitempty"`
	// Secret is set on the GM's secrets, and on what the hidden do or suffer.
	Secret bool `json:"secret,omitempty"`
}

// TurnEvent opens a turn. Its arguments are the turn's number and, in a system
// with a clock, the time.
const TurnEvent = "turn"

// Detail is a roll or a sum, in the order that the rules met them.
type Detail struct {
	Roll *dice.Roll `json:"roll,omitempty"`
	Sum  *Sum       `json:"sum,omitempty"`
}

// Sum is a number with its explanation. Its label is "sum." + Label.
type Sum struct {
	Label string `json:"label"`
	Who   int    `json:"who"`
	Terms []Term `json:"terms"`
	Total int    `json:"total"`
	// Own is set when the terms come from Who's sheet and dice alone.
	Own bool `json:"own,omitempty"`
}

// Term is one part of a sum. Its label is "term." + Label, unless it has a
// Name, which is the GM's own word.
type Term struct {
	Label string `json:"label,omitempty"`
	Name  string `json:"name,omitempty"`
	Value int    `json:"value"`
}

// HPChange is one change of HP. By is who caused it, or Nobody for the GM.
type HPChange struct {
	Who  int `json:"who"`
	By   int `json:"by"`
	From int `json:"from"`
	To   int `json:"to"`
}

// Rolls lists the entry's rolls in order.
func (e *Entry) Rolls() []dice.Roll {
	var rolls []dice.Roll
	for _, d := range e.Details {
		if d.Roll != nil {
			rolls = append(rolls, *d.Roll)
		}
	}
	return rolls
}

// Arg is a value for an event. It is formatted only if the event is kept, so
// a simulation pays nothing for it.
type Arg struct {
	text   string
	number int
	// scale is 0 for text, else what number is to be divided by.
	scale int
}

// Num is a whole number for an event.
func Num(n int) Arg { return Arg{number: n, scale: 1} }

// Ratio is the exact decimal n/d for an event.
func Ratio[T ~int](n T, d int) Arg { return Arg{number: int(n), scale: d} }

// Text is a name or a key for an event.
func Text[T ~string](s T) Arg { return Arg{text: string(s)} }

// NewEvent formats the arguments into an event.
func NewEvent(kind string, actor, target int, args ...Arg) Event {
	e := Event{Kind: kind, Actor: actor, Target: target}
	for _, a := range args {
		if a.scale != 0 {
			a.text = strconv.FormatFloat(float64(a.number)/float64(a.scale), 'f', -1, 64)
		}
		e.Args = append(e.Args, a.text)
	}
	return e
}
