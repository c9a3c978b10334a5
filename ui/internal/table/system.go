package table

import (
	"riposte/engine"
)

// System is a combat system's side of the fight screen. It may also be any of
// the small interfaces below.
type System interface {
	// Dialog returns the dialog for what the fight is waiting for.
	Dialog(t *Table) Dialog
	// Lineup says where each combatant stands in the turn.
	Lineup(t *Table) Lineup
}

// Lineup is a system's part of the list.
type Lineup struct {
	// Places are by index.
	Places []Place
	// Then is who comes after the one who is next, or Nobody.
	Then int
}

// Place is where a combatant stands in the turn.
type Place struct {
	// Note is their initiative, or what they are doing. Brief stands in for it beside a long name.
	Note, Brief string
	// Spent is set once they have acted.
	Spent bool
	// Tie is the same, and not 0, for those who act at once.
	Tie int
}

// Interrupter has questions that come before the dialog.
type Interrupter interface {
	// Interruption returns nil if there is none now.
	Interruption(t *Table) Dialog
}

// Follower has standing orders.
type Follower interface {
	// Follow returns the step that they give in s, or nil. The GM's own step was taken in from.
	Follow(from, s *engine.State) engine.Step
}

// Mover has steps that only pass the go on. The result before them stays on screen.
type Mover interface {
	OnlyMovesOn(engine.Entry) bool
}

// Commander has commands of its own.
type Commander interface {
	// Commands lists those for a combatant, or for Nobody.
	Commands(t *Table, who int) []Command
}

// Checker has checks outside any action.
type Checker interface {
	Abilities() []string
	Check(actor, ability string, modifier int, text string) engine.Step
}

// Reviser has steps whose keys a correction offers.
type Reviser interface {
	Revisable(before *engine.State, step engine.Step) []StepKey
}

// Deriver has values that follow from the fight as well as from the sheet.
type Deriver interface {
	Derived(s *engine.State, who int) []engine.Derived
}

// Command is something that the GM can do, from the palette or a menu.
type Command struct {
	Label string
	// Shortcut is shown beside it.
	Shortcut string
	Run      func()
	// Apart starts a new section of a menu.
	Apart bool
}

// StepKey is a key of a script's step. With no Values it is typed.
type StepKey struct {
	Name   string
	Values []string
	// Set labels the values: Set + "." + value.
	Set string
	// Label is a key of the catalogues, if not the usual one for Name.
	Label string
}

// OwnCommands lists the system's commands for a combatant, or for Nobody.
func (t *Table) OwnCommands(who int) []Command {
	if system, ok := t.System.(Commander); ok {
		return system.Commands(t, who)
	}
	return nil
}

// Revisable lists the keys of one of the system's steps that a correction offers.
func (t *Table) Revisable(before *engine.State, step engine.Step) []StepKey {
	if system, ok := t.System.(Reviser); ok {
		return system.Revisable(before, step)
	}
	return nil
}

// Derived lists a combatant's worked-out values, as they are now.
func (t *Table) Derived(who int) []engine.Derived {
	if system, ok := t.System.(Deriver); ok {
		return system.Derived(t.State(), who)
	}
	return t.State().Combatants[who].Derived()
}
