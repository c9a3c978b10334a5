package dcrs

import (
	"riposte/engine"
	"riposte/engine/turns"
)

const (
	defenceValue engine.ChoiceValue = "defence"
	familyValue  engine.ChoiceValue = "family"
	abilityValue engine.ChoiceValue = "ability"
)

// The order of a turn.
var (
	orderEvents = turns.Declare("dcrs")
	tiedEvent   = engine.Declare("dcrs.tied", engine.Everyone, engine.TiedInList)
)

// Attacks.
var (
	attackEvent = engine.Declare("dcrs.attack", engine.Everyone, engine.OpensBlow, engine.WeaponName).Judged(
		engine.Verdict{Key: "hit", Tone: engine.Harmful, After: woundEvent},
		engine.Verdict{Key: "no_harm", After: noWoundEvent},
		engine.Verdict{Key: "missed", After: engine.RuledMissEvent},
		engine.Verdict{Key: "evaded"},
	)
	defenceEvent      = engine.Declare("dcrs.defence", engine.Everyone, engine.InBlow, defenceValue)
	otherDefenceEvent = engine.Declare("dcrs.other_defence", engine.Everyone, engine.InBlow, engine.Wording)
	justEvent         = engine.Declare("dcrs.just", engine.IfPC, engine.Aside, familyValue)
	missEvent         = engine.Declare("dcrs.miss", engine.Everyone, engine.InBlow)
	noWoundEvent      = engine.Declare("dcrs.no_wound", engine.Everyone, engine.InBlow)
	woundEvent        = engine.Declare("dcrs.wound", engine.Vaguely, engine.Wound, engine.Amount)
)

// Feints.
var (
	feintEvent = engine.Declare("dcrs.feint", engine.Everyone, engine.OpensBlow, engine.WeaponName).Judged(
		engine.Verdict{Key: "dcrs.feinted", Tone: engine.Notable, After: feintWorksEvent},
		engine.Verdict{Key: "dcrs.unmoved"},
	)
	sustainEvent      = engine.Declare("dcrs.sustain", engine.Everyone, engine.OpensBlow).Judged(engine.Verdict{Key: "dcrs.sustained", Tone: engine.Notable})
	feintFailsEvent   = engine.Declare("dcrs.feint.fails", engine.Everyone, engine.InBlow)
	feintOutdoneEvent = engine.Declare("dcrs.feint.outdone", engine.Everyone, engine.InBlow)
	feintWorksEvent   = engine.Declare("dcrs.feint.works", engine.Everyone, engine.Outcome, engine.Amount)
	penaltyEndsEvent  = engine.Declare("dcrs.penalty_ends", engine.Everyone, engine.StandsAlone).InCrowds()

	penaltyMark   = engine.Declare("dcrs.mark.penalty", engine.Everyone, engine.StandsAlone, engine.Amount, engine.TurnNumber)
	sustainedMark = engine.Declare("dcrs.mark.sustained", engine.IfPC, engine.StandsAlone, engine.Amount)
)

// Other actions.
var (
	passEvent  = engine.Declare("dcrs.pass", engine.Everyone, engine.StandsAlone).InCrowds()
	otherEvent = engine.Declare("dcrs.other", engine.Everyone, engine.StandsAlone, engine.Wording)
	checkEvent = engine.Declare("dcrs.check", engine.IfPC, engine.InBlow, abilityValue, engine.Amount, engine.Wording)
)

// RollType implements engine.Ruleset. A check comes to its achievement, and a feint adds what was carried.
func (Ruleset) RollType(why string) engine.RollType {
	if why == toFeint.why {
		return engine.RollType{Sums: []string{why, "dcrs.feint_total"}}
	}
	return engine.RollType{Sums: []string{why}}
}
