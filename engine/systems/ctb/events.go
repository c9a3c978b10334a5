package ctb

import (
	"slices"

	"riposte/engine"
)

const (
	kindValue    engine.ChoiceValue = "kind"
	defenceValue engine.ChoiceValue = "defence"
	abilityValue engine.ChoiceValue = "ability"
	// mannerValue is "riposte", "shot" or nothing.
	mannerValue engine.ChoiceValue  = "manner"
	paceValue   engine.ChoiceValue  = "pace"
	heightValue engine.DecimalValue = "height"
	runUpValue  engine.DecimalValue = "run_up"
	lastsValue  engine.DecimalValue = "lasts"
	metresValue engine.DecimalValue = "metres"
	spValue     engine.DecimalValue = "sp"
	sdValue     engine.DecimalValue = "sd"
	nthValue    engine.NumberValue  = "nth"
)

// Declarations. An Instant is when the action is due.
var (
	declareAttack     = engine.Declare("ctb.declare.attack", engine.Everyone, engine.Intent, kindValue, engine.Instant, mannerValue).InCrowds()
	declareAttackTwo  = engine.Declare("ctb.declare.attack_two", engine.Everyone, engine.Intent, kindValue, engine.Instant).InCrowds()
	declareStance     = engine.Declare("ctb.declare.stance", engine.Everyone, engine.Declaration, defenceValue).InCrowds()
	declareWait       = engine.Declare("ctb.declare.wait", engine.Everyone, engine.Declaration, lastsValue, engine.Wording).InCrowds()
	declareOther      = engine.Declare("ctb.declare.other", engine.Everyone, engine.Declaration, lastsValue, engine.Wording)
	declareExtract    = engine.Declare("ctb.declare.extract", engine.Everyone, engine.Declaration, engine.WeaponName)
	declareReady      = engine.Declare("ctb.declare.ready", engine.Everyone, engine.Declaration, engine.WeaponName)
	declareTakeShield = engine.Declare("ctb.declare.take_shield", engine.Everyone, engine.Declaration)
	declareUse        = engine.Declare("ctb.declare.use", engine.Everyone, engine.Declaration, engine.Subject, engine.Instant)

	abortedEvent    = engine.Declare("ctb.aborted", engine.Everyone, engine.StandsAlone).InCrowds()
	retargetedEvent = engine.Declare("ctb.retargeted", engine.Everyone, engine.StandsAlone).InCrowds()
	planEvent       = engine.Declare("ctb.plan", engine.IfPC, engine.StandsAlone, engine.Amount)
	turnPlanEvent   = engine.Declare("ctb.plan.turn", engine.GMOnly, engine.StandsAlone)
	noPlanEvent     = engine.Declare("ctb.plan.none", engine.IfPC, engine.StandsAlone)
	repeatEvent     = engine.Declare("ctb.orders.repeat", engine.GMOnly, engine.StandsAlone)
	askEvent        = engine.Declare("ctb.orders.ask", engine.GMOnly, engine.StandsAlone)
	reactionEvent   = engine.Declare("ctb.orders.reaction", engine.GMOnly, engine.StandsAlone, defenceValue)
)

// An exchange. Its verdict is the gravest thing that came of it.
var (
	strikeEvent = engine.Declare("ctb.strike", engine.Everyone, engine.OpensBlow, kindValue, mannerValue, engine.WeaponName, heightValue, runUpValue, paceValue).Judged(
		engine.Verdict{Key: "ctb.fell", After: fellEvent, OfEither: true},
		engine.Verdict{Key: "ctb.disarmed", Tone: engine.Notable, After: disarmedEvent},
		engine.Verdict{Key: "ctb.shield_broken", Tone: engine.Notable, After: shieldBreaksEvent, Silences: shieldBreaksEvent},
		engine.Verdict{Key: "ctb.bowled", Tone: engine.Harmful, After: woundEvent, If: onlyMissed},
		engine.Verdict{Key: "hit", Tone: engine.Harmful, After: woundEvent},
		engine.Verdict{Key: "ctb.weapon_broken", Tone: engine.Notable, After: weaponBreaksEvent, OfEither: true},
		engine.Verdict{Key: "ctb.lodged", Tone: engine.Notable, After: lodgedEvent, OfEither: true},
		engine.Verdict{Key: "no_harm", After: noWoundEvent},
		engine.Verdict{Key: "ctb.parried", After: parriedEvent},
		engine.Verdict{Key: "ctb.parried", After: blockedEvent},
		engine.Verdict{Key: "evaded", If: sidestepped},
		// Beside a miss, a slow defence would read as its cause.
		engine.Verdict{Key: "missed", Silences: tooSlowEvent},
	)
	blowEvent         = engine.Declare("ctb.blow", engine.Everyone, engine.InBlow, engine.WeaponName, nthValue)
	fellEvent         = engine.Declare("ctb.fell", engine.Everyone, engine.InBlow)
	tooSlowEvent      = engine.Declare("ctb.too_slow", engine.Everyone, engine.InBlow, defenceValue)
	defenceEvent      = engine.Declare("ctb.defence", engine.Everyone, engine.InBlow, defenceValue)
	voidEvent         = engine.Declare("ctb.void", engine.Everyone, engine.InBlow, defenceValue)
	otherDefenceEvent = engine.Declare("ctb.other_defence", engine.Everyone, engine.InBlow, engine.Wording)
	missEvent         = engine.Declare("ctb.miss", engine.Everyone, engine.InBlow)
	parriedEvent      = engine.Declare("ctb.parried", engine.Everyone, engine.InBlow, engine.WeaponName)
	blockedEvent      = engine.Declare("ctb.blocked", engine.Everyone, engine.InBlow)
	shieldHitEvent    = engine.Declare("ctb.shield_hit", engine.GMOnly, engine.InBlow, engine.Amount, spValue, sdValue)
	noWoundEvent      = engine.Declare("ctb.no_wound", engine.Everyone, engine.InBlow)
	woundEvent        = engine.Declare("ctb.wound", engine.Vaguely, engine.Wound, engine.Amount)
	windEvent         = engine.Declare("ctb.wind", engine.IfPC, engine.Outcome, engine.Amount)
	riposteEvent      = engine.Declare("ctb.riposte", engine.Everyone, engine.Outcome, engine.Instant)
)

