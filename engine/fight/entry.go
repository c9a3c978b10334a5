package fight

import (
	"bytes"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/sheet"
)

// Entry is the record of one step: facts only, worded when they are shown.
type Entry struct {
	// Step is the script's step, without its dice.
	Step json.RawMessage `json:"step"`
	// Turn and Time are those at which the step was taken.
	Turn    int          `json:"turn,omitempty"`
	Time    sheet.Tenths `json:"time,omitempty"`
	Events  []Event      `json:"events,omitempty"`
	Details []Detail     `json:"details,omitempty"`
	HP      []HPChange   `json:"hp,omitempty"`
	Blows   []Blow       `json:"blows,omitempty"`
	// Changes is what the step did to the state. Opening a fight applies it,
	// so a corrected rule never rewrites history.
	Changes []Change `json:"changes,omitempty"`
	// At is when the step was taken, if its fight has a Clock.
	At *time.Time `json:"at,omitempty"`
}

// Blow marks one combatant's action on another, or on Nobody in particular.
// What belongs to it carries its number: its place in the entry's, from 1.
type Blow struct {
	Actor  int `json:"actor"`
	Target int `json:"target"`
	// Within is the number of the blow that it is part of, as each target's is of an ability.
	Within int `json:"within,omitempty"`
}

// Detail is a roll or a sum, in the order that the rules met them.
type Detail struct {
	Roll *dice.Roll `json:"roll,omitempty"`
	Sum  *Sum       `json:"sum,omitempty"`
	Blow int        `json:"blow,omitempty"`
	// Others is set on a roll whose formula holds more than the roller's own values.
	Others bool `json:"others,omitempty"`
}

// Who returns whose it is.
func (d Detail) Who() int {
	switch {
	case d.Roll != nil:
		return d.Roll.Who
	case d.Sum != nil:
		return d.Sum.Who
	}
	return Nobody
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

// Does reports whether the entry's step is of the same kind as this one, without reading it.
func (e *Entry) Does(step Step) bool { return bytes.HasPrefix(e.Step, []byte(`{"do":"`+step.Do()+`"`)) }
