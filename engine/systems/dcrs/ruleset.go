// Package dcrs is the DCRS combat system: initiative each turn, and checks
// that count the d6 it takes to reach a target.
package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

// Ruleset is the system.
type Ruleset struct{ bound *game.Rules }

var system = &game.System{Schema: schema}

var (
	_ fight.SupportsOwnCheck  = (*Board)(nil)
	_ fight.SupportsMechanics = Ruleset{}
	_ fight.SupportsAids      = Ruleset{}
)

// Key implements fight.Ruleset.
func (Ruleset) Key() string { return "dcrs" }

// Schema implements fight.Ruleset.
func (rs Ruleset) Schema() *sheet.Schema { return rs.Game().Schema }

// Game implements fight.Ruleset.
func (rs Ruleset) Game() *game.Rules {
	if rs.bound == nil {
		return system.Plain()
	}
	return rs.bound
}

// Switches implements fight.Ruleset.
func (Ruleset) Switches() []fight.Switch { return switches }

// Tables implements fight.Ruleset.
func (Ruleset) Tables() []sheet.TableRow { return lnTable }

// NewStatus implements fight.Ruleset.
func (Ruleset) NewStatus() fight.Status { return new(Status) }

// NewBoard implements fight.Ruleset.
func (Ruleset) NewBoard() fight.Board { return new(Board) }

var newStep = fight.StepMaker(Initiative{}, Attack{}, Feint{}, Pass{}, Move{}, Other{}, FreeCheck{}, turns.RollIn{}, turns.Reorder{}, turns.SitOut{})

// NewStep implements fight.Ruleset.
func (Ruleset) NewStep(do string) fight.Step { return newStep(do) }
