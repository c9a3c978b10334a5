package fight

import "riposte/engine/dice"

// EndTurn applies the conditions that harm or heal, which may leave nobody standing.
func (p *Play) EndTurn() {
	if p.Turn == 0 {
		return
	}
	for who := range p.Combatants {
		c := &p.Combatants[who]
		for i := 0; i < len(c.Conditions) && c.Stands(); i++ {
			if k := &c.Conditions[i]; k.Ticks() {
				p.work(who, *k)
			}
		}
	}
}

// work asks for the dice as nobody's, so that the app rolls them.
func (p *Play) work(who int, k Condition) {
	c := &p.Combatants[who]
	if k.Healing != nil {
		hp := c.Healed(p.rollAmount(dice.Ask{Who: Nobody, Why: "condition.healing", For: who + 1}, k.Healing))
		if hp > c.HP {
			p.Say(conditionHealsEvent, who, Nobody, Amount.Is(hp-c.HP), Subject.Is(k.Name))
			p.setHP(Nobody, who, hp)
		}
		return
	}
	amount := p.rollAmount(dice.Ask{Who: Nobody, Why: "condition.damage", For: who + 1}, k.Damage)
	p.Harm(Harm{By: Nobody, Who: who, Amount: amount, Wound: conditionHarmsEvent, Cause: k.Name, AtOnce: true})
}

// OpenTurn opens the next turn.
func (p *Play) OpenTurn() {
	p.Turn++
	if now, kept := p.Board.Clock(); kept {
		p.Say(TurnEvent, Nobody, Nobody, TurnNumber.Is(p.Turn), Instant.Seconds(now))
	} else {
		p.Say(TurnEvent, Nobody, Nobody, TurnNumber.Is(p.Turn))
	}
	p.Expire(AfterTurns, p.Turn)
	for who := range p.Combatants {
		if len(p.Combatants[who].Resources) > 0 {
			p.refillForTurn(who)
		}
	}
}

// rollAmount gives what a number or dice come to, at least 0.
func (p *Play) rollAmount(ask dice.Ask, f *dice.Formula) int {
	switch {
	case f == nil:
		return 0
	case !f.HasDice():
		return max(f.Fixed, 0)
	}
	return max(p.Dice.Total(ask, *f), 0)
}
