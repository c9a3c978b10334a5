// Package custom is the system for any other game: the GM describes its sheet
// and its attack in a few formulas.
package custom

import (
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

// Ruleset is the system. Its zero value, bound to no game, is the bare tracker.
type Ruleset struct{ bound *game.Rules }

var (
	_ fight.SupportsPresets       = Ruleset{}
	_ fight.SupportsRuleTables    = Ruleset{}
	_ fight.SupportsAttackEffects = (*Board)(nil)
)

// System is what a game of this system may be: all of one.
var System = &game.System{Schema: schema, Whole: true}

// Game implements fight.Ruleset.
func (rs Ruleset) Game() *game.Rules {
	if rs.bound == nil {
		return System.Plain()
	}
	return rs.bound
}

// Takes implements fight.Ruleset.
func (Ruleset) Takes() []string { return []string{fight.GameKey} }

// Bind implements fight.Ruleset. It refuses a game with its first fault.
func (Ruleset) Bind(r fight.Rulings) (fight.Ruleset, error) {
	if r.Game == nil {
		return Ruleset{}, nil
	}
	rules, err := System.Bind(r.Game)
	return Ruleset{rules}, err
}

// UsesModifier reports whether an attack's formulas use the step's modifier, which is otherwise refused.
func UsesModifier(rs fight.Ruleset) bool {
	return rs.Game().Attack != nil && rs.Game().Attack.UsesModifier
}

// Key implements fight.Ruleset.
func (Ruleset) Key() string { return "custom" }

// Schema implements fight.Ruleset.
func (rs Ruleset) Schema() *sheet.Schema { return rs.Game().Schema }

// Switches implements fight.Ruleset.
func (Ruleset) Switches() []fight.Switch { return nil }

// Tables implements fight.Ruleset.
func (Ruleset) Tables() []sheet.TableRow { return nil }

// NewStatus implements fight.Ruleset.
func (Ruleset) NewStatus() fight.Status { return new(Status) }

// NewBoard implements fight.Ruleset.
func (Ruleset) NewBoard() fight.Board { return new(Board) }

var newStep = fight.StepMaker(Initiative{}, Attack{}, Next{}, turns.Reorder{}, turns.RollIn{}, turns.SitOut{}, Temp{}, fight.Move{})

// NewStep implements fight.Ruleset.
func (Ruleset) NewStep(do string) fight.Step { return newStep(do) }
