package ctb

import "riposte/engine/problem"

// mayShoot says why an attack that involves a ranged weapon cannot be made, if it cannot.
func (a *Attack) mayShoot(main *Weapon) error {
	switch {
	case a.TwoWeapons:
		return problem.New("ctb.shoots_alone")
	case a.Kind != AN && a.Kind != AR:
		return problem.New("ctb.shoots_plainly", main.Name)
	}
	return nil
}

// guard returns the main weapon as defences see it, for which a ranged one leaves its hand empty.
func (s *Stats) guard() *Weapon {
	if w := s.guardIn(First); w != nil {
		return w
	}
	return s.guardIn(Second)
}

func (s *Stats) guardIn(hand WeaponState) *Weapon {
	if w := s.inHand(hand); w != nil && !w.Ranged {
		return w
	}
	return nil
}

// shoots reports whether f's attack is made with a ranged weapon.
func (f fighter) shoots() bool {
	for i := range f.Weapons {
		if w := &f.Weapons[i]; w.Ranged && w.Name == f.Action.Weapon {
			return true
		}
	}
	return false
}

// voidFor reports whether an attack, which may be a shot, ignores one of f's defences.
func (f fighter) voidFor(d Defence, k Kind, shot bool) bool {
	if !shot {
		return d.voidAgainst(k)
	}
	byShield := (d == PR2 || d == PN2) && f.HasShield()
	return d == RC || d.parries() && !byShield
}

// againstShot returns the defence whose DEF counts against a shot: of two tools, only the shield does.
func (d Defence) againstShot() Defence {
	if d == PN2 {
		return PR2
	}
	return d
}
