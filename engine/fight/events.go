package fight

// The values that events of any system have.
const (
	Amount    NumberValue = "amount"
	Remaining NumberValue = "remaining"
	// WeaponName is a weapon's, and Subject an ability's, a condition's or a resource's.
	WeaponName NameValue = "weapon"
	Subject    NameValue = "subject"
	// Wording is the GM's own.
	Wording    TextValue    = "wording"
	TurnNumber NumberValue  = "turn"
	Instant    DecimalValue = "instant"
	// Timing is "late" on a fall that is not told beside its cause.
	Timing ChoiceValue = "timing"
	// Rolled is a formula of dice.
	Rolled TextValue = "formula"
	// EditedField is a Mention, and OldText and NewText are its values.
	EditedField TextValue = "field"
	OldText     TextValue = "old"
	NewText     TextValue = "new"

	modifierValue NumberValue  = "modifier"
	byRules       NumberValue  = "by_rules"
	untilValue    DecimalValue = "until"
	turnDamage    TextValue    = "damage"
	turnHealing   TextValue    = "healing"
	switchKey     TextValue    = "switch"
	switchValue   TextValue    = "switched_to"
)

// The values of effects' events.
const (
	DamageType TextValue = "type"
	TableName  TextValue = "table"
	// CheckName is empty for a system's own check. OutcomeName is an outcome's label or key, and OutcomeRank its place, from 0 for the best.
	// ScoreName is the Mention of the value that it is rolled with, if it is just one. Needed is empty if nothing is.
	CheckName   TextValue   = "check"
	ScoreName   TextValue   = "score"
	OutcomeName TextValue   = "outcome"
	OutcomeRank NumberValue = "rank"
	Needed      NumberValue = "needs"

	oldValue NumberValue = "former"
)

// Effects.
var (
	CheckedEvent  = Declare("effect.checked", Vaguely, Outcome, OutcomeName, CheckName, ScoreName, Amount, Needed, OutcomeRank)
	DrawnEvent    = Declare("effect.drawn", GMOnly, StandsAlone, TableName, Amount, Wording)
	ImmuneEvent   = Declare("effect.immune", IfPC, Aside, DamageType)
	ValueSetEvent = Declare("effect.set", IfPC, Outcome, EditedField, oldValue, Remaining)
	ApplyEvent    = Declare("effect.apply", Everyone, OpensBlow, Wording).Judged(useVerdicts...)

	resistedEvent   = Declare("effect.resisted", IfPC, Aside, DamageType, oldValue, Remaining)
	vulnerableEvent = Declare("effect.vulnerable", IfPC, Aside, DamageType, oldValue, Remaining)
	effectNoteEvent = Declare("effect.note", GMOnly, StandsAlone, Wording)
)

// The events of the fight as a whole.
var (
	// TurnEvent opens a turn, at an Instant in a system with a clock.
	TurnEvent       = Declare("turn", Everyone, StandsAlone, TurnNumber, Instant)
	NoteEvent       = Declare("note", Everyone, StandsAlone, Wording)
	SecretNoteEvent = Declare("note.secret", GMOnly, StandsAlone, Wording)
	RolledEvent     = Declare("rolled", Everyone, StandsAlone, Rolled, Amount, Wording)

	rulingEvent     = Declare("ruling", Everyone, StandsAlone, switchKey, switchValue)
	tablesEvent     = Declare("ruling.tables", Everyone, StandsAlone)
	redefinedEvents = map[string]*EventType{
		MechanicsKey: Declare("ruling.mechanics", GMOnly, StandsAlone),
		GameKey:      Declare("ruling.game", GMOnly, StandsAlone),
	}
)

// Who is in the fight.
var (
	JoinedEvent   = Declare("joined", Everyone, StandsAlone).InCrowds()
	DownEvent     = Declare("down", Everyone, StandsAlone, Timing).InCrowds()
	RevivedEvent  = Declare("revived", Everyone, StandsAlone).InCrowds()
	EditedEvent   = Declare("edited", GMOnly, StandsAlone, EditedField, OldText, NewText).InCrowds()
	ReturnedEvent = Declare("returned", Everyone, StandsAlone).InCrowds()

	surprisedEvent = Declare("surprised", Everyone, StandsAlone).InCrowds()
	leftEvents     = map[string]*EventType{
		"leave": Declare("left.leave", Everyone, StandsAlone).InCrowds(),
		"flee":  Declare("left.flee", Everyone, StandsAlone).InCrowds(),
		"yield": Declare("left.yield", Everyone, StandsAlone).InCrowds(),
	}
)

// The values of the ground's events.
const (
	PlaceName TextValue    = "place"
	WayLength DecimalValue = "way"
)

// The ground.
var (
	MovedEvent = Declare("ground.moved", Everyone, StandsAlone, PlaceName, WayLength).InCrowds()
	PutEvent   = Declare("ground.put", Everyone, StandsAlone, PlaceName).InCrowds()

	laidEvent      = Declare("ground.laid", Everyone, StandsAlone)
	regroupedEvent = Declare("regrouped", GMOnly, StandsAlone, Wording).InCrowds()
)

