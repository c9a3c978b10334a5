package fight

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// EndTurn applies the conditions that harm or heal, which may leave nobody standing.
func (p *Play) EndTurn() {
	if p.Turn == 0 {
		return
	}
	for who := range p.Combatants {
		c := &p.Combatants[who]
		if len(c.Conditions) == 0 || !slices.ContainsFunc(c.Conditions, Condition.Ticks) {
			continue
		}
		// The triggers of one's harm may put others on, or end them.
		var room [4]Condition
		for _, k := range append(room[:0], c.Conditions...) {
			if i := slices.IndexFunc(c.Conditions, named(k.Name)); i >= 0 && k.Ticks() && c.Stands() {
				p.tick(who, c.Conditions[i])
			}
		}
	}
}

// tick asks for the dice as nobody's, so that the app rolls them.
func (p *Play) tick(who int, k Condition) {
	cause := k.Called()
	if k.Healing != nil {
		amount := p.rollAmount(dice.Ask{Who: Nobody, Why: "condition.healing", For: who + 1}, k.Healing)
		p.heal(healing{by: Nobody, who: who, amount: amount, quiet: true, condition: cause})
		return
	}
	amount := p.rollAmount(dice.Ask{Who: Nobody, Why: "condition.damage", For: who + 1}, k.Damage)
	p.Harm(&Harm{By: Nobody, Who: who, Amount: amount, Wound: conditionHarmsEvent, Cause: cause})
}

// OpenTurn opens the next turn.
func (p *Play) OpenTurn() {
	p.Turn++
	switch now, kept := p.Board.Clock(); {
	case !p.Logs():
	case kept:
		p.Say(TurnEvent, Nobody, Nobody, TurnNumber.Is(p.Turn), Instant.Seconds(now))
	default:
		p.Say(TurnEvent, Nobody, Nobody, TurnNumber.Is(p.Turn))
	}
	if p.Turn == 1 && p.Surprised != "" {
		p.surprise()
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

// CheckSurprised fails on what is neither a side nor empty.
func CheckSurprised(side sheet.Side) error {
	return problem.AtKey(valid.OneOf(cmp.Or(side, sheet.PC), []sheet.Side{sheet.PC, sheet.NPC}), "surprised")
}

// surprise runs as the first turn opens.
func (p *Play) surprise() {
	b, can := p.Board.(SupportsSurprise)
	for who := range p.Combatants {
		if c := &p.Combatants[who]; can && c.Side == p.Surprised && c.Stands() {
			b.Surprise(p, who)
			p.Say(surprisedEvent, who, Nobody)
		}
	}
}
