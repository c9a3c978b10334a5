package ctb

import (
	"slices"

	"riposte/engine/fight"
)

const (
	kindValue    fight.ChoiceValue = "kind"
	defenceValue fight.ChoiceValue = "defence"
	abilityValue fight.ChoiceValue = "ability"
	// causeValue is a fight.Barrier, outOfReach or drawnAway.
	causeValue fight.ChoiceValue = "cause"
	// mannerValue is "riposte", "shot" or nothing.
	mannerValue fight.ChoiceValue  = "manner"
	paceValue   fight.ChoiceValue  = "pace"
	heightValue fight.DecimalValue = "height"
	runUpValue  fight.DecimalValue = "run_up"
	lastsValue  fight.DecimalValue = "lasts"
	metresValue fight.DecimalValue = "metres"
	spValue     fight.DecimalValue = "sp"
	sdValue     fight.DecimalValue = "sd"
	nthValue    fight.NumberValue  = "nth"
)

// Declarations. An Instant is when the action is due.
var (
	declareAttack     = fight.Declare("ctb.declare.attack", fight.Everyone, fight.Intent, kindValue, fight.Instant, mannerValue, heightValue, runUpValue, paceValue).InCrowds()
	declareAttackTwo  = fight.Declare("ctb.declare.attack_two", fight.Everyone, fight.Intent, kindValue, fight.Instant, heightValue, runUpValue, paceValue).InCrowds()
	declareStance     = fight.Declare("ctb.declare.stance", fight.Everyone, fight.Declaration, defenceValue).InCrowds()
	declareWait       = fight.Declare("ctb.declare.wait", fight.Everyone, fight.Declaration, lastsValue, fight.Wording).InCrowds()
	declareOther      = fight.Declare("ctb.declare.other", fight.Everyone, fight.Declaration, lastsValue, fight.Wording)
	declareExtract    = fight.Declare("ctb.declare.extract", fight.Everyone, fight.Declaration, fight.WeaponName)
	declareReady      = fight.Declare("ctb.declare.ready", fight.Everyone, fight.Declaration, fight.WeaponName)
	declareTakeShield = fight.Declare("ctb.declare.take_shield", fight.Everyone, fight.Declaration)
	declareMove       = fight.Declare("ctb.declare.move", fight.Everyone, fight.Declaration, fight.PlaceName, fight.WayLength, paceValue, fight.Instant).InCrowds()
	declareUse        = fight.Declare("ctb.declare.use", fight.Everyone, fight.Declaration, fight.Subject, fight.Instant)

	abortedEvent    = fight.Declare("ctb.aborted", fight.Everyone, fight.StandsAlone).InCrowds()
	retargetedEvent = fight.Declare("ctb.retargeted", fight.Everyone, fight.StandsAlone).InCrowds()
	planEvent       = fight.Declare("ctb.plan", fight.IfPC, fight.StandsAlone, fight.Amount)
	turnPlanEvent   = fight.Declare("ctb.plan.turn", fight.GMOnly, fight.StandsAlone)
	noPlanEvent     = fight.Declare("ctb.plan.none", fight.IfPC, fight.StandsAlone)
	repeatEvent     = fight.Declare("ctb.orders.repeat", fight.GMOnly, fight.StandsAlone)
	askEvent        = fight.Declare("ctb.orders.ask", fight.GMOnly, fight.StandsAlone)
	reactionEvent   = fight.Declare("ctb.orders.reaction", fight.GMOnly, fight.StandsAlone, defenceValue)
)

// An exchange. Its verdict is the gravest thing that came of it.
var (
	strikeEvent = fight.Declare("ctb.strike", fight.Everyone, fight.OpensBlow, kindValue, mannerValue, fight.WeaponName, heightValue, runUpValue, paceValue).Judged(
		fight.Verdict{Key: "ctb.fell", After: fellEvent, OfEither: true},
		fight.Verdict{Key: "ctb.disarmed", Tone: fight.Notable, After: disarmedEvent},
		fight.Verdict{Key: "ctb.shield_broken", Tone: fight.Notable, After: shieldBreaksEvent, Silences: shieldBreaksEvent},
		fight.Verdict{Key: "ctb.bowled", Tone: fight.Harmful, After: woundEvent, If: onlyMissed},
		fight.Verdict{Key: "hit", Tone: fight.Harmful, After: woundEvent},
		fight.Verdict{Key: "ctb.weapon_broken", Tone: fight.Notable, After: weaponBreaksEvent, OfEither: true},
		fight.Verdict{Key: "ctb.lodged", Tone: fight.Notable, After: lodgedEvent, OfEither: true},
		fight.Verdict{Key: "no_harm", After: noWoundEvent},
		fight.Verdict{Key: "ctb.parried", After: parriedEvent},
		fight.Verdict{Key: "ctb.parried", After: blockedEvent},
		fight.Verdict{Key: "evaded", If: sidestepped},
		// Beside a miss, a slow defence would read as its cause.
		fight.Verdict{Key: "missed", Silences: tooSlowEvent},
	)
	blowEvent         = fight.Declare("ctb.blow", fight.Everyone, fight.InBlow, fight.WeaponName, nthValue)
	rushedEvent       = fight.Declare("ctb.rushed", fight.Everyone, fight.Aside, fight.PlaceName, fight.WayLength)
	fellEvent         = fight.Declare("ctb.fell", fight.Everyone, fight.InBlow)
	tooSlowEvent      = fight.Declare("ctb.too_slow", fight.Everyone, fight.InBlow, defenceValue)
	defenceEvent      = fight.Declare("ctb.defence", fight.Everyone, fight.InBlow, defenceValue)
	voidEvent         = fight.Declare("ctb.void", fight.Everyone, fight.InBlow, defenceValue)
	otherDefenceEvent = fight.Declare("ctb.other_defence", fight.Everyone, fight.InBlow, fight.Wording)
	missEvent         = fight.Declare("ctb.miss", fight.Everyone, fight.InBlow)
	parriedEvent      = fight.Declare("ctb.parried", fight.Everyone, fight.InBlow, fight.WeaponName)
	blockedEvent      = fight.Declare("ctb.blocked", fight.Everyone, fight.InBlow)
	shieldHitEvent    = fight.Declare("ctb.shield_hit", fight.GMOnly, fight.InBlow, fight.Amount, spValue, sdValue)
	noWoundEvent      = fight.Declare("ctb.no_wound", fight.Everyone, fight.InBlow)
	woundEvent        = fight.Declare("ctb.wound", fight.Vaguely, fight.Wound, fight.Amount)
	windEvent         = fight.Declare("ctb.wind", fight.IfPC, fight.Outcome, fight.Amount)
	riposteEvent      = fight.Declare("ctb.riposte", fight.Everyone, fight.Outcome, fight.Instant)
)

