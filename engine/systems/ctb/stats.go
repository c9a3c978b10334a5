package ctb

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// WeaponState says where a weapon is.
type WeaponState string

// First and Second are the hands.
const (
	First   WeaponState = "first"
	Second  WeaponState = "second"
	Stowed  WeaponState = "stowed"
	Dropped WeaponState = "dropped"
	Lodged  WeaponState = "lodged"
	Broken  WeaponState = "broken"
)

// InHand reports whether it is held, in either hand.
func (s WeaponState) InHand() bool { return s == First || s == Second }

// Stats is the system's part of a sheet.
type Stats struct {
	Wind     int          `json:"wind"`
	MaxWind  int          `json:"max_wind"`
	Base     sheet.Tenths `json:"base"`
	Weight   sheet.Tenths `json:"weight"`
	EC0      int          `json:"ec0"`
	Armour   int          `json:"armour"`
	Reflex   int          `json:"reflex"`
	Strength int          `json:"strength"`
	Fall     int          `json:"fall"`
	FC       int          `json:"fc"`
	ES       int          `json:"es"`
	Weapons  []Weapon     `json:"weapons"`
	Shield   *Shield      `json:"shield,omitempty"`
}

// Weapon is a row of a sheet.
type Weapon struct {
	Name   string       `json:"name"`
	State  WeaponState  `json:"state"`
	Damage dice.Formula `json:"damage"`
	RA     int          `json:"ra"`
	FF     int          `json:"ff"`
	Length string       `json:"length"`
	Thrust bool         `json:"thrust"`
	AN     int          `json:"an"`
	AR     int          `json:"ar"`
	PIQ    int          `json:"piq"`
	PCS    int          `json:"pcs"`
	PR     int          `json:"pr"`
	PN     int          `json:"pn"`
	DS     int          `json:"ds"`
	// Ranged weapons shoot, and are of no use in a defence.
	Ranged bool `json:"ranged,omitempty"`
	sheet.Arms
}

// Shield wears from MaxSP and MaxSD, to which a repair brings it back.
type Shield struct {
	Name    string       `json:"name"`
	BN      int          `json:"bn"`
	FF      int          `json:"ff"`
	SP      sheet.Tenths `json:"sp"`
	SD      sheet.Tenths `json:"sd"`
	MaxSP   sheet.Tenths `json:"max_sp"`
	MaxSD   sheet.Tenths `json:"max_sd"`
	Broken  bool         `json:"broken"`
	Dropped bool         `json:"dropped,omitempty"`
}

// StatsOf returns the stats of a sheet of this system.
func StatsOf(s *sheet.Sheet) *Stats { return s.Stats.(*Stats) }

// CopyFrom implements sheet.Stats.
func (s *Stats) CopyFrom(from sheet.Stats) {
	weapons, shield := s.Weapons[:0], s.Shield
	*s = *from.(*Stats)
	s.Weapons = append(weapons, s.Weapons...)
	if s.Shield != nil {
		if shield == nil {
			shield = new(Shield)
		}
		*shield, s.Shield = *s.Shield, shield
	}
}

// Equal implements sheet.Stats.
func (s *Stats) Equal(other sheet.Stats) bool {
	o := other.(*Stats)
	return ground.Same(s.Shield, o.Shield) && s.Wind == o.Wind && s.MaxWind == o.MaxWind && s.Base == o.Base && s.Weight == o.Weight &&
		s.EC0 == o.EC0 && s.Armour == o.Armour && s.Reflex == o.Reflex && s.Strength == o.Strength &&
		s.Fall == o.Fall && s.FC == o.FC && s.ES == o.ES && slices.EqualFunc(s.Weapons, o.Weapons, Weapon.equal)
}

func (w Weapon) equal(o Weapon) bool {
	return w.Name == o.Name && w.State == o.State && w.RA == o.RA && w.FF == o.FF && w.Length == o.Length &&
		w.Thrust == o.Thrust && w.AN == o.AN && w.AR == o.AR && w.PIQ == o.PIQ && w.PCS == o.PCS && w.PR == o.PR &&
		w.Ranged == o.Ranged && w.Equal(&o.Arms) &&
		w.PN == o.PN && w.DS == o.DS && w.Damage.Equal(o.Damage)
}

// Derived implements sheet.Stats.
func (s *Stats) Derived() []sheet.Derived {
	var all []sheet.Derived
	if w := s.Main(); w != nil {
		all = append(all, sheet.Derived{Key: "ctb.AN", Value: w.AN}, sheet.Derived{Key: "ctb.AR", Value: w.AR})
	}
	f := fighter{Stats: s, Status: new(Status)}
	for _, d := range []Defence{PN, PN2, RC} {
		if f.equippedFor(d) {
			all = append(all, sheet.Derived{Key: "ctb." + string(d), Value: f.def(fight.Tally{}, d).Total()})
		}
	}
	return all
}

// ArmourValue implements sheet.Stats.
func (s *Stats) ArmourValue() int { return s.Armour }

// Rest implements sheet.Stats.
func (s *Stats) Rest() { s.Wind = max(s.Wind, s.MaxWind) }

// Repair implements sheet.Stats. Lost weapons are found again, too.
func (s *Stats) Repair() {
	if sh := s.Shield; sh != nil {
		sh.SP, sh.SD, sh.Broken, sh.Dropped = max(sh.SP, sh.MaxSP), max(sh.SD, sh.MaxSD), false, false
		s.stow(Second)
	}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w.State == Dropped || w.State == Lodged || w.State == Broken {
			w.State = s.freeHand()
		}
	}
}

func (s *Stats) inHand(hand WeaponState) *Weapon {
	for i := range s.Weapons {
		if s.Weapons[i].State == hand {
			return &s.Weapons[i]
		}
	}
	return nil
}

// Main returns the weapon in the first hand, or else the second, or nil.
func (s *Stats) Main() *Weapon {
	if w := s.inHand(First); w != nil {
		return w
	}
	return s.inHand(Second)
}

func (s *Stats) weapon(name string) *Weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	return nil
}

// held returns the named weapon if it is in a hand.
func (s *Stats) held(name string) *Weapon {
	if w := s.weapon(name); w != nil && w.State.InHand() {
		return w
	}
	return nil
}

// HasShield reports whether a whole one is on the arm.
func (s *Stats) HasShield() bool { return s.Shield != nil && !s.Shield.Broken && !s.Shield.Dropped }

func (s *Stats) freeHand() WeaponState {
	switch {
	case s.inHand(First) == nil:
		return First
	case s.inHand(Second) == nil && !s.HasShield():
		return Second
	}
	return Stowed
}

func (s *Stats) stow(hand WeaponState) {
	if w := s.inHand(hand); w != nil {
		w.State = Stowed
	}
}
