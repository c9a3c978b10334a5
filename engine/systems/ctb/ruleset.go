// Package ctb is the CTB combat system: actions take time on one clock, and a
// blow is a roll under its chance to hit, less the defence.
package ctb

import "riposte/engine"

// Ruleset is the system.
type Ruleset struct{}

// Key implements engine.Ruleset.
func (Ruleset) Key() string { return "ctb" }

// Schema implements engine.Ruleset.
func (Ruleset) Schema() *engine.Schema { return schema }

// Switches implements engine.Ruleset.
func (Ruleset) Switches() []engine.Switch { return switches }

// Tables implements engine.Ruleset.
func (Ruleset) Tables() []engine.TableRow { return nil }

// NewStatus implements engine.Ruleset.
func (Ruleset) NewStatus() engine.Status { return new(Status) }

// NewBoard implements engine.Ruleset.
func (Ruleset) NewBoard() engine.Board { return new(Board) }

var newStep = engine.StepMaker(Attack{}, Stance{}, Wait{}, Other{}, Extract{}, Ready{}, TakeShield{}, DropShield{},
	Land{}, Abort{}, Retarget{}, Orders{}, Plan{}, FreeCheck{})

// NewStep implements engine.Ruleset.
func (Ruleset) NewStep(do string) engine.Step { return newStep(do) }

// Audience implements engine.Ruleset.
func (Ruleset) Audience(event string) engine.Audience {
	switch event {
	case "ctb.declare.attack", "ctb.declare.attack_two", "ctb.declare.stance", "ctb.declare.wait", "ctb.declare.other",
		"ctb.declare.extract", "ctb.declare.ready", "ctb.declare.take_shield", "ctb.declare.use", "ctb.bar.use",
		"ctb.strike", "ctb.blow", "ctb.fell", "ctb.too_slow", "ctb.defence", "ctb.other_defence", "ctb.void", "ctb.miss",
		"ctb.no_wound", "ctb.parried", "ctb.blocked", "ctb.weapon_breaks", "ctb.lodged", "ctb.shield_breaks",
		"ctb.disarmed", "ctb.riposte", "ctb.lost", "ctb.extracted", "ctb.stuck", "ctb.readied", "ctb.weapon_falls",
		"ctb.shield_taken", "ctb.shield_dropped", "ctb.aborted", "ctb.retargeted",
		"ctb.bar.attack", "ctb.bar.riposte", "ctb.bar.stance", "ctb.bar.wait", "ctb.bar.other", "ctb.bar.extract",
		"ctb.bar.ready", "ctb.bar.take_shield", "ctb.bar.recover",
		"ctb.mark.broken", "ctb.mark.dropped", "ctb.mark.lodged", "ctb.mark.shield_broken", "ctb.mark.shield_dropped":
		return engine.Everyone
	case "ctb.wound":
		return engine.Vaguely
	case "ctb.wind", "ctb.check.passed", "ctb.check.failed", "ctb.mark.winded", "ctb.plan", "ctb.plan.none":
		return engine.IfPC
	}
	return engine.GMOnly
}
