// Package effect says what can be done to someone. It is plain data, which a
// game compiles and a fight carries out.
package effect

import (
	"reflect"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// Verb is what an effect does.
type Verb string

// The verbs.
const (
	Damage  Verb = "damage"
	Heal    Verb = "heal"
	Afflict Verb = "condition"
	Set     Verb = "set"
	Cure    Verb = "cure"
	Release Verb = "release"
	Spend   Verb = "spend"
	Check   Verb = "check"
	Attack  Verb = "attack"
	Draw    Verb = "draw"
	Let     Verb = "let"
	Note    Verb = "note"
)

// Verbs lists them all.
func Verbs() []Verb {
	return []Verb{Damage, Heal, Afflict, Set, Cure, Release, Spend, Check, Attack, Draw, Let, Note}
}

// Formula is one as it is written.
type Formula = strict.Text

// Subject says whom an effect falls on. An empty one is the target.
type Subject string

// The subjects.
const (
	OnTarget Subject = "target"
	OnSelf   Subject = "self"
)

// Keep says which of two rolls counts. An empty one rolls once.
type Keep string

// Better and Worse are for the one who rolls.
const (
	Better Keep = "better"
	Worse  Keep = "worse"
)

// Check fails on any other word.
func (k Keep) Check() error {
	if k == "" {
		return nil
	}
	return valid.OneOf(k, []Keep{Better, Worse})
}

// Until is the start or the end of the next action of a condition's bearer, or of the actor.
type Until string

// The moments.
const (
	BearerStarts Until = "bearer_starts"
	BearerEnds   Until = "bearer_ends"
	ActorStarts  Until = "actor_starts"
	ActorEnds    Until = "actor_ends"
)

// Untils lists them all.
func Untils() []Until { return []Until{BearerStarts, BearerEnds, ActorStarts, ActorEnds} }

// Effect is one thing done to its subject. Each verb reads the keys that Keys lists.
type Effect struct {
	Do Verb    `json:"do"`
	On Subject `json:"on,omitempty"`
	// If skips it on 0.
	If Formula `json:"if,omitempty"`

	// Name is the key of a condition or a field, or the name that Let gives.
	Name     string  `json:"name,omitempty"`
	Resource string  `json:"resource,omitempty"`
	Amount   Formula `json:"amount,omitempty"`
	Type     string  `json:"type,omitempty"`
	// ArmourHelps takes the subject's armour off damage. FromZero counts the healing of one below 0 HP from 0.
	ArmourHelps bool `json:"armour_helps,omitempty"`
	FromZero    bool `json:"from_zero,omitempty"`

	Value Formula `json:"value,omitempty"`
	Turns Formula `json:"turns,omitempty"`
	// Until ends a condition with someone's next action, in place of Turns.
	Until Until `json:"until,omitempty"`
	// Sustained ends a condition when the actor goes down, leaves or releases it.
	Sustained bool `json:"sustained,omitempty"`
	// Is describes a condition that the game does not list. Its own Name is not read.
	Is *Condition `json:"is,omitempty"`
	To Formula    `json:"to,omitempty"`

	Check string   `json:"check,omitempty"`
	Score Formula  `json:"score,omitempty"`
	Needs Formula  `json:"needs,omitempty"`
	Keep  Keep     `json:"keep,omitempty"`
	Then  Branches `json:"then,omitempty"`

	Weapon   string  `json:"weapon,omitempty"`
	Modifier Formula `json:"modifier,omitempty"`
	Table    string  `json:"table,omitempty"`
	At       Formula `json:"at,omitempty"`
	Be       Formula `json:"be,omitempty"`
	Text     string  `json:"text,omitempty"`
}

var keysOf = map[Verb][]string{
	Damage: {"on", "amount", "type", "armour_helps"}, Heal: {"on", "amount", "from_zero"},
	Afflict: {"on", "name", "value", "turns", "until", "sustained", "is"}, Set: {"on", "name", "to"}, Cure: {"on", "name"}, Release: {"on"},
	Spend: {"on", "resource", "amount"}, Check: {"on", "check", "score", "needs", "keep", "then"},
	Attack: {"on", "weapon", "modifier"}, Draw: {"on", "table", "at"}, Let: {"on", "name", "be"}, Note: {"on", "text"},
}

// Keys lists those that the verb reads, beside "do" and "if".
func (v Verb) Keys() []string { return keysOf[v] }

// UnmarshalJSON refuses a key that the verb would not read.
func (e *Effect) UnmarshalJSON(data []byte) error {
	o, err := strict.ReadObject(data)
	if err != nil {
		return err
	}
	type keys Effect
	if err := o.Fill(reflect.ValueOf((*keys)(e)).Elem()); err != nil {
		return err
	}
	if err := valid.OneOf(e.Do, Verbs()); err != nil {
		return problem.AtKey(err, "do")
	}
	for _, key := range o.Keys() {
		if key != "do" && key != "if" && !slices.Contains(e.Do.Keys(), key) && string(o[key]) != "null" {
			return problem.New("unknown_key", key)
		}
	}
	return nil
}

// Branches gives the effects of each outcome of a check, by its key.
type Branches map[string][]Effect

// UnmarshalJSON names the outcome in an error.
func (b *Branches) UnmarshalJSON(data []byte) error {
	o, err := strict.ReadObject(data)
	*b = Branches{}
	for _, key := range o.Keys() {
		effects := []Effect{}
		if err := strict.Unmarshal(o[key], &effects); err != nil {
			return problem.AtKey(err, key)
		}
		(*b)[key] = effects
	}
	return err
}

// Any reports whether a test holds for any of the effects, at any depth.
func Any(effects []Effect, holds func(*Effect) bool) bool {
	for i := range effects {
		if holds(&effects[i]) {
			return true
		}
		for _, branch := range effects[i].Then {
			if Any(branch, holds) {
				return true
			}
		}
	}
	return false
}

// hurts reports whether it is bad for the target.
func (e *Effect) hurts() bool {
	return e.On != OnSelf && (e.Do == Damage || e.Do == Attack || e.Is != nil && e.Is.Hurts())
}
