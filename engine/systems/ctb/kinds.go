package ctb

import "riposte/engine/fight"

// Kind is an attack's code.
type Kind string

// The attacks.
const (
	AN Kind = "AN"
	AR Kind = "AR"
	AP Kind = "AP"
	AC Kind = "AC"
	PP Kind = "PP"
	CP Kind = "CP"
	DS Kind = "DS"
)

// Kinds lists the attacks.
func Kinds() []Kind { return []Kind{AN, AR, AP, AC, PP, CP, DS} }

// Dives reports whether the attack needs a height, and a fall roll.
func (k Kind) Dives() bool { return k == AP || k == PP }

// Charges reports whether the attack needs a run-up.
func (k Kind) Charges() bool { return k == AC || k == CP }

// impales is true of the attacks that put the body's weight behind a point.
func (k Kind) impales() bool { return k == PP || k == CP }

// Pace is the speed of a charge.
type Pace string

// Paces lists the paces; the first is the default.
func Paces() []Pace { return []Pace{"jog", "run", "sprint"} }

// The least height and run-up, in metres.
const (
	MinHeight = 1
	MinRunUp  = 10
)

const twoWeaponMalus = -3

func (k Kind) bases(twoWeapons bool, opts *options) tenths {
	if k == DS || k == AN && (!twoWeapons || opts.slowTwoWeaponAN) {
		return 2
	}
	return 1
}

// ctb adds the attack's chance to hit with a weapon.
func (k Kind) ctb(t fight.Tally, w *Weapon) fight.Tally {
	switch k {
	case AN:
		return t.Add("ctb.an", w.AN)
	case AP:
		return t.Add("ctb.ar", w.AR).Add("ctb.dive", -2)
	case AC:
		return t.Add("ctb.ar", w.AR).Add("ctb.charge", -1)
	case PP:
		return t.Add("ctb.piq", w.PIQ)
	case CP:
		return t.Add("ctb.pcs", w.PCS)
	case DS:
		return t.Add("ctb.ds", w.DS)
	}
	return t.Add("ctb.ar", w.AR)
}

// marginBonus is what a dive or a charge adds to Mr.
func (a *Action) marginBonus() int {
	switch {
	case a.Kind == AP:
		return min(int(a.Height), 4)
	case a.Kind != AC:
		return 0
	case a.Pace == "sprint":
		return 4
	case a.Pace == "run":
		return 2
	}
	return 1
}

// fists is our ruling for fighting bare-handed.
func (s *Stats) fists() Weapon {
	return Weapon{State: First, RA: 1, AN: s.Strength, AR: s.Strength - 3, DS: s.Strength - 3}
}