// What befalls gear, which its owner sees whoever the cause.
var (
	weaponBreaksEvent  = engine.Declare("ctb.weapon_breaks", engine.Everyone, engine.Outcome, engine.WeaponName)
	disarmedEvent      = engine.Declare("ctb.disarmed", engine.Everyone, engine.Outcome, engine.WeaponName, metresValue)
	lodgedEvent        = engine.Declare("ctb.lodged", engine.Everyone, engine.Outcome, engine.WeaponName)
	shieldBreaksEvent  = engine.Declare("ctb.shield_breaks", engine.Everyone, engine.Outcome)
	weaponFallsEvent   = engine.Declare("ctb.weapon_falls", engine.Everyone, engine.StandsAlone, engine.WeaponName)
	extractedEvent     = engine.Declare("ctb.extracted", engine.Everyone, engine.StandsAlone, engine.WeaponName)
	stuckEvent         = engine.Declare("ctb.stuck", engine.Everyone, engine.StandsAlone, engine.WeaponName)
	readiedEvent       = engine.Declare("ctb.readied", engine.Everyone, engine.StandsAlone, engine.WeaponName)
	shieldTakenEvent   = engine.Declare("ctb.shield_taken", engine.Everyone, engine.StandsAlone)
	shieldDroppedEvent = engine.Declare("ctb.shield_dropped", engine.Everyone, engine.StandsAlone)
)

// Other ends of an action.
var (
	lostEvent        = engine.Declare("ctb.lost", engine.Everyone, engine.StandsAlone).InCrowds()
	checkPassedEvent = engine.Declare("ctb.check.passed", engine.IfPC, engine.StandsAlone, abilityValue, engine.Wording)
	checkFailedEvent = engine.Declare("ctb.check.failed", engine.IfPC, engine.StandsAlone, abilityValue, engine.Wording)
)

// Marks, and the labels of actions under way.
var (
	weaponMarks = map[WeaponState]*engine.EventType{
		Broken:  label("ctb.mark.broken", engine.WeaponName),
		Dropped: label("ctb.mark.dropped", engine.WeaponName),
		Lodged:  label("ctb.mark.lodged", engine.WeaponName),
	}
	shieldBrokenMark  = label("ctb.mark.shield_broken")
	shieldDroppedMark = label("ctb.mark.shield_dropped")
	windedMark        = engine.Declare("ctb.mark.winded", engine.IfPC, engine.StandsAlone)

	attackBar     = label("ctb.bar.attack", kindValue)
	riposteBar    = label("ctb.bar.riposte")
	stanceBar     = label("ctb.bar.stance", defenceValue)
	useBar        = label("ctb.bar.use", engine.Subject)
	extractBar    = label("ctb.bar.extract", engine.WeaponName)
	readyBar      = label("ctb.bar.ready", engine.WeaponName)
	takeShieldBar = label("ctb.bar.take_shield")
	recoverBar    = label("ctb.bar.recover")
	waitBar       = label("ctb.bar.wait")
	otherBar      = label("ctb.bar.other")
)

func label(key string, values ...engine.Value) *engine.EventType {
	return engine.Declare(key, engine.Everyone, engine.StandsAlone, values...)
}

// onlyMissed reports whether an attack's one blow missed, so that any wound is the collision's.
func onlyMissed(events []engine.Event, _ []engine.Detail) bool {
	return missEvent.Among(events) && !blowEvent.Among(events)
}

// sidestepped reports whether a blow missed by no more than the DEF of a target who moved.
func sidestepped(events []engine.Event, details []engine.Detail) bool {
	moved := slices.ContainsFunc(events, func(e engine.Event) bool {
		return e.Is(defenceEvent) && slices.Contains([]Defence{FC, FCR, ES}, Defence(e.Text(defenceValue)))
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

// RollType implements engine.Ruleset. Each roll counts as it falls.
func (Ruleset) RollType(string) engine.RollType { return engine.RollType{} }
