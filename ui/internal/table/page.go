// Package table is the model behind the fight screen. It decides what each
// dialog offers and what each key does, and needs no window.
package table

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

// Dialog is an action being put together. Its page is asked for afresh after
// every input, so it always shows the present state.
type Dialog interface {
	Page() Page
}

// Page is what a dialog shows now. Its parts are drawn in this order, and any may be left out.
type Page struct {
	// ID changes when the page is a new one, which resets the focus.
	ID    string
	Title string
	// Switch stands beside the title.
	Switch *Control
	// Attacker faces one of Participants. Several are a row each.
	Attacker     *Participant
	Participants []Participant
	// Grid makes even one participant a row.
	Grid     bool
	Choices  Choices
	Rows     []Row
	Question *Question
	// Prompt stands in its place on a page that wants no roll.
	Prompt string
	// Accept is what Enter does, and Back what Escape does, if anything.
	Accept Control
	Back   func()
	// ForThem has the app roll what the players are asked for.
	ForThem *Control
	// More are further buttons, and Links quieter ones.
	More, Links []Control
	// Unseen lists, for the palette, what could be chosen here but has no control, and what cannot and why.
	Unseen func() []Command
	// Bar is the party's buttons, which stand above an interlude's dialog.
	Bar []Control
	// Result is what Accept would make so. Without one, the latest is shown if Recalls is set.
	Result  *Result
	Recalls bool
	// Keys tells the GM what the keys do here.
	Keys string

	// Sheet, if set, is whose stat block stands beside the page.
	Sheet *int
	// Timeline is set while actions are being chosen, and stands in for the Lineup's.
	Timeline *Timeline
	// Ahead, if set, is the state that the ground shows.
	Ahead *fight.State
	// Acting and Targets are marked in the list, where a click calls Aim.
	Acting, Targets []int
	Aim             func(who int)
	// Click takes clicks in place of Aim, if they mean something else than letters.
	Click func(who int)
	// Drop takes up a move of some to a place, and reports whether it did. Place takes a click on a place.
	Drop  func(who []int, to int) bool
	Place func(to int)
	// Declared is set once the players may be told the Targets.
	Declared bool
	// Asked lists the rolls that are wanted from the table, the Question's among them.
	Asked []dice.Request
	// Defences returns, for the players' window, the options of each target who has yet to roll one.
	Defences func() map[int][]story.Option
	// Struck holds the blows as far as they are rolled, where the rules let a defender know their value.
	Struck []fight.Entry

	// Focus is the field to type in at once. Digits is the one that takes over
	// when a digit is typed while no field has the focus.
	Focus, Digits string
	// OnDigit turns a page that asks for no roll into one that does, as a digit is typed.
	OnDigit func()
	// Letter takes the keys A to Z that no control has, as 0 to 25; Across and Down take the arrows.
	Letter       func(n int)
	Across, Down func(by int)
}

// Participant is a combatant in an exchange, with their dice.
type Participant struct {
	Who int
	// Group is set if they stand for several.
	Group []int
	// Gear is what they fight with, and Caption what they roll for.
	Gear, Caption string
	Dice          []dice.Roll
	// Value is what the dice come to, and Aside a word on it.
	Value, Aside string
	// Loss is the HP that they are about to lose.
	Loss int
	// The rest is for a row among several. Against stands beside its dice, if there is room.
	Verdict, Against string
	Tone             fight.Tone
	Current          bool
	Select           func()
}

// Choices are one combatant's common alternatives, as cards.
type Choices struct {
	// Label says whose choice it is.
	Label string
	Cards []Choice
	// Rare unfolds what is seldom wanted.
	Rare *Control
}

// Choice is a Chip with a few lines on what it means.
type Choice struct {
	Control
	Lines []Remark
	// Query asks for its odds, which Words turns into further lines.
	Query *Query
	Words func(odds.Result) []Remark
}

// Color says what a text or a bar means. The theme decides how that looks.
type Color int

// The colours.
const (
	Quiet Color = iota
	Normal
	Good
	Caution
	Danger
	Accent
	OfPC
	OfNPC
)

// SideColor returns a side's colour.
func SideColor(side sheet.Side) Color {
	if side == sheet.PC {
		return OfPC
	}
	return OfNPC
}

// Remark is a line on a card.
type Remark struct {
	Text  string
	Color Color
}

// Chips returns the cards' controls.
func (c Choices) Chips() []Control {
	chips := make([]Control, len(c.Cards))
	for i, card := range c.Cards {
		chips[i] = card.Control
	}
	return chips
}

// Query is a question for the odds.
type Query struct {
	State *fight.State
	Step  fight.Step
	Known []dice.Roll
}

// Timeline is the clock, with a lane for each combatant.
type Timeline struct {
	Now, TurnEnd, To sheet.Tenths
	// Lane is asked only for the lanes in sight.
	Lane func(who int) Lane
}

// Lane is what one combatant is doing, or is about to declare.
type Lane struct {
	Bar Bar
	// Later are the actions that they will begin once that is over.
	Later []Bar
	// Select makes it the lane that the keys act on, and is nil while nothing is being chosen.
	Select func()
}

// Bar is an action on the timeline. With no Text there is none.
type Bar struct {
	From, To sheet.Tenths
	// Long is shown instead of Text where there is room.
	Text, Long string
	Color      Color
	// Planned is set until it is declared.
	Planned bool
	// One that can be chosen by itself has Select, and is Current once it is.
	Select  func()
	Current bool
}

// Controls lists all that can be pressed or typed in, but for Accept and the lanes.
func (p Page) Controls() []Control {
	all := slices.Concat(p.Choices.Chips(), p.More, p.Links, p.Bar)
	for _, c := range []*Control{p.ForThem, p.Choices.Rare, p.Switch} {
		if c != nil {
			all = append(all, *c)
		}
	}
	for _, row := range p.Rows {
		all = append(all, row.Controls...)
	}
	if p.Result != nil {
		all = append(all, p.Result.Links...)
	}
	return all
}

// Find returns the control with an ID.
func (p Page) Find(id string) (Control, bool) {
	for _, c := range p.Controls() {
		if c.ID == id && id != "" {
			return c, true
		}
	}
	return Control{}, false
}

// Aims reports whether a letter chooses a combatant here, and not a control.
func (p Page) Aims(who int, letter string) bool {
	if p.Letter == nil || p.Aim == nil || p.Focus != "" {
		return false
	}
	if len(p.Participants) > 0 && p.Participants[0].Select != nil { // Letters are the rows'.
		if !slices.ContainsFunc(p.Participants, func(row Participant) bool { return row.Who == who }) {
			return false
		}
	} else if len(p.Acting) > 0 && p.Acting[0] == who && p.Timeline == nil && p.Click == nil {
		return false
	}
	return !slices.ContainsFunc(p.Controls(), func(c Control) bool { return c.Key == letter && c.Press != nil })
}
