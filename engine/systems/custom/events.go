package custom

import (
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/turns"
)

// The order of a turn.
var (
	DoneEvent      = engine.Declare("custom.done", engine.Everyone, engine.Unsaid)
	HandsOverEvent = engine.Declare("custom.hands_over", engine.Everyone, engine.StandsAlone)

	orderEvents = turns.Declare("custom")
	// No two act at once here, so "Goblin 1–20" can only mean one after another.
	_ = orderEvents.Then.InCrowds()
)

// Attacks.
var (
	AttackEvent = engine.Declare("custom.attack", engine.Everyone, engine.OpensBlow, engine.WeaponName).Judged(
		engine.Verdict{Key: "hit", Tone: engine.Harmful, After: woundEvent},
		engine.Verdict{Key: "hit", Tone: engine.Notable, After: engine.AbsorbedEvent},
		engine.Verdict{Key: "no_harm", After: noWoundEvent},
		engine.Verdict{Key: "missed"},
	)
	missEvent    = engine.Declare("custom.miss", engine.Everyone, engine.InBlow)
	noWoundEvent = engine.Declare("custom.no_wound", engine.Everyone, engine.InBlow)
	woundEvent   = engine.Declare("custom.wound", engine.Vaguely, engine.Wound, engine.Amount)
)

// Temporary HP.
var (
	tempEvent     = engine.Declare("custom.temp", engine.IfPC, engine.StandsAlone, engine.Amount)
	tempEndsEvent = engine.Declare("custom.temp_ends", engine.IfPC, engine.StandsAlone)
	tempMark      = engine.Declare("custom.mark.temp", engine.IfPC, engine.StandsAlone, engine.Amount)
)

// RollType implements engine.Ruleset.
func (rs Ruleset) RollType(why string) engine.RollType {
	r := rs.rules()
	l := r.slots
	switch why {
	case WhyAttack:
		return engine.RollType{Sums: attackSums, TellsOfOthers: usesAny(r.roll, l.frame, l.weapon)}
	case WhyDefence:
		return engine.RollType{Sums: defenceSums, TellsOfOthers: usesAny(r.defence, 0, l.frame) || usesAny(r.defence, l.weapon, l.size)}
	case WhyDamage:
		return engine.RollType{TellsOfOthers: usesAny(r.damage, l.frame, l.weapon) || uses(l.defence, r.damage)}
	}
	return engine.RollType{Sums: []string{why}}
}

var (
	attackSums  = []string{"custom.attack", "custom.total"}
	defenceSums = []string{"custom.defence"}
)

func usesAny(e *dice.Expr, from, to int) bool {
	for slot := from; slot < to; slot++ {
		if uses(slot, e) {
			return true
		}
	}
	return false
}
