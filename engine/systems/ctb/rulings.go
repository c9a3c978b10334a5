package ctb

import "riposte/engine/fight"

var (
	die           = fight.Switch{Key: "die", Values: []string{"d20", "d100"}}
	rounding      = fight.Switch{Key: "rounding", Values: []string{"nearest", "up", "down"}}
	marginDamage  = fight.Switch{Key: "margin_damage", Values: []string{"full", "half", "none"}}
	speaking      = fight.Switch{Key: "speaking", Values: []string{"slowest_first", "fastest_first"}}
	twoWeaponAN   = fight.Switch{Key: "two_weapon_an", Values: []string{"one_base", "two_bases"}}
	failedImpact  = fight.Switch{Key: "failed_impact", Values: []string{"defender", "attacker"}}
	overflow      = fight.Switch{Key: "overflow", Values: []string{"wind", "hp"}}
	failedCounter = fight.Switch{Key: "failed_counter", Values: []string{"always", "rc"}}
	declaring     = fight.Switch{Key: "declaring", Values: []string{"each_turn", "when_free"}}

	switches = []fight.Switch{die, rounding, marginDamage, speaking, twoWeaponAN, failedImpact, overflow, failedCounter, declaring}
)

// DeclaresEachTurn reports whether everyone chooses a whole turn's actions as it opens.
func DeclaresEachTurn(r fight.Rulings) bool { return !r.Changed(declaring) }

// options is the rulings in the form that the rules read.
type options struct {
	house
	sides                            int
	roundUp, roundDown               bool
	halfMargin, noMargin             bool
	fastestFirst, slowTwoWeaponAN    bool
	impactOnAttacker, overflowWounds bool
	counterAlways, eachTurn          bool
}

func newOptions(r fight.Rulings) *options {
	o := &options{
		sides:   20,
		roundUp: r.Value(rounding) == "up", roundDown: r.Value(rounding) == "down",
		halfMargin: r.Value(marginDamage) == "half", noMargin: r.Value(marginDamage) == "none",
		fastestFirst: r.Changed(speaking), slowTwoWeaponAN: r.Changed(twoWeaponAN),
		impactOnAttacker: r.Changed(failedImpact), overflowWounds: r.Changed(overflow),
		counterAlways: !r.Changed(failedCounter), eachTurn: DeclaresEachTurn(r),
	}
	if r.Changed(die) {
		o.sides = 100
	}
	return o
}

// round is the rules' (n/d)°, in whole numbers so that halves are exact.
func (o *options) round(n, d int) int {
	switch {
	case o.roundUp:
		n += d - 1
	case !o.roundDown:
		n, d = 2*n+d, 2*d
	}
	if n < 0 {
		n -= d - 1 // Go's division rounds towards 0.
	}
	return n / d
}
