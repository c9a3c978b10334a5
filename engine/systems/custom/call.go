package custom

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// A player calls a total with all that they know of: their sheet's bonuses and their
// own conditions. The other party's values, and the GM's adjustments, are the app's to add.

func (l layout) ofTarget(slot int) bool { return slot >= l.frame && slot < l.weapon }
func (l layout) rolled(slot int) bool   { return slot == l.roll || slot == l.defence }

// call says how the attack's roll, the defence's or the damage is called.
func (k *blow) call(p *fight.Play, why string, e *dice.Expr) (call dice.Call) {
	if !p.Logs() {
		return call
	}
	others, slot, conditions := k.slots.ofTarget, k.slots.roll, modifiers(&p.Combatants[k.actor], effect.OnAttack)
	known := conditions
	if why == WhyDefence {
		others, slot = func(slot int) bool { return !k.slots.ofTarget(slot) }, k.slots.defence
		conditions = modifiers(&p.Combatants[k.target], effect.OnDefence)
	} else if k.usesModifier {
		conditions = 0 // They are in the modifier.
	}
	if e.Mixes(others) {
		return dice.Call{ByFaces: true}
	}
	unknown := func(slot int) bool { return others(slot) || k.slots.rolled(slot) }
	call.Bonus = -e.Added(k.values, func(int) bool { return false })

	modifier := &k.values.Numbers[k.slots.modifier]
	defer func(was int) { *modifier = was }(*modifier)
	*modifier = known
	call.Bonus += e.Added(k.values, unknown)
	test, compared := k.hits.Threshold(slot)
	if why == WhyDamage || !compared || !test.Own.Adds(slot) {
		return call
	}
	call.Bonus += test.Own.Added(k.values, unknown)
	// One who wants a low roll calls the dice alone.
	if test.Under == (why == WhyDefence) {
		call.Bonus += conditions
	}
	return call
}
