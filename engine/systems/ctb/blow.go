package ctb

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
)

func (a *Action) blows() int {
	if a.Other != "" {
		return 2
	}
	return 1
}

// strike resolves the first or the second blow, if its weapon is in hand.
func (x *exchange) strike(p *fight.Play, n int) {
	a := &x.attacker.Action
	var w *Weapon
	switch {
	case n == 0 && a.Bare:
		fists := x.attacker.fists()
		w = &fists
	case n == 0:
		w = x.attacker.held(a.Weapon)
	default:
		w = x.attacker.held(a.Other)
	}
	if w == nil {
		return
	}
	// Two outcomes in a row must each say which weapon they are of.
	if a.blows() > 1 {
		p.Say(blowEvent, x.attacker.who, x.defender.who, fight.WeaponName.Is(w.Name), nthValue.Is(n+1))
	}
	x.blow(p, w)
}

func (x *exchange) blow(p *fight.Play, w *Weapon) {
	a := x.attacker
	ctb := a.Action.Kind.ctb(p.OwnTally("ctb.ctb", a.who), w)
	if a.Action.Other != "" {
		ctb = ctb.Add("ctb.two_weapons", twoWeaponMalus)
	}
	def := x.def(p)
	ctf := p.Tally("ctb.ctf", a.who).Add("ctb.ctb", ctb.Total()).Add("ctb.bmc", x.step.BMC).
		Conditions(&p.Combatants[a.who], effect.OnAttack).Add("ctb.def", -def).Total()

	face := BoardOf(p.State).opts.rollAgainst(p, dice.Ask{Who: a.who, Why: "ctb.attack"}, ctf)
	if x.step.Overrule.Hits(p, x.defender.who, face <= ctf) {
		mr := p.Tally("ctb.mr", a.who).Add("ctb.ctf", ctf).Add("ctb.die", -face).AtLeast(0).Add("ctb.momentum", a.Action.marginBonus())
		x.hits(p, w, mr.Total())
		return
	}
	me := p.Tally("ctb.me", a.who).Add("ctb.die", face).Add("ctb.ctf", -ctf).AtLeast(0).Total()
	if me > 0 && me <= def && x.defence.parries() {
		x.parried(p, w, me)
	} else {
		x.misses(p, me)
	}
}

func (x *exchange) def(p *fight.Play) int {
	if x.defence == NoDefence || x.void() {
		return 0
	}
	d := x.defender
	t := p.OwnTally("ctb.def", d.who)
	if x.defence == Described {
		t = t.Add("ctb.described", x.step.DEF)
	}
	defence := x.defence
	if x.shot {
		defence = defence.againstShot()
	}
	return d.def(t, defence).Conditions(&p.Combatants[d.who], effect.OnDefence).Total()
}

func (x *exchange) hits(p *fight.Play, w *Weapon, mr int) {
	a, d, opts := x.attacker, x.defender, BoardOf(p.State).opts
	x.hit = true
	if a.Action.Kind == DS {
		lost := d.Main()
		lost.State = Dropped
		BoardOf(p.State).regear()
		p.Say(disarmedEvent, d.who, fight.Nobody, fight.WeaponName.Is(lost.Name), metresValue.Is(mr, 4))
		return
	}
	damage := rollDamage(p, a.who, w)
	if opts.wound != nil && !a.Action.Kind.impales() {
		x.strikes(p, w, opts.houseWound(p, p.Tally("loss", d.who), a, damage, mr))
		return
	}
	wound := p.Tally("loss", d.who).Add("weapon", damage)
	switch {
	case a.Action.Kind == PP:
		wound = wound.Add("ctb.impact", opts.round(opts.round(int(a.Weight), 200)*mr, 10))
	case a.Action.Kind == CP:
		wound = wound.Add("ctb.impact", opts.round(mr*a.bulk(), 10))
	case opts.halfMargin:
		wound = wound.Add("ctb.half_mr", opts.round(mr, 2))
	case !opts.noMargin:
		wound = wound.Add("ctb.mr", mr)
	}
	x.strikes(p, w, wound)
	if x.defence == RC && a.Action.Kind.impales() {
		shock := d.bulk()
		if a.Action.Kind == CP {
			shock *= 2
		}
		x.wound(p, a, p.Tally("loss", a.who).Add("ctb.shock", opts.round(shock, 10)))
	}
}

// misses deals with the body of one who misses a PP or a CP.
func (x *exchange) misses(p *fight.Play, me int) {
	a, d, opts := x.attacker, x.defender, BoardOf(p.State).opts
	p.Say(missEvent, a.who, d.who)
	if !a.Action.Kind.impales() {
		return
	}
	impact := opts.round(int(a.Weight), 100)
	if a.Action.Kind == PP {
		impact = opts.round(int(a.Weight), 200)
	}
	if opts.impactOnAttacker {
		x.wound(p, a, p.Tally("loss", a.who).Add("ctb.impact", impact))
	} else if !x.defence.sidesteps() {
		x.wound(p, d, p.Tally("loss", d.who).Add("ctb.impact", impact))
	}
	if x.defence == RC || opts.counterAlways {
		damage := 0
		if point := d.guard(); point != nil {
			damage = rollDamage(p, d.who, point)
		}
		x.wound(p, a, p.Tally("loss", a.who).Add("ctb.shock", opts.round(me*d.bulk(), 10)).Add("weapon", damage))
	}
}

// bulk is the rules' S or A.
func (f fighter) bulk() int { return f.EC0 + f.shieldFF() }

func rollDamage(p *fight.Play, who int, w *Weapon) int {
	if !w.Damage.HasDice() {
		return max(w.Damage.Fixed, 0)
	}
	return max(p.Dice.Total(dice.Ask{Who: who, Why: "ctb.damage"}, w.Damage), 0)
}

// strikes deals the wound of a blow that hits, and then what the weapon does.
func (x *exchange) strikes(p *fight.Play, w *Weapon, t fight.Tally) {
	amount := t.Add("armour", -x.defender.Armour).AtLeast(0).Total()
	x.merge(p, x.stretch, amount)
	loss := x.hurt(p, x.defender, amount, w.Type)
	if w.Effects != "" {
		p.AfterBlow(fight.Hit{Actor: x.attacker.who, Target: x.defender.who, Loss: loss, Effects: w.Effects, Later: true})
	}
}

// wound takes off armour and deals the rest.
func (x *exchange) wound(p *fight.Play, victim fighter, t fight.Tally) {
	x.hurt(p, victim, t.Add("armour", -victim.Armour).AtLeast(0).Total(), "")
}

// hurt returns the loss. It holds back the defender's if the GM gives another for the whole attack.
func (x *exchange) hurt(p *fight.Play, victim fighter, amount int, kind string) (loss int) {
	if victim.who == x.attacker.who {
		return p.Harm(harm(x.defender.who, victim.who, amount, kind))
	}
	if h := harm(x.attacker.who, victim.who, amount, kind); x.overrulesDamage() {
		loss = p.Loss(h)
	} else {
		loss = p.Harm(h)
	}
	x.loss += loss
	return loss
}

func harm(by, who, amount int, kind string) *fight.Harm {
	return &fight.Harm{By: by, Who: who, Amount: amount, Type: kind, Wound: woundEvent, Unhurt: noWoundEvent, Later: true}
}
