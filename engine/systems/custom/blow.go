package custom

import (
	"context"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
	"riposte/engine/valid"
)

// strike returns the loss of a hit.
func (k *blow) strike(p *fight.Play) int {
	if p.Logs() {
		k.announce(p)
	}
	if !k.weapon.Shoots(k.rules) {
		p.Engage(k.actor, k.target)
	}
	if p.Counter != nil {
		k.pickRolls(p)
	} else {
		k.rollAttack(p)
		k.rollDefence(p)
	}
	hit, err := k.lands(p)
	if err != nil {
		p.Fail(err)
	}
	p.Aimed(k.target, hit)
	loss := 0
	if hit {
		loss = k.wound(p)
	} else if k.Overrule == nil || p.Harm(k.harm(0)) == 0 {
		p.Say(missEvent, k.actor, k.target)
	}
	if k.weapon != nil && k.weapon.Uses != "" {
		p.Pay(k.actor, k.weapon.Uses, k.weapon.Price())
	}
	if hit && k.weapon != nil && k.weapon.Effects != "" {
		p.AfterBlow(fight.Hit{Actor: k.actor, Target: k.target, Loss: loss, Effects: k.weapon.Effects, Values: k.values})
	} else if k.marksDoSomething() {
		p.AfterBlow(fight.Hit{Actor: k.actor, Target: k.target, Loss: loss, Values: k.values})
	}
	p.EndBlow()
	st := StatusOf(&p.Combatants[k.actor])
	st.Aimed, st.LastTarget, st.LastWeapon = true, k.target, k.weaponName()
	if k.EndsGo {
		st.WentIn = p.Turn
	}
	return loss
}

func (k *blow) announce(p *fight.Play) {
	p.BeginBlow(k.actor, k.target)
	if k.Waive {
		p.Say(fight.WaivedEvent, k.actor, fight.Nobody)
	}
	p.Say(AttackEvent, k.actor, k.target, fight.WeaponName.Is(k.weaponName()))
}

// wound rolls the damage of a hit, and returns the loss.
func (k *blow) wound(p *fight.Play) int {
	damage := k.throw(p, k.actor, WhyDamage, k.Damage, 0)
	h := k.harm(k.scaled(p.Tally("loss", k.target), damage))
	h.Unhurt = noWoundEvent
	return p.Harm(h)
}

// throw makes one of the attack's rolls. Times is the dice.Call's.
func (k *blow) throw(p *fight.Play, who int, why string, e *dice.Expr, times int) int {
	if total, done := p.ThrowUnasked(e, &k.values); done {
		return total
	}
	call := k.call(p, why, e)
	call.Times = times
	return p.Throw(dice.Ask{Who: who, Why: why}, e, k.values, call)
}

func (k *blow) harm(amount int) *fight.Harm {
	h := &fight.Harm{By: k.actor, Who: k.target, Amount: amount, Overrule: k.Overrule, Wound: woundEvent}
	if k.weapon != nil {
		h.Type = k.weapon.Type
	}
	return h
}

func (k *blow) marksDoSomething() bool {
	for i := range k.Marks {
		if k.values.Numbers[k.slots.Marks+i] != 0 && k.rules.Game.Attack.Marks[i].Effects != "" {
			return true
		}
	}
	return false
}

func (k *blow) rollAttack(p *fight.Play) {
	if k.UsesModifier && p.Logs() && k.values.Numbers[k.slots.Modifier] != 0 {
		k.withConditions(p.State, p.Tally("custom.modifier", k.actor).Add("modifier", k.Modifier))
	}
	rolled, term := k.throw(p, k.actor, WhyAttack, k.Roll, 2*game.Truth(k.keep != "")), "custom.rolled"
	if k.keep != "" {
		rolled, term = k.kept(p.State, rolled, k.throw(p, k.actor, WhyAttack, k.Roll, 0)), keptTerms[k.keep]
	}
	var sum fight.Tally
	if p.Logs() {
		sum = k.tally(p, "custom.attack", WhyAttack)
	}
	k.values.Numbers[k.slots.Roll] = k.adjust(p.State, sum.Add(term, rolled)).Total()
}

var keptTerms = map[effect.Keep]string{effect.Better: "custom.better", effect.Worse: "custom.worse"}

func (k *blow) kept(s *fight.State, first, second int) int {
	switch better := k.rules.Game.Attack.Better; {
	case better == "":
		return newJudge(s, *k, odds.NewWalker(context.Background(), nil)).kept(first, second)
	case better == game.High == (k.keep == effect.Better):
		return max(first, second)
	}
	return min(first, second)
}

func (k *blow) rollDefence(p *fight.Play) {
	if k.defence == nil {
		return
	}
	if choices := k.rules.Game.Attack.Defences; len(choices) > 0 && p.Logs() {
		chosen, _ := k.rules.DefenceOf(k.Defence) // It has been bound.
		p.Say(DefenceEvent, k.target, fight.Nobody, fight.Wording.Is(choices[chosen].Title()))
	}
	rolled := k.throw(p, k.target, WhyDefence, k.defence, 0)
	sum := k.tally(p, "custom.defence", WhyDefence).Add("custom.rolled", rolled).Conditions(&p.Combatants[k.target], effect.OnDefence)
	k.values.Numbers[k.slots.Defence] = sum.Total()
}

// mark gives each mark its value, once both have rolled.
func (k *blow) mark(p *fight.Play) error {
	for i, when := range k.Marks {
		holds, err := when.Eval(k.values, nil)
		if err != nil {
			return game.InFormula(err, when)
		}
		if k.values.Numbers[k.slots.Marks+i] = game.Truth(holds != 0); holds != 0 {
			p.Say(MarkEvent, k.actor, k.target, fight.Wording.Is(k.rules.Game.Attack.Marks[i].Title()))
		}
	}
	return nil
}

func (k *blow) lands(p *fight.Play) (bool, error) {
	if err := k.mark(p); err != nil {
		return false, err
	}
	if p.Logs() {
		k.explain(p)
	}
	holds, err := k.verdicts.of(k)
	if err != nil {
		return false, game.InFormula(err, k.Hits)
	}
	return k.Overrule.Hits(p, k.target, holds), nil
}

// scaled is the harm of the damage rolled.
func (k *blow) scaled(t fight.Tally, damage int) int {
	t = t.Add("damage", damage).AtLeast(0)
	switch k.Scale {
	case Half:
		t = t.To("halved", t.Total()/2)
	case Double:
		t = t.Add("custom.doubled", t.Total())
	}
	return min(t.Total(), 2*valid.MaxHP)
}
