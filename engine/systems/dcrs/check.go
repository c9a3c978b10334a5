package dcrs

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
)

// The abilities that a check can use.
const (
	agility  = "agility"
	accuracy = "accuracy"
	body     = "body"
)

// Abilities lists the values of a step's "ability".
func Abilities() []string { return []string{agility, accuracy, body} }

// purpose is what a check is for.
type purpose struct {
	// why labels the roll and its achievement: "roll." + why, "sum." + why.
	why     string
	ability string
	on      effect.Applies
}

var (
	toOrder  = &purpose{"dcrs.initiative", agility, effect.OnInitiative}
	toAttack = &purpose{"dcrs.attack", accuracy, effect.OnAttack}
	toFeint  = &purpose{"dcrs.feint", accuracy, effect.OnAttack}
	toEvade  = &purpose{"dcrs.evade", agility, effect.OnDefence}
	toEffect = &purpose{"dcrs.check", "", effect.OnAll}
	toGuard  = &purpose{"dcrs.guard", body, effect.OnDefence}
)

// check is a roll of skill + ability.
type check struct {
	*purpose
	// owner is the dice.Ask's For.
	who, owner int
	// weapon is what is in hand for this check.
	weapon *Weapon
	// row is the weapon's or the shield's row of the LN table, if one applies.
	row             *lnRow
	modifier, bonus int
	// unskilled leaves the combat skill out.
	unskilled bool
}

// result is a finished check. It is kept small enough to travel in registers.
type result struct {
	value, ln int
	// byLN is what the check's row gives at its LN.
	byLN int
	// just is set if the Just skill works: that of the family of the check's weapon.
	just bool
}

func (c *check) roll(p *fight.Play) result {
	opts, who := BoardOf(p.State).opts, &p.Combatants[c.who]
	stats, onTarget, onResult := StatsOf(&who.Sheet), 0, 0
	switch penalty := StatusOf(who).Penalty; {
	case penalty == 0 || c.on == effect.OnInitiative && !opts.penaltyInitiative:
	case opts.penaltyOnTarget:
		onTarget = penalty
	default:
		onResult = penalty
	}

	t := p.OwnTally("dcrs.target", c.who)
	if !c.unskilled {
		t = t.Add("dcrs.skill", stats.Skill)
	}
	switch c.ability {
	case agility:
		t = t.Add("dcrs.agility", stats.Agility)
	case accuracy:
		t = t.Add("dcrs.accuracy", stats.Accuracy)
	case body:
		t = t.Add("dcrs.body", stats.Body)
	}
	t = t.Add("modifier", c.modifier).Add("dcrs.penalty", -onTarget).AtLeast(1)
	var rolled dice.Check
	ask, term := dice.Ask{Who: c.who, Why: c.why, For: c.owner}, "dcrs.dice"
	if opts.check == nil {
		rolled = p.Dice.Check(ask, t.Total())
	} else {
		rolled, term = p.Dice.CheckBy(ask, opts.check, t.Total()), "dcrs.rolled"
	}

	r := result{ln: rolled.Last, just: stats.hasJustSkill(c.weapon) && rolled.Just}
	if c.row != nil {
		r.byLN = c.row[r.ln-1]
	}
	t = p.OwnTally(c.why, c.who).Add(term, rolled.Count)
	if opts.countWithin && opts.check == nil && !rolled.Just && !rolled.Given {
		t = t.Add("dcrs.overshoot", -1)
	}
	if r.just && stats.JustSkill == sword && c.takesSword(opts) {
		t = t.Add("dcrs.sword", 2)
	}
	r.value = t.Add("bonus", c.bonus).Conditions(who, c.on).Add("dcrs.penalty", -onResult).AtLeast(0).Total()
	return r
}

func (u *purpose) takesSword(opts *options) bool {
	return u.on == effect.OnAttack || u.on != effect.OnAll && !opts.swordWeaponOnly
}

// hasJustSkill reports whether the Just skill goes with a weapon.
func (s *Stats) hasJustSkill(w *Weapon) bool { return s.JustSkill != "" && s.JustSkill == w.Family }
