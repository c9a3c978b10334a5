package custom

import (
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Describe puts the game in a few sentences: what it is called and how it rolls, and what its sheets have.
func (rs Ruleset) Describe(words fight.Words) (rolls, sheets []string) {
	g := rs.rules().game
	say := func(lines *[]string, key string, items []string, between string) {
		if len(items) > 0 {
			*lines = append(*lines, words("author.says."+key, strings.Join(items, words(between))))
		}
	}
	if g.Name != "" {
		rolls = append(rolls, words("author.says.name", g.Name))
	}
	say(&sheets, InFields, append(titles(g.Fields), titles(g.Derived)...), "join.list")
	say(&sheets, InWeaponFields, titles(g.WeaponFields), "join.list")
	say(&rolls, "initiative", rs.RuleTable("order", fight.Rulings{}, words)[0], "join.list")
	var formulas []string
	for _, row := range g.Attack.rows(words) {
		formulas = append(formulas, words("join.label", row[0], row[1]))
	}
	say(&rolls, InAttack, formulas, "rules.dice.between")
	if !blank(g.LeastHP) {
		say(&sheets, "least_hp", []string{string(g.LeastHP)}, "join.list")
	}
	if g.Attack == nil {
		rolls = append(rolls, words("author.says.no_attack"))
	}
	return rolls, sheets
}

func titles[T interface{ Title() string }](items []T) (all []string) {
	for _, item := range items {
		all = append(all, item.Title())
	}
	return all
}

// AttackReads lists the fields that an attack's formulas read, also through
// derived values. The HP and their maximum count as fields.
func AttackReads(rs fight.Ruleset) (actor, target, weapon []Field) {
	r := rulesOf(rs)
	for i, f := range r.game.WeaponFields {
		if uses(r.slots.weapon+i, r.roll, r.defence, r.hits, r.damage) {
			weapon = append(weapon, f)
		}
	}
	return r.reads(0, r.ofActor), r.reads(r.slots.frame, r.ofTarget), weapon
}

// Defences lists the numbers of a target's sheet that an attack's formulas name.
func Defences(rs fight.Ruleset, target *fight.Combatant) (named []sheet.Derived) {
	r := rulesOf(rs)
	names := func(slot int) bool { return uses(r.slots.frame+slot, r.roll, r.defence, r.hits, r.damage) }
	for i, f := range r.game.Fields {
		if f.Kind != DiceKind && names(i) {
			named = append(named, sheet.Derived{Key: f.Key, Label: f.Title(), Value: StatsOf(&target.Sheet).Values[i].Number})
		}
	}
	for _, d := range target.Derived() {
		at := slices.IndexFunc(r.game.Derived, func(of Derived) bool { return of.Key == d.Key })
		if at >= 0 && names(r.slots.derived+at) {
			named = append(named, d)
		}
	}
	return named
}

func (r *rules) reads(offset int, needs []int) (fields []Field) {
	var through []*dice.Expr
	for _, slot := range needs {
		if slot < r.slots.derived {
			fields = append(fields, r.game.Fields[slot])
		} else {
			through = append(through, r.derived[slot-r.slots.derived])
		}
	}
	for i, key := range lifeNames {
		slot := r.slots.hp + i
		if uses(offset+slot, r.roll, r.defence, r.hits, r.damage) || uses(slot, through...) {
			fields = append(fields, Field{Key: key})
		}
	}
	return fields
}
