package dcrs

import (
	"riposte/engine"
	"riposte/engine/dice"
)

// check is a roll of skill + ability.
type check struct {
	who int
	// why labels the roll and its achievement: "roll." + why, "sum." + why.
	why     string
	ability string
	on      engine.Applies
	// weapon is what is in hand for this check.
	weapon          *Weapon
	modifier, bonus int
	// row is the weapon's or the shield's row of the LN table, if one applies.
	row []int
}

// result is a finished check. just is the Just skill that works on it, if any.
type result struct {
	value, ln int
	just      Family
	// byLN is what the check's row gives at its LN.
	byLN int
}

// The abilities that a check can use.
const (
	agility  = "agility"
	accuracy = "accuracy"
	body     = "body"
)

// Abilities lists the values of a step's "ability".
func Abilities() []string { return []string{agility, accuracy, body} }

func (c *check) roll(p *engine.Play) result {
	return c.finish(p, p.Dice.Check(dice.Ask{Who: c.who, Why: c.why}, c.target(p)))
}

func (c *check) target(p *engine.Play) int {
	stats := StatsOf(&p.Combatants[c.who].Sheet)
	t := p.OwnTally("dcrs.target", c.who).Add("dcrs.skill", stats.Skill)
	switch c.ability {
	case agility:
		t = t.Add("dcrs.agility", stats.Agility)
	case accuracy:
		t = t.Add("dcrs.accuracy", stats.Accuracy)
	case body:
		t = t.Add("dcrs.body", stats.Body)
	}
	t = t.Add("modifier", c.modifier)
	if BoardOf(p.State).opts.penaltyOnTarget {
		t = t.Add("dcrs.penalty", -c.penalty(p))
	}
	return t.AtLeast(1).Total()
}

func (c *check) finish(p *engine.Play, rolled dice.Check) result {
	opts, who := BoardOf(p.State).opts, &p.Combatants[c.who]
	r := result{ln: rolled.Last}
	if c.row != nil {
		r.byLN = c.row[r.ln-1]
	}
	if skill := StatsOf(&who.Sheet).JustSkill; rolled.Just && skill == c.weapon.Family {
		r.just = skill
	}
	t := p.OwnTally(c.why, c.who).Add("dcrs.dice", rolled.Count)
	if opts.countWithin && !rolled.Just && !rolled.Given {
		t = t.Add("dcrs.overshoot", -1)
	}
	if r.just == sword && (c.on == engine.OnAttack || c.on != engine.OnAll && !opts.swordWeaponOnly) {
		t = t.Add("dcrs.sword", 2)
	}
	t = t.Add("bonus", c.bonus).Conditions(who, c.on)
	if !opts.penaltyOnTarget {
		t = t.Add("dcrs.penalty", -c.penalty(p))
	}
	r.value = t.AtLeast(0).Total()
	return r
}

func (c *check) penalty(p *engine.Play) int {
	if c.on == engine.OnInitiative && !BoardOf(p.State).opts.penaltyInitiative {
		return 0
	}
	return StatusOf(&p.Combatants[c.who]).Penalty
}