// What befalls gear, which its owner sees whoever the cause.
var (
	weaponBreaksEvent  = fight.Declare("ctb.weapon_breaks", fight.Everyone, fight.Outcome, fight.WeaponName)
	disarmedEvent      = fight.Declare("ctb.disarmed", fight.Everyone, fight.Outcome, fight.WeaponName, metresValue)
	lodgedEvent        = fight.Declare("ctb.lodged", fight.Everyone, fight.Outcome, fight.WeaponName)
	shieldBreaksEvent  = fight.Declare("ctb.shield_breaks", fight.Everyone, fight.Outcome)
	weaponFallsEvent   = fight.Declare("ctb.weapon_falls", fight.Everyone, fight.StandsAlone, fight.WeaponName)
	extractedEvent     = fight.Declare("ctb.extracted", fight.Everyone, fight.StandsAlone, fight.WeaponName)
	stuckEvent         = fight.Declare("ctb.stuck", fight.Everyone, fight.StandsAlone, fight.WeaponName)
	readiedEvent       = fight.Declare("ctb.readied", fight.Everyone, fight.StandsAlone, fight.WeaponName)
	shieldTakenEvent   = fight.Declare("ctb.shield_taken", fight.Everyone, fight.StandsAlone)
	shieldDroppedEvent = fight.Declare("ctb.shield_dropped", fight.Everyone, fight.StandsAlone)
)

// Other ends of an action.
var (
	lostEvent    = fight.Declare("ctb.lost", fight.Everyone, fight.StandsAlone).InCrowds()
	arrivedEvent = fight.Declare("ctb.arrived", fight.Everyone, fight.StandsAlone, fight.PlaceName, fight.WayLength).InCrowds()
	// The cause of a loss may be someone hidden.
	thwartedEvent    = fight.Declare("ctb.thwarted", fight.GMOnly, fight.StandsAlone, causeValue).InCrowds()
	checkPassedEvent = fight.Declare("ctb.check.passed", fight.IfPC, fight.StandsAlone, abilityValue, fight.Wording)
	checkFailedEvent = fight.Declare("ctb.check.failed", fight.IfPC, fight.StandsAlone, abilityValue, fight.Wording)
)

// Marks, and the labels of actions under way.
var (
	weaponMarks = map[WeaponState]*fight.EventType{
		Broken:  label("ctb.mark.broken", fight.WeaponName),
		Dropped: label("ctb.mark.dropped", fight.WeaponName),
		Lodged:  label("ctb.mark.lodged", fight.WeaponName),
	}
	shieldBrokenMark  = label("ctb.mark.shield_broken")
	shieldDroppedMark = label("ctb.mark.shield_dropped")
	windedMark        = fight.Declare("ctb.mark.winded", fight.IfPC, fight.StandsAlone)

	attackBar     = label("ctb.bar.attack", kindValue)
	riposteBar    = label("ctb.bar.riposte")
	stanceBar     = label("ctb.bar.stance", defenceValue)
	useBar        = label("ctb.bar.use", fight.Subject)
	moveBar       = label("ctb.bar.move", fight.PlaceName)
	extractBar    = label("ctb.bar.extract", fight.WeaponName)
	readyBar      = label("ctb.bar.ready", fight.WeaponName)
	takeShieldBar = label("ctb.bar.take_shield")
	recoverBar    = label("ctb.bar.recover")
	waitBar       = label("ctb.bar.wait")
	otherBar      = label("ctb.bar.other")
)

func label(key string, values ...fight.Value) *fight.EventType {
	return fight.Declare(key, fight.Everyone, fight.StandsAlone, values...)
}

// onlyMissed reports whether an attack's one blow missed, so that any wound is the collision's.
func onlyMissed(events []fight.Event, _ []fight.Detail) bool {
	return missEvent.Among(events) && !blowEvent.Among(events)
}

// sidestepped reports whether a blow missed by no more than the DEF of a target who moved.
func sidestepped(events []fight.Event, details []fight.Detail) bool {
	moved := slices.ContainsFunc(events, func(e fight.Event) bool {
		return e.Is(defenceEvent) && Defence(e.Text(defenceValue)).sidesteps()
	})
	def := 0
	for _, d := range details {
		switch {
		case d.Sum == nil:
		case d.Sum.Label == "ctb.def":
			def = d.Sum.Total
		case d.Sum.Label == "ctb.me" && d.Sum.Total <= def:
			return moved
		}
	}
	return false
}

// RollType implements fight.Ruleset. Each roll counts as it falls.
func (Ruleset) RollType(string) fight.RollType { return fight.RollType{} }