// HP and resources.
var (
	SetEvent      = Declare("hp.set", IfPC, StandsAlone, Remaining).InCrowds()
	LostEvent     = Declare("hp.lost", Vaguely, Wound, Amount, DamageType).InCrowds()
	HealedEvent   = Declare("hp.healed", Vaguely, Outcome, Amount).InCrowds()
	AbsorbedEvent = Declare("hp.absorbed", IfPC, Outcome, Amount)
	// UnseenEvent stands, for players, in place of a Wound whose cause is hidden.
	UnseenEvent = Declare("hp.unseen", Vaguely, Wound, Amount).InCrowds()

	SpentEvent    = Declare("resource.spent", IfPC, Prelude, Subject, Amount, Remaining)
	RegainedEvent = Declare("resource.regained", IfPC, StandsAlone, Subject, Amount, Remaining)
)

// Conditions. A mark's target is the one whose action ends it.
var (
	ConditionBeganEvent   = Declare("condition.began", IfPC, Outcome, Subject, modifierValue, turnDamage, turnHealing).InCrowds()
	ConditionChangedEvent = Declare("condition.changed", IfPC, Outcome, Subject, oldValue, Remaining)
	ConditionEndedEvent   = Declare("condition.ended", IfPC, StandsAlone, Subject).InCrowds()

	conditionHarmsEvent = Declare("condition.harms", Vaguely, Tick, Amount, Subject).InCrowds()
	conditionHealsEvent = Declare("condition.heals", Vaguely, Tick, Amount, Subject).InCrowds()
	conditionMarks      = map[Ends]*EventType{
		WhenRemoved: conditionMark(WhenRemoved), AfterTurns: conditionMark(AfterTurns), AfterSeconds: conditionMark(AfterSeconds),
		AtActionStart: conditionMark(AtActionStart), AtActionEnd: conditionMark(AtActionEnd), AtNextActionEnd: conditionMark(AtNextActionEnd),
	}
)

func conditionMark(ends Ends) *EventType {
	return Declare("mark.condition."+string(ends), IfPC, StandsAlone, Subject, modifierValue, untilValue, turnDamage, turnHealing)
}

// Abilities.
var (
	useEvent       = Declare("use", Everyone, OpensBlow, Subject).Judged(useVerdicts...)
	useOnEvent     = Declare("use.on", Everyone, OpensBlow, Subject).Judged(useVerdicts...)
	useFailedEvent = Declare("use.failed", Everyone, InBlow, Subject)
	unharmedEvent  = Declare("use.no_wound", Everyone, InBlow).InCrowds()

	useVerdicts = []Verdict{
		{Key: "use.failed", After: useFailedEvent, OfEither: true},
		{Key: "use.checked", Tone: Harmful, After: CheckedEvent, If: having(LostEvent), Silences: CheckedEvent},
		{Key: "use.checked", Tone: Notable, After: CheckedEvent, If: having(ConditionBeganEvent), Silences: CheckedEvent},
		{Key: "use.checked", After: CheckedEvent, Silences: CheckedEvent},
		{Key: "hit", Tone: Harmful, After: LostEvent},
		{Key: "use.healed", After: HealedEvent},
		{Key: "use.condition", Tone: Notable, After: ConditionBeganEvent, Silences: ConditionBeganEvent},
		{Key: "use.immune", After: ImmuneEvent, Silences: ImmuneEvent},
		{Key: "no_harm", After: unharmedEvent},
		{Key: "use.done"},
	}
)

func having(t *EventType) func([]Event, []Detail) bool {
	return func(events []Event, _ []Detail) bool { return t.Among(events) }
}

// Between fights.
var (
	CountedEvent = Declare("counted", Everyone, StandsAlone, Wording, Amount, Remaining)

	uncountedEvent = Declare("counted.removed", Everyone, StandsAlone, Wording)
	shortRestEvent = Declare("rest.short", Everyone, StandsAlone).InCrowds()
	longRestEvent  = Declare("rest.long", Everyone, StandsAlone).InCrowds()
)

// The GM's word against the rules.
var (
	WaivedEvent       = Declare("waived", GMOnly, Prelude)
	RuledOutcomeEvent = Declare("overruled.outcome", GMOnly, Aside, OutcomeName)
	RuledMissEvent    = Declare("overruled.miss", GMOnly, Aside)

	ruledHitEvent     = Declare("overruled.hit", GMOnly, Aside)
	ruledBreaksEvent  = Declare("overruled.breaks", GMOnly, Aside)
	ruledHoldsEvent   = Declare("overruled.holds", GMOnly, Aside)
	ruledDamageEvent  = Declare("overruled.damage", GMOnly, Aside, byRules, Amount)
	ruledPenaltyEvent = Declare("overruled.penalty", GMOnly, Aside, byRules, Amount)
)
