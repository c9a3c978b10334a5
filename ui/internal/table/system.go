package table

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// System is a combat system's side of the fight screen.
type System interface {
	// Dialog returns the dialog for what the fight is waiting for.
	Dialog(t *Table) Dialog
	// Lineup says where each combatant stands in the turn.
	Lineup(t *Table) Lineup
	// Commands lists the system's own for a combatant, or for Nobody.
	Commands(t *Table, who int) []Command
	// Revisable lists the keys of one of its steps that a correction offers.
	Revisable(before *fight.State, step fight.Step) []StepKey
	// Arms lists what a combatant can strike with and pay for, the usual one first.
	Arms(s *fight.State, who int) []Arm

	// The rest have Defaults.

	// Follow returns the step that standing orders give in s, or nil. The GM's own step was taken in from.
	Follow(from, s *fight.State) fight.Step
	// OnlyMovesOn reports whether an entry only passes the go on. The result before it stays on screen.
	OnlyMovesOn(fight.Entry) bool
	// Abilities lists the system's own scores that a check can be made with.
	Abilities() []string
	// Derived lists a combatant's worked-out values, as they are now.
	Derived(s *fight.State, who int) []sheet.Derived
}

// Defaults is embedded in a System for what it has nothing of its own to say.
type Defaults struct{}

// Follow implements System.
func (Defaults) Follow(_, _ *fight.State) fight.Step { return nil }

// OnlyMovesOn implements System.
func (Defaults) OnlyMovesOn(fight.Entry) bool { return false }

// Abilities implements System.
func (Defaults) Abilities() []string { return nil }

// Derived implements System.
func (Defaults) Derived(s *fight.State, who int) []sheet.Derived {
	return s.Ruleset.Schema().Derived(s.Combatants[who].Sheet)
}

// Lineup is a system's part of the list.
type Lineup struct {
	// Places are by index.
	Places []Place
	// Then is who comes after the one who is next, or Nobody.
	Then int
	// Timeline, in a system with a clock, gives each row a lane.
	Timeline *Timeline
}

// Place is where a combatant stands in the turn.
type Place struct {
	// Note is their initiative, or when their action ends.
	Note string
	// Spent is set once they have acted.
	Spent bool
	// Tie is the same, and not 0, for those who act at once.
	Tie int
}

// Command is something that the GM can do, from the palette or a menu.
type Command struct {
	Label string
	// Shortcut and Note are shown beside it.
	Shortcut, Note string
	Run            func()
	// Code is the game's own abbreviation, and Refusal why it cannot be run now.
	Code, Refusal string
	// Apart starts a new section of a menu.
	Apart bool
}

// StepKey is a key of a script's step. With no Values it is typed.
type StepKey struct {
	Name   string
	Values []string
	// Set labels the values: Set + "." + value.
	Set string
	// Labels holds the GM's own words for them.
	Labels map[string]string
	// Label is a key of the catalogues, if not the usual one for Name.
	Label string
}

// VerdictKey is a key by which the GM overrules a yes or a no.
func VerdictKey(name string) StepKey {
	return StepKey{Name: name, Values: []string{"", "true", "false"}, Set: "fight.verdict"}
}
