package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/turns"
)

const (
	defenceValue fight.ChoiceValue = "defence"
	familyValue  fight.ChoiceValue = "family"
	abilityValue fight.ChoiceValue = "ability"
)

// The order of a turn.
var (
	orderEvents = turns.Declare("dcrs")
	tiedEvent   = fight.Declare("dcrs.tied", fight.Everyone, fight.TiedInList)
)

// Attacks.
var (
	attackEvent = fight.Declare("dcrs.attack", fight.Everyone, fight.OpensBlow, fight.WeaponName).Judged(
		fight.Verdict{Key: "hit", Tone: fight.Harmful, After: woundEvent},
		fight.Verdict{Key: "no_harm", After: noWoundEvent},
		fight.Verdict{Key: "missed", After: fight.RuledMissEvent},
		fight.Verdict{Key: "evaded"},
	)
	defenceEvent      = fight.Declare("dcrs.defence", fight.Everyone, fight.InBlow, defenceValue)
	otherDefenceEvent = fight.Declare("dcrs.other_defence", fight.Everyone, fight.InBlow, fight.Wording)
	justEvent         = fight.Declare("dcrs.just", fight.IfPC, fight.Aside, familyValue)
	missEvent         = fight.Declare("dcrs.miss", fight.Everyone, fight.InBlow)
	noWoundEvent      = fight.Declare("dcrs.no_wound", fight.Everyone, fight.InBlow)
	woundEvent        = fight.Declare("dcrs.wound", fight.Vaguely, fight.Wound, fight.Amount)
)

// Feints.
var (
	feintEvent = fight.Declare("dcrs.feint", fight.Everyone, fight.OpensBlow, fight.WeaponName).Judged(
		fight.Verdict{Key: "dcrs.feinted", Tone: fight.Notable, After: feintWorksEvent},
		fight.Verdict{Key: "dcrs.unmoved"},
	)
	sustainEvent      = fight.Declare("dcrs.sustain", fight.Everyone, fight.OpensBlow).Judged(fight.Verdict{Key: "dcrs.sustained", Tone: fight.Notable})
	feintFailsEvent   = fight.Declare("dcrs.feint.fails", fight.Everyone, fight.InBlow)
	feintOutdoneEvent = fight.Declare("dcrs.feint.outdone", fight.Everyone, fight.InBlow)
	feintWorksEvent   = fight.Declare("dcrs.feint.works", fight.Everyone, fight.Outcome, fight.Amount)
	penaltyEndsEvent  = fight.Declare("dcrs.penalty_ends", fight.Everyone, fight.StandsAlone).InCrowds()

	penaltyMark   = fight.Declare("dcrs.mark.penalty", fight.Everyone, fight.StandsAlone, fight.Amount, fight.TurnNumber)
	sustainedMark = fight.Declare("dcrs.mark.sustained", fight.IfPC, fight.StandsAlone, fight.Amount)
)

// Other actions.
var (
	passEvent  = fight.Declare("dcrs.pass", fight.Everyone, fight.StandsAlone).InCrowds()
	otherEvent = fight.Declare("dcrs.other", fight.Everyone, fight.StandsAlone, fight.Wording)
	checkEvent = fight.Declare("dcrs.check", fight.IfPC, fight.InBlow, abilityValue, fight.Amount, fight.Wording)
)

// RollType implements fight.Ruleset. A check comes to its achievement, and a feint adds what was carried.
func (Ruleset) RollType(why string) fight.RollType {
	if why == toFeint.why {
		return fight.RollType{Sums: []string{why, "dcrs.feint_total"}}
	}
	return fight.RollType{Sums: []string{why}}
}
