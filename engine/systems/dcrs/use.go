package dcrs

import (
	"riposte/engine"
	"riposte/engine/effect"
)

// MayUse implements engine.Board.
func (*Board) MayUse(p *engine.Play, who int) error {
	_, err := findActor(p, p.Combatants[who].Name)
	return err
}

// TakeAction implements engine.Board.
func (*Board) TakeAction(p *engine.Play, u engine.Usage) {
	beginAction(p, u.Who)
	u.Announce(p)
	u.Pay(p)
	u.Resolve(p)
	endAction(p, u.Who)
}

// Passes implements engine.Board. No Just skill works on such a check.
func (*Board) Passes(p *engine.Play, u *engine.Usage) bool {
	a := u.Ability
	k := check{purpose: &purpose{"dcrs.check", a.Check, effect.OnAll}, who: u.Who, weapon: &bareHands, modifier: u.Modifier, unskilled: !a.Skill}
	achievement := k.roll(p).value
	p.Say(checkEvent, u.Who, engine.Nobody, abilityValue.Is(a.Check), engine.Amount.Is(achievement), engine.Wording.Is(a.Name))
	return achievement >= a.Needs
}
