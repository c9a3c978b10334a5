package fight

import (
	"github.com/goccy/go-json"

	"riposte/engine/game"
	"riposte/engine/sheet"
)

// Ruleset is one combat system. It holds no state of a fight.
type Ruleset interface {
	// Key names the system in files and in the catalogues.
	Key() string
	// Schema describes its sheets, and Switches its rulings.
	Schema() *sheet.Schema
	Switches() []Switch
	// Game is what the GM has written for it, which may be nothing.
	Game() *game.Rules
	// Tables returns the rows that a campaign may edit and extend, if any.
	Tables() []sheet.TableRow

	// Takes lists the keys of the GM's definitions that it reads.
	Takes() []string
	// Bind returns a copy of the ruleset under the rulings' definitions alone,
	// whatever it was bound to before. The copy is comparable, and never changes.
	Bind(Rulings) (Ruleset, error)

	NewStatus() Status
	NewBoard() Board
	// NewStep returns an empty step for a script's "do", or nil, whatever the
	// ruleset is bound to: a script is read before its rulings steps are played.
	NewStep(do string) Step
	// RollType describes its rolls of one purpose.
	RollType(why string) RollType
}

// Words gives the text of a catalogue's key, in a language that the engine does not know.
type Words func(key string, args ...any) string

// Status is what a system keeps about one combatant, beside the sheet. It is
// stored as a JSON object.
type Status interface {
	// CopyFrom makes it an independent copy of a value of the same type.
	CopyFrom(Status)
	// Equal reports whether a value of the same type holds the same.
	Equal(Status) bool
	// Cushion points to their temporary HP, or is nil in a system that has none.
	Cushion() *int
}

// Board is what a system keeps about the fight as a whole: an initiative
// order, or a clock. It is stored as a JSON object.
type Board interface {
	// CopyFrom makes it an independent copy of a value of the same type.
	CopyFrom(Board)
	// Prepare runs after the state is read or its rulings change. It fails if
	// the state is one that the rules cannot work on.
	Prepare(*State) error
	// Withdraw takes from a combatant what those who go down or leave lose.
	Withdraw(p *Play, who int)
	// Edited mends whatever referred to a sheet that the GM has changed.
	Edited(p *Play, who int)
	// Settle runs after every step, up to the next thing that needs one.
	Settle(*Play)

	// Next says what the fight is waiting for.
	Next(*State) Cue
	// Lineup lists every combatant, in the order to show them.
	Lineup(*State) []int
	// Clock returns the time, in a system that keeps one.
	Clock() (now sheet.Tenths, kept bool)
	// Marks describes a combatant's passing states, such as a penalty.
	Marks(s *State, who int) []Event
	// Activity describes the action that a combatant has under way, on a board where actions take time.
	Activity(s *State, who int) (_ Activity, busy bool)
	// Report is the state as scripts see it.
	Report(*State) (json.RawMessage, error)

	// MayUse says why a combatant cannot take an action to use an ability now, if they cannot.
	MayUse(p *Play, who int) error
	// TakeAction calls the usage's Pay, and sees to it that its Resolve is called.
	TakeAction(p *Play, u Usage)

	// Answers says what a step, taken in s, is the answer to. A correction
	// uses it to give each later step its place again.
	Answers(s *State, step Step) Answer
	// StandAside returns the step by which whoever is awaited does nothing until
	// a time, or nil. Given another to let past, they keep their go if they can.
	StandAside(s *State, letPast int, until sheet.Tenths) Step
}

// Activity is an action that takes time.
type Activity struct {
	What     Event
	From, To sheet.Tenths
}

// Cue is what a fight is waiting for.
type Cue struct {
	// Who is Nobody when the step is not one combatant's.
	Who int
	// Phase is the system's own word for it, or empty if nobody stands.
	Phase string
	// BetweenTurns is true when the next step opens a turn.
	BetweenTurns bool
	// TurnEnded is true when Play.EndTurn has run and no turn has opened since.
	TurnEnded bool
}

// Answer is the Cue that a step waits for. With no Phase, any moment will do.
type Answer struct {
	Who   int
	Phase string
	// Follows is set if it only carries out what their last step began.
	Follows bool
}

// Step is one thing done in a fight. Its JSON form is a script's step, less
// "do" and the dice.
type Step interface {
	// Do is the step's name in scripts.
	Do() string
	// Apply either refuses before it rolls or changes anything, or succeeds.
	Apply(*Play) error
}
