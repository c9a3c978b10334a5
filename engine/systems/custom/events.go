package custom

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/turns"
)

// The order of a turn.
var (
	DoneEvent      = fight.Declare("custom.done", fight.Everyone, fight.Unsaid)
	HandsOverEvent = fight.Declare("custom.hands_over", fight.Everyone, fight.StandsAlone)

	orderEvents = turns.Declare("custom")
	// No two act at once here, so "Goblin 1–20" can only mean one after another.
	_ = orderEvents.Then.InCrowds()
)

// Attacks.
var (
	AttackEvent = fight.Declare("custom.attack", fight.Everyone, fight.OpensBlow, fight.WeaponName).Judged(
		fight.Verdict{Key: "hit", Tone: fight.Harmful, After: woundEvent},
		fight.Verdict{Key: "hit", Tone: fight.Notable, After: fight.AbsorbedEvent},
		fight.Verdict{Key: "no_harm", After: noWoundEvent},
		fight.Verdict{Key: "missed"},
	)
	DefenceEvent = fight.Declare("custom.defends", fight.Everyone, fight.InBlow, fight.Wording)
	MarkEvent    = fight.Declare("custom.marked", fight.Everyone, fight.InBlow, fight.Wording)
	missEvent    = fight.Declare("custom.miss", fight.Everyone, fight.InBlow)
	noWoundEvent = fight.Declare("custom.no_wound", fight.Everyone, fight.InBlow)
	woundEvent   = fight.Declare("custom.wound", fight.Vaguely, fight.Wound, fight.Amount, fight.DamageType)
)

// Temporary HP.
var (
	tempEvent     = fight.Declare("custom.temp", fight.IfPC, fight.StandsAlone, fight.Amount)
	tempEndsEvent = fight.Declare("custom.temp_ends", fight.IfPC, fight.StandsAlone)
	tempMark      = fight.Declare("custom.mark.temp", fight.IfPC, fight.StandsAlone, fight.Amount)
)

// RollType implements fight.Ruleset.
func (rs Ruleset) RollType(why string) fight.RollType {
	r, l := rs.Game().Attack, &rs.Game().Slots
	switch {
	case r == nil:
	case why == WhyAttack:
		return fight.RollType{Sums: attackSums, TellsOfOthers: usesAny(l.Frame, l.Weapon, r.Roll)}
	case why == WhyDefence:
		return fight.RollType{Sums: defenceSums, TellsOfOthers: usesAny(0, l.Frame, r.Defences...) || usesAny(l.Weapon, l.Defences, r.Defences...)}
	case why == WhyDamage:
		return fight.RollType{TellsOfOthers: usesAny(l.Frame, l.Weapon, r.Damage) || game.Uses(l.Defence, r.Damage)}
	}
	return fight.RollType{Sums: []string{why}}
}

var (
	attackSums  = []string{"custom.attack", "custom.total"}
	defenceSums = []string{"custom.defence"}
)

func usesAny(from, to int, formulas ...*dice.Expr) bool {
	for slot := from; slot < to; slot++ {
		if game.Uses(slot, formulas...) {
			return true
		}
	}
	return false
}
