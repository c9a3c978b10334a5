package dcrs

import (
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// MayUse implements fight.Board.
func (*Board) MayUse(p *fight.Play, who int) error {
	_, err := findActor(p, p.Combatants[who].Name)
	return err
}

// TakeAction implements fight.Board.
func (*Board) TakeAction(p *fight.Play, u fight.Usage) {
	beginAction(p, u.Who)
	u.Announce(p)
	u.Pay(p)
	u.Resolve(p)
	endAction(p, u.Who)
}

// Passes implements fight.Board. No Just skill works on such a check.
func (*Board) Passes(p *fight.Play, u *fight.Usage) bool {
	a := u.Ability
	k := check{purpose: &purpose{"dcrs.check", a.Check, effect.OnAll}, who: u.Who, weapon: &bareHands, modifier: u.Modifier, unskilled: !a.Skill}
	achievement := k.roll(p).value
	p.Say(checkEvent, u.Who, fight.Nobody, abilityValue.Is(a.Check), fight.Amount.Is(achievement), fight.Wording.Is(a.Name))
	return achievement >= a.Needs
}
