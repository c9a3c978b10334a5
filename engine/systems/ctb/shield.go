package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/valid"
)

func (f fighter) lodgedFF() (ff int) {
	for _, l := range f.Lodged {
		ff += l.FF
	}
	return ff
}

// shieldFF is 0 with no shield in hand.
func (f fighter) shieldFF() int {
	if !f.HasShield() {
		return 0
	}
	return f.Shield.FF + f.lodgedFF()
}

func (f fighter) shieldBN() int {
	if len(f.Lodged) == 0 {
		return f.Shield.BN
	}
	return max(f.Shield.BN-f.lodgedFF(), 0)
}

// blocked resolves a blow that a shield has parried.
func (x *exchange) blocked(p *fight.Play, w *Weapon) {
	a, d := x.attacker, x.defender
	p.Say(blockedEvent, d.who, fight.Nobody)
	if a.Action.Kind == DS || a.Action.Bare {
		return
	}
	damage, shield := rollDamage(p, a.who, w), d.Shield
	force := tenths(10 * damage)
	p.Say(shieldHitEvent, d.who, fight.Nobody, fight.Amount.Is(damage), spValue.Is(int(shield.SP), 10), sdValue.Is(int(shield.SD), 10))
	switch {
	case force <= shield.SP:
		if !x.shot {
			x.mayBreak(p, a, w, 1)
		}
	case x.step.Overrule.Breaks(p, d.who, force > shield.SD):
		x.breakShield(p, BoardOf(p.State).opts.round(int(max(force-shield.SD, 0)), 10))
	case !x.shot:
		w.State = Lodged
		BoardOf(p.State).regear()
		d.Lodged = append(d.Lodged, Lodging{Owner: a.who, Weapon: w.Name, FF: w.FF})
		p.Say(lodgedEvent, a.who, d.who, fight.WeaponName.Is(w.Name))
	}
	shield.SP, shield.SD = max(shield.SP-force/10, 0), max(shield.SD-force/10, 0)
}

func (x *exchange) breakShield(p *fight.Play, excess int) {
	d := x.defender
	d.Shield.Broken = true
	BoardOf(p.State).regear()
	p.Say(shieldBreaksEvent, d.who, fight.Nobody)
	d.shedWeapons(p)
	if BoardOf(p.State).opts.overflowWounds {
		x.hurt(p, d, excess, "")
	} else if excess > 0 {
		d.Wind = max(d.Wind-excess, -valid.MaxHP)
		p.Say(windEvent, d.who, fight.Nobody, fight.Amount.Is(excess))
	}
}

// shedWeapons drops what was lodged in a shield that is no more.
func (f fighter) shedWeapons(p *fight.Play) {
	for _, l := range f.Lodged {
		if w := fighterAt(p.State, l.Owner).weapon(l.Weapon); w != nil && w.State == Lodged {
			w.State = Dropped
			p.Say(weaponFallsEvent, l.Owner, fight.Nobody, fight.WeaponName.Is(w.Name))
		}
	}
	f.Lodged = f.Lodged[:0]
}

// forgetFreed unlinks from their shields the weapons that are no longer lodged.
func forgetFreed(s *fight.State) {
	for i := range s.Combatants {
		st := StatusOf(&s.Combatants[i])
		st.Lodged = slices.DeleteFunc(st.Lodged, func(l Lodging) bool {
			w := fighterAt(s, l.Owner).weapon(l.Weapon)
			return w == nil || w.State != Lodged
		})
	}
}
