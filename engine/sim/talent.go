package sim

import (
	"slices"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// talent is what can be told of an ability without using it.
type talent struct {
	purposes []purpose
	// acts is set if it does anything that bears on a fight, and heals if that may give HP to its target.
	acts, heals bool
	// releases is set if it ends what its user sustains.
	releases bool
	// reach is the least of its own and those of the weapons that it attacks with.
	reach ground.Reach
	// placed is set if it reads a distance or a height.
	placed bool
	// weapons names those of its attacks.
	weapons []string
	// user and target are what its worth depends on, of each.
	user, target concerns
}

// concerns is what may change about someone in a fight, and with it what an ability does.
type concerns struct {
	hp, maxHP bool
	fields    []int
	// conditions has each that is read, put on or cured. One that the game does not list is as the ability describes it.
	conditions []effect.Condition
}

func (c *concerns) condition(k effect.Condition) {
	if !slices.ContainsFunc(c.conditions, func(o effect.Condition) bool { return o.Name == k.Name }) {
		c.conditions = append(c.conditions, k)
	}
}

func (c *concerns) read(rules *game.Rules, slots []int) {
	for _, slot := range slots {
		switch l := &rules.Slots; {
		case slot >= l.Fields && slot < l.HP && !slices.Contains(c.fields, slot-l.Fields):
			c.fields = append(c.fields, slot-l.Fields)
		case slot == l.HP:
			c.hp = true
		case slot == l.HP+1:
			c.maxHP = true
		case slot >= l.Conditions && slot < l.Derived:
			c.condition(effect.Condition{Name: rules.Conditions[slot-l.Conditions].Key})
		}
	}
}

func talentsOf(rs fight.Ruleset, sh *sheet.Sheet) []talent {
	all := make([]talent, len(sh.Abilities))
	for row := range all {
		t := talentOf(rs.Game(), &sh.Abilities[row])
		for _, weapon := range t.weapons {
			t.reach = min(t.reach, reachOf(rs.Schema(), sh, weapon))
		}
		all[row] = t
	}
	return all
}

// reachOf is for the weapon of an attack effect, which is the first if it names none.
func reachOf(schema *sheet.Schema, sh *sheet.Sheet, weapon string) ground.Reach {
	names := schema.WeaponNames(sh)
	if len(names) == 0 {
		return ground.OwnPlace
	}
	return ground.ReachOf(schema.Part(sheet.WeaponsPart).Arms(sh, max(slices.Index(names, weapon), 0)).Range, false)
}

func talentOf(rules *game.Rules, a *sheet.Ability) talent {
	t := talent{acts: a.Damage != nil || a.Healing != nil, heals: a.Healing != nil, reach: a.Reach()}
	if a.Condition != "" {
		t.afflicts(rules, a.Inflicts(), &t.target)
	}
	if program, err := rules.Program(game.Anywhere, a.Once, a.Effects); err == nil {
		t.study(rules, program.Once, &t.user)
		t.study(rules, program.Each, &t.target)
	}
	switch aim := a.Aims(); {
	case !t.acts:
	case aim == sheet.AtFoe:
		t.purposes = []purpose{toHarm}
	case t.heals:
		t.purposes = []purpose{toMend}
	case a.Aim == "": // Nothing says whether its condition is good or bad to have.
		t.purposes = []purpose{toHarm, toHelp}
	default:
		t.purposes = []purpose{toHelp}
	}
	return t
}

// study goes through a list whose target is one of the two.
func (t *talent) study(rules *game.Rules, ops []game.Op, target *concerns) {
	eachOp(ops, func(op *game.Op) {
		for _, f := range []*game.Formula{op.Test, op.First, op.Second} {
			if f != nil {
				t.user.read(rules, f.Actor)
				target.read(rules, f.Target)
				t.placed = t.placed || f.Ground
			}
		}
		subject := target
		if op.On == effect.OnSelf {
			subject = &t.user
		}
		switch {
		case op.Listed != nil:
			t.afflicts(rules, effect.Condition{Name: op.Name}, subject)
		case op.Is != nil:
			k := *op.Is
			k.Name = op.Name
			t.afflicts(rules, k, subject)
		case op.Do == effect.Release:
			t.releases = t.releases || subject == &t.user
		case op.Do == effect.Heal:
			t.acts, t.heals = true, true
		case op.Do == effect.Attack:
			t.acts, t.weapons = true, append(t.weapons, op.Weapon)
		case op.Do == effect.Damage, op.Do == effect.Set, op.Do == effect.Draw:
			t.acts = true
		}
	})
}

func (t *talent) afflicts(rules *game.Rules, k effect.Condition, subject *concerns) {
	subject.condition(k)
	l := rules.Listed(k.Name)
	if l == nil {
		t.acts, t.heals = t.acts || k.Ticks() || k.Modifier != 0, t.heals || k.Healing != nil
		return
	}
	t.acts, t.heals = t.acts || matters(rules, l), t.heals || l.Healing != ""
	for _, trigger := range l.Runs {
		var reads concerns
		eachOp(trigger.Each, func(op *game.Op) {
			if op.First != nil {
				reads.read(rules, slices.Concat(op.First.Actor, op.First.Target))
			}
		})
		subject.maxHP = subject.maxHP || reads.maxHP
	}
}

// matters reports whether the rules make anything of a condition. A save that only ends it is nothing.
func matters(rules *game.Rules, l *game.Listed) bool {
	does := l.Skips || l.Own != "" || l.Against != "" || l.Damage != "" || l.Healing != "" || l.Modifier != "" && l.Applies != effect.OnInitiative
	for _, trigger := range l.Runs {
		eachOp(trigger.Each, func(op *game.Op) {
			does = does || !slices.Contains([]effect.Verb{effect.Check, effect.Cure, effect.Let, effect.Note, effect.Release}, op.Do) && op.Listed != l
		})
	}
	slot := rules.Slots.Conditions + slices.Index(rules.Conditions, l)
	return does || rules.Attack != nil && (slices.Contains(rules.Attack.Actor, slot) || slices.Contains(rules.Attack.Target, slot))
}

func eachOp(ops []game.Op, visit func(*game.Op)) {
	for i := range ops {
		visit(&ops[i])
		for _, branch := range ops[i].Branches {
			eachOp(branch, visit)
		}
	}
}
