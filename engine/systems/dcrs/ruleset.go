// Package dcrs is the DCRS combat system: initiative each turn, and checks
// that count the d6 it takes to reach a target.
package dcrs

import (
	"riposte/engine"
	"riposte/engine/turns"
)

// Ruleset is the system.
type Ruleset struct{}

var (
	_ engine.SupportsMechanics = Ruleset{}
	_ engine.SupportsAids      = Ruleset{}
)

// Key implements engine.Ruleset.
func (Ruleset) Key() string { return "dcrs" }

// Schema implements engine.Ruleset.
func (Ruleset) Schema() *engine.Schema { return schema }

// Switches implements engine.Ruleset.
func (Ruleset) Switches() []engine.Switch { return switches }

// Tables implements engine.Ruleset.
func (Ruleset) Tables() []engine.TableRow { return lnTable }

// LeastHP implements engine.Ruleset.
func (Ruleset) LeastHP() int { return -engine.MaxHP }

// NewStatus implements engine.Ruleset.
func (Ruleset) NewStatus() engine.Status { return new(Status) }

// NewBoard implements engine.Ruleset.
func (Ruleset) NewBoard() engine.Board { return new(Board) }

var newStep = engine.StepMaker(Initiative{}, Attack{}, Feint{}, Pass{}, Other{}, FreeCheck{}, turns.RollIn{}, turns.Reorder{}, turns.SitOut{})

// NewStep implements engine.Ruleset.
func (Ruleset) NewStep(do string) engine.Step { return newStep(do) }
