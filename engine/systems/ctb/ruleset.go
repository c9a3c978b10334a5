// Package ctb is the CTB combat system: actions take time on one clock, and a
// blow is a roll under its chance to hit, less the defence.
package ctb

import "riposte/engine"

// Ruleset is the system.
type Ruleset struct{}

var (
	_ engine.SupportsMechanics  = Ruleset{}
	_ engine.SupportsRuleTables = Ruleset{}
)

// Key implements engine.Ruleset.
func (Ruleset) Key() string { return "ctb" }

// Schema implements engine.Ruleset.
func (Ruleset) Schema() *engine.Schema { return schema }

// Switches implements engine.Ruleset.
func (Ruleset) Switches() []engine.Switch { return switches }

// Tables implements engine.Ruleset.
func (Ruleset) Tables() []engine.TableRow { return nil }

// LeastHP implements engine.Ruleset.
func (Ruleset) LeastHP() int { return -engine.MaxHP }

// NewStatus implements engine.Ruleset.
func (Ruleset) NewStatus() engine.Status { return new(Status) }

// NewBoard implements engine.Ruleset.
func (Ruleset) NewBoard() engine.Board { return new(Board) }

var newStep = engine.StepMaker(Attack{}, Stance{}, Wait{}, Other{}, Extract{}, Ready{}, TakeShield{}, DropShield{},
	Land{}, Abort{}, Retarget{}, Orders{}, Plan{}, FreeCheck{})

// NewStep implements engine.Ruleset.
func (Ruleset) NewStep(do string) engine.Step { return newStep(do) }
