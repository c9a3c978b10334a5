package dcrs

import (
	"riposte/engine/dice"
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
	if !beginAction(p, u.Who) {
		return
	}
	u.Later = true
	u.AtOnce(p)
	endAction(p, u.Who)
}

// Passes implements fight.SupportsOwnCheck. No Just skill works on such a check.
func (*Board) Passes(p *fight.Play, u *fight.Usage) bool {
	a := u.Ability
	k := check{purpose: &purpose{"dcrs.check", a.Check, effect.OnAll}, who: u.Who, weapon: &bareHands, modifier: u.Modifier, unskilled: !a.Skill}
	achievement := k.roll(p).value
	p.Say(checkEvent, u.Who, fight.Nobody, abilityValue.Is(a.Check), fight.Amount.Is(achievement), fight.Wording.Is(a.Name))
	return achievement >= a.Needs
}

// Check implements fight.SupportsOwnCheck: the score is the target number, and the achievement must reach what is needed.
func (*Board) Check(p *fight.Play, ask dice.Ask, score, needs int) (total int, passed bool) {
	k := check{purpose: toEffect, who: ask.Who, owner: ask.For, weapon: &bareHands, modifier: score, unskilled: true}
	total = k.roll(p).value
	return total, total >= needs
}
