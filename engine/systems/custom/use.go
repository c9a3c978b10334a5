package custom

import "riposte/engine/fight"

// MayUse implements fight.Board. No ability takes an action here.
func (*Board) MayUse(*fight.Play, int) error { return nil }

// TakeAction implements fight.Board.
func (*Board) TakeAction(p *fight.Play, u fight.Usage) { u.AtOnce(p) }

// Attack implements fight.SupportsAttackEffects.
func (*Board) Attack(p *fight.Play, actor, target int, weapon string, modifier int, choice fight.Strike) {
	k := newBlow(p.Ruleset.Game(), &Attack{Weapon: weapon, Modifier: modifier, Defence: choice.Defence, Keep: choice.Keep, Overrule: choice.Overrule})
	if k.actor, k.target = actor, target; !k.UsesModifier {
		k.Modifier, k.Bonus = 0, modifier
	}
	if k.arm(&p.Combatants[actor]) == nil && p.Reaches(actor, target, k.weapon.Reach()) {
		p.Fail(k.bind(p.State))
		k.strike(p)
	}
}
