// Package ctb is the CTB combat system: actions take time on one clock, and a
// blow is a roll under its chance to hit, less the defence.
package ctb

import (
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// Ruleset is the system.
type Ruleset struct{ bound *game.Rules }

var system = &game.System{Schema: schema}

var (
	_ fight.SupportsOwnCheck   = (*Board)(nil)
	_ fight.SupportsOwnMove    = (*Board)(nil)
	_ fight.SupportsSlowMoves  = (*Board)(nil)
	_ fight.SupportsMechanics  = Ruleset{}
	_ fight.SupportsRuleTables = Ruleset{}
)

// Key implements fight.Ruleset.
func (Ruleset) Key() string { return "ctb" }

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
func (Ruleset) Tables() []sheet.TableRow { return nil }

// NewStatus implements fight.Ruleset.
func (Ruleset) NewStatus() fight.Status { return new(Status) }

// NewBoard implements fight.Ruleset.
func (Ruleset) NewBoard() fight.Board { return new(Board) }

var newStep = fight.StepMaker(Attack{}, Stance{}, Wait{}, Move{}, Other{}, Extract{}, Ready{}, TakeShield{}, DropShield{},
	Land{}, Abort{}, Retarget{}, Orders{}, Plan{}, FreeCheck{})

// NewStep implements fight.Ruleset.
func (Ruleset) NewStep(do string) fight.Step { return newStep(do) }
