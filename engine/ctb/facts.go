package ctb

import "riposte/engine"

// Cost returns how many bases an attack takes and what it adds to the weapon's
// score, for a reference table. It returns 0 bases if it cannot be made so.
func (k Kind) Cost(rulings engine.Rulings, twoWeapons bool) (bases, modifier int) {
	if twoWeapons && (k.impales() || k == DS) {
		return 0, 0
	}
	modifier = k.ctb(engine.Tally{}, new(Weapon)).Total()
	if twoWeapons {
		modifier += twoWeaponMalus
	}
	return int(k.bases(twoWeapons, newOptions(rulings))), modifier
}

// Bonus returns what a charging attack at this pace adds to its margin.
func (p Pace) Bonus() int { return (&Action{Kind: AC, Pace: p}).marginBonus() }
