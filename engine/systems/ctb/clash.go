package ctb

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
)

// parried finds the tool that took the blow.
func (x *exchange) parried(p *fight.Play, w *Weapon, me int) {
	d := x.defender
	bySecond := x.defence == PR2 || x.shot
	if x.defence == PN2 && !x.shot {
		_, share := d.secondTool()
		bySecond = me <= share
	}
	if bySecond && d.HasShield() {
		x.blocked(p, w)
		return
	}
	tool := d.guard()
	if bySecond {
		tool = d.inHand(Second)
	}
	p.Say(parriedEvent, d.who, fight.Nobody, fight.WeaponName.Is(tool.Name))
	if !x.attacker.Action.Bare {
		x.clash(p, w, tool, me)
	}
}

func (x *exchange) clash(p *fight.Play, w, tool *Weapon, me int) {
	a, d := x.attacker, x.defender
	imp := p.Tally("ctb.imp", a.who).Add("ctb.me", me).Add("ctb.ra", w.RA).Add("ctb.parry_ra", -tool.RA).Total()
	if imp <= 0 {
		x.mayBreak(p, a, w, 1)
	}
	if imp >= 0 && x.mayBreak(p, d, tool, max(imp, 1)) {
		x.hit = true
		if a.Action.Kind != DS {
			x.hits(p, w, imp)
		}
	}
}

func (x *exchange) mayBreak(p *fight.Play, owner fighter, w *Weapon, chances int) bool {
	broke := p.Dice.Chance(dice.Ask{Who: owner.who, Why: "ctb.breakage"}, chances, w.RA)
	if broke = x.step.Overrule.Breaks(p, owner.who, broke); broke {
		w.State = Broken
		BoardOf(p.State).regear()
		p.Say(weaponBreaksEvent, owner.who, fight.Nobody, fight.WeaponName.Is(w.Name))
	}
	return broke
}
