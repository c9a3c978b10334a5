package ctb

import (
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// Cost returns how many bases an attack takes and what it adds to the weapon's
// score, for a reference table. It returns 0 bases if it cannot be made so.
func (k Kind) Cost(rulings fight.Rulings, twoWeapons bool) (bases, modifier int) {
	if twoWeapons && (k.impales() || k == DS) {
		return 0, 0
	}
	modifier = k.ctb(fight.Tally{}, new(Weapon)).Total()
	if twoWeapons {
		modifier += twoWeaponMalus
	}
	return int(k.bases(twoWeapons, newOptions(rulings))), modifier
}

// Bonus returns what a charging attack at this pace adds to its margin.
func (p Pace) Bonus() int { return (&Action{Kind: AC, Pace: p}).marginBonus() }

// DEF returns what a defence gives a combatant as things stand, lodged weapons
// and conditions included, and whether they have the gear for it.
func DEF(s *fight.State, who int, d Defence) (def int, equipped bool) {
	f := fighterAt(s, who)
	if !f.equippedFor(d) {
		return 0, false
	}
	return f.def(fight.Tally{}, d).Conditions(&s.Combatants[who], effect.OnDefence).Total(), true
}

// Score returns what the first blow of a combatant's attack must roll at most, before any defence.
func Score(s *fight.State, who int, a *Action) int {
	f := fighterAt(s, who)
	w := f.weapon(a.Weapon)
	if w == nil {
		w = new(f.fists())
	}
	t := a.Kind.ctb(fight.Tally{}, w).Conditions(&s.Combatants[who], effect.OnAttack)
	if a.Other != "" {
		t = t.Add("ctb.two_weapons", twoWeaponMalus)
	}
	return t.Total()
}
