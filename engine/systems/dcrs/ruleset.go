// Package dcrs is the DCRS combat system: initiative each turn, and checks
// that count the d6 it takes to reach a target.
package dcrs

import "riposte/engine"

// Ruleset is the system.
type Ruleset struct{}

// Key implements engine.Ruleset.
func (Ruleset) Key() string { return "dcrs" }

// Schema implements engine.Ruleset.
func (Ruleset) Schema() *engine.Schema { return schema }

// Switches implements engine.Ruleset.
func (Ruleset) Switches() []engine.Switch { return switches }

// Tables implements engine.Ruleset.
func (Ruleset) Tables() []engine.TableRow { return lnTable }

// NewStatus implements engine.Ruleset.
func (Ruleset) NewStatus() engine.Status { return new(Status) }

// NewBoard implements engine.Ruleset.
func (Ruleset) NewBoard() engine.Board { return new(Board) }

var newStep = engine.StepMaker(Initiative{}, Attack{}, Feint{}, Pass{}, Other{}, FreeCheck{}, RollIn{}, Reorder{}, SitOut{})

// NewStep implements engine.Ruleset.
func (Ruleset) NewStep(do string) engine.Step { return newStep(do) }

// Audience implements engine.Ruleset.
func (Ruleset) Audience(event string) engine.Audience {
	switch event {
	case "dcrs.first", "dcrs.then", "dcrs.tied", "dcrs.rolled_in", "dcrs.moved", "dcrs.moved_last", "dcrs.sits_out",
		"dcrs.attack", "dcrs.defence", "dcrs.other_defence", "dcrs.miss", "dcrs.no_wound",
		"dcrs.feint", "dcrs.feint.fails", "dcrs.feint.outdone", "dcrs.feint.works", "dcrs.sustain",
		"dcrs.penalty_ends", "dcrs.pass", "dcrs.other", "dcrs.mark.penalty":
		return engine.Everyone
	case "dcrs.wound":
		return engine.Vaguely
	case "dcrs.check", "dcrs.just", "dcrs.mark.sustained":
		return engine.IfPC
	}
	return engine.GMOnly
}
