// Package dcrs is the DCRS combat system: initiative each turn, and checks
// that count the d6 it takes to reach a target.
package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
	"riposte/engine/valid"
)

// Ruleset is the system.
type Ruleset struct{}

var (
	_ fight.SupportsMechanics = Ruleset{}
	_ fight.SupportsAids      = Ruleset{}
)

// Key implements fight.Ruleset.
func (Ruleset) Key() string { return "dcrs" }

// Schema implements fight.Ruleset.
func (Ruleset) Schema() *sheet.Schema { return schema }

// Switches implements fight.Ruleset.
func (Ruleset) Switches() []fight.Switch { return switches }

// Tables implements fight.Ruleset.
func (Ruleset) Tables() []sheet.TableRow { return lnTable }

// LeastHP implements fight.Ruleset.
func (Ruleset) LeastHP() int { return -valid.MaxHP }

// NewStatus implements fight.Ruleset.
func (Ruleset) NewStatus() fight.Status { return new(Status) }

// NewBoard implements fight.Ruleset.
func (Ruleset) NewBoard() fight.Board { return new(Board) }

var newStep = fight.StepMaker(Initiative{}, Attack{}, Feint{}, Pass{}, Other{}, FreeCheck{}, turns.RollIn{}, turns.Reorder{}, turns.SitOut{})

// NewStep implements fight.Ruleset.
func (Ruleset) NewStep(do string) fight.Step { return newStep(do) }
