package custom

import (
	"bytes"
	"slices"
	"sync/atomic"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

// Ruleset is the system. Its zero value, bound to no game, is the bare tracker.
type Ruleset struct{ bound *rules }

var (
	_ fight.SupportsPresets      = Ruleset{}
	_ fight.SupportsRuleTables   = Ruleset{}
	_ sheet.SupportsFormerValues = (*Stats)(nil)
)

var tracker, _ = compile(Game{Initiative: "d20"})

func (rs Ruleset) rules() *rules {
	if rs.bound == nil {
		return tracker
	}
	return rs.bound
}

func rulesOf(rs fight.Ruleset) *rules { return rs.(Ruleset).rules() }

// Takes implements fight.Ruleset.
func (Ruleset) Takes() []string { return []string{fight.GameKey} }

// latest spares compiling a fight's game again at each undo.
var latest atomic.Pointer[compiled]

type compiled struct {
	text  []byte
	rules *rules
}

// Bind implements fight.Ruleset. It refuses a game with its first fault.
func (Ruleset) Bind(r fight.Rulings) (fight.Ruleset, error) {
	if r.Game == nil {
		return Ruleset{}, nil
	}
	if last := latest.Load(); last != nil && bytes.Equal(last.text, r.Game) {
		return Ruleset{last.rules}, nil
	}
	game, err := ParseGame(bytes.TrimSpace(r.Game))
	if err != nil {
		return nil, err
	}
	made, faults := compile(game)
	if faults != nil {
		return nil, faults[0].Located()
	}
	latest.Store(&compiled{slices.Clone(r.Game), made})
	return Ruleset{made}, nil
}

// UsesModifier reports whether an attack's formulas use the step's modifier, which is otherwise refused.
func UsesModifier(rs fight.Ruleset) bool { return rulesOf(rs).usesModifier }

// Key implements fight.Ruleset.
func (Ruleset) Key() string { return "custom" }

// Schema implements fight.Ruleset.
func (rs Ruleset) Schema() *sheet.Schema { return rs.rules().schema }

// Switches implements fight.Ruleset.
func (Ruleset) Switches() []fight.Switch { return nil }

// Tables implements fight.Ruleset.
func (Ruleset) Tables() []sheet.TableRow { return nil }

// LeastHP implements fight.Ruleset.
func (rs Ruleset) LeastHP() int { return rs.rules().leastHP }

// NewStatus implements fight.Ruleset.
func (Ruleset) NewStatus() fight.Status { return new(Status) }

// NewBoard implements fight.Ruleset.
func (Ruleset) NewBoard() fight.Board { return new(Board) }

var newStep = fight.StepMaker(Initiative{}, Attack{}, Next{}, turns.Reorder{}, turns.RollIn{}, turns.SitOut{}, Temp{})

// NewStep implements fight.Ruleset.
func (Ruleset) NewStep(do string) fight.Step { return newStep(do) }

// Definition returns the game that it is bound to, for import to add fields to.
func (rs Ruleset) Definition() json.RawMessage { return rs.rules().game.JSON() }
