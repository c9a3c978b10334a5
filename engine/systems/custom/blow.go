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
	p.BeginBlow(k.actor, k.target)
	if k.Waive {
		p.Say(fight.WaivedEvent, k.actor, fight.Nobody)
	}
	p.Say(AttackEvent, k.actor, k.target, fight.WeaponName.Is(k.weaponName()))
	if p.Counter != nil {
		k.pickRolls(p)
	} else {
		k.rollAttack(p)
		k.rollDefence(p)
	}
	hit, err := k.lands(p)
	p.Fail(err)
	p.Aimed(k.target, hit)
	h, after := k.harm(0), fight.Hit{Actor: k.actor, Target: k.target, Values: k.values}
	if hit {
		damage := p.Throw(dice.Ask{Who: k.actor, Why: WhyDamage}, k.Damage, k.values, k.call(p, WhyDamage, k.Damage))
		h.Amount, h.Unhurt = k.scaled(p.Tally("loss", k.target), damage), noWoundEvent
	}
	if loss := p.Harm(h); hit {
		after.Loss = loss
	} else if loss == 0 {
		p.Say(missEvent, k.actor, k.target)
	}
	if k.weapon != nil {
		p.Pay(k.actor, k.weapon.Uses, k.weapon.Price())
	}
	if hit && k.weapon != nil {
		after.Effects = k.weapon.Effects
	}
	if after.Effects != "" || k.marksDoSomething() {
		p.AfterBlow(after)
	}
	p.EndBlow()
	st := StatusOf(&p.Combatants[k.actor])
	st.Aimed, st.LastTarget, st.LastWeapon = true, k.target, k.weaponName()
	if k.EndsGo {
		st.WentIn = p.Turn
	}
	return after.Loss
}

func (k *blow) harm(amount int) fight.Harm {
	h := fight.Harm{By: k.actor, Who: k.target, Amount: amount, Overrule: k.Overrule, Wound: woundEvent}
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
	ask, term := dice.Ask{Who: k.actor, Why: WhyAttack}, "custom.rolled"
	call := k.call(p, WhyAttack, k.Roll)
	first := call
	if k.keep != "" {
		first.Times = 2
	}
	rolled := p.Throw(ask, k.Roll, k.values, first)
	if k.keep != "" {
		rolled = k.kept(p.State, rolled, p.Throw(ask, k.Roll, k.values, call))
		term = keptTerms[k.keep]
	}
	k.values.Numbers[k.slots.Roll] = k.adjust(p.State, k.tally(p, "custom.attack", WhyAttack).Add(term, rolled)).Total()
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
	rolled := p.Throw(dice.Ask{Who: k.target, Why: WhyDefence}, k.defence, k.values, k.call(p, WhyDefence, k.defence))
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
	holds, err := k.Hits.Eval(k.values, nil)
	return k.Overrule.Hits(p, k.target, holds != 0), game.InFormula(err, k.Hits)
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
