package custom

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// A player calls a total with all that they know of: their sheet's bonuses and their
// own conditions. The other party's values, and the GM's adjustments, are the app's to add.

func (k *blow) ofTarget(slot int) bool { return slot >= k.slots.Frame && slot < k.slots.Weapon }
func (k *blow) rolled(slot int) bool   { return slot == k.slots.Roll || slot == k.slots.Defence }

// call says how the attack's roll, the defence's or the damage is called.
func (k *blow) call(p *fight.Play, why string, e *dice.Expr) (call dice.Call) {
	if !p.Logs() {
		return call
	}
	others, slot, conditions := k.ofTarget, k.slots.Roll, modifiers(&p.Combatants[k.actor], effect.OnAttack)
	known := conditions
	if why == WhyDefence {
		others, slot = func(slot int) bool { return !k.ofTarget(slot) }, k.slots.Defence
		conditions = modifiers(&p.Combatants[k.target], effect.OnDefence)
	} else if k.UsesModifier {
		conditions = 0 // They are in the modifier.
	}
	if e.Mixes(others) {
		return dice.Call{ByFaces: true}
	}
	unknown := func(slot int) bool { return others(slot) || k.rolled(slot) }
	call.Bonus = -e.Added(k.values, func(int) bool { return false })

	modifier := &k.values.Numbers[k.slots.Modifier]
	defer func(was int) { *modifier = was }(*modifier)
	*modifier = known
	call.Bonus += e.Added(k.values, unknown)
	test, compared := k.Hits.Threshold(slot)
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
