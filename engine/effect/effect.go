// Package effect says what can be done to someone. It is plain data, which a fight carries out.
package effect

import "riposte/engine/dice"

// Verb is what an effect does.
type Verb string

// The verbs.
const (
	Damage  Verb = "damage"
	Heal    Verb = "heal"
	Afflict Verb = "condition"
)

// Effect is one thing done to its subject.
type Effect struct {
	Do     Verb
	Amount *dice.Formula
	// ArmourHelps takes the subject's armour off damage. FromZero counts the healing of one below 0 HP from 0.
	ArmourHelps, FromZero bool
	// Condition is put on for Turns, or until removed. Sustained also ends it when the actor goes down or leaves.
	Condition Condition
	Turns     int
	Sustained bool
}

// Harms reports whether it is bad for its subject.
func (e Effect) Harms() bool {
	return e.Do == Damage || e.Do == Afflict && (e.Condition.Damage != nil || e.Condition.Modifier < 0)
}
