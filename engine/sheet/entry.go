package sheet

import (
	"fmt"

	"riposte/engine/effect"
)

// EntriesPart is the Column of a stat block's entries.
const EntriesPart = "entry"

// Entry says how much the app plays of a trait or an action of a stat block.
// What it plays is the weapons, abilities, triggers and resources of that name.
type Entry struct {
	Name string `json:"name"`
	// Left is the text that is left to the GM. With none, all is played.
	Left string `json:"left,omitempty"`
	// Partly is set if that is only some of its text and the rest is played, and Sways if no verdict holds without what is left.
	Partly bool `json:"partly,omitempty"`
	Sways  bool `json:"sways,omitempty"`
}

func entriesPart() Part {
	return Part{
		Key: "entries", Column: EntriesPart, Most: 200,
		Fields: []Field{
			NameOf("name", func(s *Sheet, i int) *string { return &s.Entries[i].Name }).Needed(),
			longTextOf("left", func(s *Sheet, i int) *string { return &s.Entries[i].Left }),
			FlagOf("partly", func(s *Sheet, i int) *bool { return &s.Entries[i].Partly }).Seldom(),
			FlagOf("sways", func(s *Sheet, i int) *bool { return &s.Entries[i].Sways }).Seldom(),
		},
		Len: func(s *Sheet) int { return len(s.Entries) },
		Add: func(s *Sheet) { s.Entries = append(s.Entries, Entry{}) },
	}
}

// Recharge returns the resource and the trigger of something that comes back when a d6 shows at least so much.
func Recharge(name string, least int) (Resource, effect.Trigger) {
	regain := effect.Effect{Do: effect.Spend, If: effect.Formula(fmt.Sprint("d6 >= ", least)), Resource: name, Amount: "-1"}
	return Resource{Name: name, Value: 1, Max: new(1), Refills: AfterFight},
		effect.Trigger{Name: name, When: effect.ActionStart, Effects: effect.NewList(regain)}
}
