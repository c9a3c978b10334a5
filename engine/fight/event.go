package fight

import (
	"slices"

	"riposte/engine/effect"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Event is something that happened. Its sentence is the catalogue entry
// "event." + Kind, with the names of Actor and Target, and the Args.
type Event struct {
	// Kind is the key of its type.
	Kind   string `json:"kind"`
	Actor  int    `json:"actor"`
	Target int    `json:"target"`
	// Args are its values, in the order that its type declares them. Read them by name.
	Args []string `json:"args,omitempty"`
	// Later is the time, if the clock had run on from the step's when it happened.
	Later sheet.Tenths `json:"later,omitempty"`
	// Secret is set on the GM's secrets, and on what the hidden do or suffer.
	Secret bool `json:"secret,omitempty"`
	// Blow is the one that it belongs to, and HP the change that it tells of. Both count the entry's from 1.
	Blow int `json:"blow,omitempty"`
	HP   int `json:"hp,omitempty"`
	// Trigger is the one that brought it about, if any.
	Trigger *Cause `json:"trigger,omitempty"`
	// Unnamed is set, for players, once its NameValues have been taken out.
	Unnamed bool `json:"unnamed,omitempty"`
}

// Cause is a trigger as it runs for someone. Name is its own or its condition's, and may be empty.
type Cause struct {
	Who  int         `json:"who"`
	When effect.When `json:"when,omitempty"`
	Name string      `json:"name,omitempty"`
}

// Same reports whether two are alike. Either may be nil.
func (c *Cause) Same(o *Cause) bool { return ground.Same(c, o) }

// EventType is all that anyone may know of a kind of event. Rules declare theirs in events.go.
type EventType struct {
	// Key names it in files, in the CSV log and in the catalogues.
	Key      string
	Audience Audience
	Role     Role
	Values   []Value
	// Crowd is set if one sentence can tell it of several, with words that agree: "{actor|flees|flee}".
	Crowd bool
	// Verdicts are those of the blow that it opens. The first that holds is given.
	Verdicts []Verdict
}

// Audience says who may read an event.
type Audience int

// The audiences.
const (
	GMOnly Audience = iota
	// IfPC events are shown when their actor is a PC.
	IfPC
	// Vaguely events are shown whole when their actor is a PC, and otherwise with no values.
	Vaguely
	Everyone
)

// Role says what part an event plays among the others of its entry.
type Role int

// The roles. Those of a list come last, from the widest break to the narrowest.
const (
	// StandsAlone is told by itself, even amid a blow.
	StandsAlone Role = iota
	// OpensBlow says who strikes whom, and with what.
	OpensBlow
	// InBlow means nothing without the blow's opening.
	InBlow
	// Aside is InBlow, but only a remark, which keeps no two sentences apart.
	Aside
	// Outcome is told with the blow that causes it, if any, and still shows when that is unseen.
	Outcome
	// Wound is an Outcome by which its actor loses an Amount of HP.
	Wound
	// Tick is what a condition does as a turn ends.
	Tick
	// Prelude is what an action costs or is spared. It goes with the blow or the declaration beside it.
	Prelude
	// Declaration announces an action that takes time.
	Declaration
	// Intent is a Declaration that the opening of a blow on its target tells again.
	Intent
	// Unsaid goes without saying, like the end of a go.
	Unsaid
	OpensList
	NextInList
	TiedInList
)

// Declares reports whether an event of this role announces an action.
func (r Role) Declares() bool { return r == Declaration || r == Intent }

// Tone is how a blow went for its target.
type Tone int

// The tones.
const (
	Harmless Tone = iota
	Harmful
	// Notable is neither: a penalty, a weapon lost.
	Notable
)

// Verdict is a word on how a blow ended: "verdict." + Key, with the values of the After event.
type Verdict struct {
	Key  string
	Tone Tone
	// After, unless nil, must be among the blow's events: its target's, or with OfEither anyone's.
	After    *EventType
	OfEither bool
	// If is a further test of the blow's events and details.
	If func([]Event, []Detail) bool
	// Silences is an event on which no remark is made beside this verdict.
	Silences *EventType
}

// vagueSuffix ends the Kind of an event that is told without its values.
const vagueSuffix = ".vague"

var (
	eventTypes = map[string]*EventType{}
	// undeclared is the type of any other key: the GM's alone.
	undeclared = new(EventType)
)

// Declare makes a type of event known. It is for package-level variables only.
func Declare(key string, audience Audience, role Role, values ...Value) *EventType {
	t := &EventType{Key: key, Audience: audience, Role: role, Values: values}
	eventTypes[key] = t
	if audience == Vaguely {
		eventTypes[key+vagueSuffix] = t
	}
	return t
}

// EventTypes lists the types that have been declared, in no order.
func EventTypes() (all []*EventType) {
	for key, t := range eventTypes {
		if key == t.Key {
			all = append(all, t)
		}
	}
	return all
}

// InCrowds sets Crowd, in a declaration.
func (t *EventType) InCrowds() *EventType {
	t.Crowd = true
	return t
}

// Judged sets Verdicts, in a declaration.
func (t *EventType) Judged(verdicts ...Verdict) *EventType {
	t.Verdicts = verdicts
	return t
}

// New returns an event of this type. Its values must be among those declared.
func (t *EventType) New(actor, target int, args ...Arg) Event {
	e := Event{Kind: t.Key, Actor: actor, Target: target}
	for _, a := range args {
		i := t.place(a.name)
		for len(e.Args) <= i {
			e.Args = append(e.Args, "")
		}
		e.Args[i] = a.format()
	}
	return e
}

func (t *EventType) place(name string) int {
	return slices.IndexFunc(t.Values, func(v Value) bool { return v.Name() == name })
}

// Among reports whether any of the events is of this type.
func (t *EventType) Among(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool { return e.Is(t) })
}

// Type returns the event's declaration.
func (e Event) Type() *EventType {
	if t := eventTypes[e.Kind]; t != nil {
		return t
	}
	return undeclared
}

// Is reports whether the event is of a type, be it told whole or vaguely.
func (e Event) Is(t *EventType) bool {
	return e.Kind == t.Key || t.Audience == Vaguely && e.Type() == t
}

// Role returns that of its type.
func (e Event) Role() Role { return e.Type().Role }

// Vague returns an event of the audience Vaguely without its values.
func (e Event) Vague() Event {
	e.Kind, e.Args = e.Type().Key+vagueSuffix, nil
	return e
}

// Same reports whether two events say the same. One that was stored before its
// type gained a value lacks it, and the marks too, so neither counts.
func (e Event) Same(o Event) bool {
	n := min(len(e.Args), len(o.Args))
	return e.Kind == o.Kind && e.Actor == o.Actor && e.Target == o.Target && e.Later == o.Later && e.Secret == o.Secret &&
		slices.Equal(e.Args[:n], o.Args[:n])
}

// RollType is what may be known of a kind of roll, beside its dice.
type RollType struct {
	// Sums are the labels of those that carry the roll on. The last that is made is the value that counts.
	Sums []string
	// TellsOfOthers is set if its formula holds values of another combatant.
	TellsOfOthers bool
}
