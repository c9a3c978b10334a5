package custom

import (
	"bytes"
	"slices"
	"sync/atomic"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/turns"
)

// Ruleset is the system. Its zero value, bound to no game, is the bare tracker.
type Ruleset struct{ bound *rules }

var (
	_ engine.SupportsPresets      = Ruleset{}
	_ engine.SupportsRuleTables   = Ruleset{}
	_ engine.SupportsFormerValues = (*Stats)(nil)
)

var tracker, _ = compile(Game{Initiative: "d20"})

func (rs Ruleset) rules() *rules {
	if rs.bound == nil {
		return tracker
	}
	return rs.bound
}

func rulesOf(rs engine.Ruleset) *rules { return rs.(Ruleset).rules() }

// Takes implements engine.Ruleset.
func (Ruleset) Takes() []string { return []string{engine.GameKey} }

// latest spares compiling a fight's game again at each undo.
var latest atomic.Pointer[compiled]

type compiled struct {
	text  []byte
	rules *rules
}

// Bind implements engine.Ruleset. It refuses a game with its first fault.
func (Ruleset) Bind(r engine.Rulings) (engine.Ruleset, error) {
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
func UsesModifier(rs engine.Ruleset) bool { return rulesOf(rs).usesModifier }

// Key implements engine.Ruleset.
func (Ruleset) Key() string { return "custom" }

// Schema implements engine.Ruleset.
func (rs Ruleset) Schema() *engine.Schema { return rs.rules().schema }

// Switches implements engine.Ruleset.
func (Ruleset) Switches() []engine.Switch { return nil }

// Tables implements engine.Ruleset.
func (Ruleset) Tables() []engine.TableRow { return nil }

// LeastHP implements engine.Ruleset.
func (rs Ruleset) LeastHP() int { return rs.rules().leastHP }

// NewStatus implements engine.Ruleset.
func (Ruleset) NewStatus() engine.Status { return new(Status) }

// NewBoard implements engine.Ruleset.
func (Ruleset) NewBoard() engine.Board { return new(Board) }

var newStep = engine.StepMaker(Initiative{}, Attack{}, Next{}, turns.Reorder{}, turns.RollIn{}, turns.SitOut{}, Temp{})

// NewStep implements engine.Ruleset.
func (Ruleset) NewStep(do string) engine.Step { return newStep(do) }

// Definition returns the game that it is bound to, for import to add fields to.
func (rs Ruleset) Definition() json.RawMessage { return rs.rules().game.JSON() }
