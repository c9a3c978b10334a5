package custom

import (
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// Describe puts the game in a few sentences: what it is called and how it rolls, and what its sheets have.
func (rs Ruleset) Describe(words fight.Words) (rolls, sheets []string) {
	g := rs.Game().Game
	say := func(lines *[]string, key string, items []string, between string) {
		if len(items) > 0 {
			*lines = append(*lines, words("author.says."+key, strings.Join(items, words(between))))
		}
	}
	if g.Name != "" {
		rolls = append(rolls, words("author.says.name", g.Name))
	}
	say(&sheets, game.InFields, append(titles(g.Fields), titles(g.Derived)...), "join.list")
	say(&sheets, game.InWeaponFields, titles(g.WeaponFields), "join.list")
	say(&rolls, "initiative", rs.RuleTable("order", fight.Rulings{}, words)[0], "join.list")
	var formulas []string
	for _, row := range attackRows(g.Attack, words) {
		formulas = append(formulas, words("join.label", row[0], row[1]))
	}
	say(&rolls, game.InAttack, formulas, "rules.dice.between")
	if g.LeastHP != "" {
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
func AttackReads(rs fight.Ruleset) (actor, target, weapon []sheet.GameField) {
	r := rs.Game()
	if r.Attack == nil {
		return nil, nil, nil
	}
	for i, f := range r.Game.WeaponFields {
		if game.Uses(r.Slots.Weapon+i, r.Attack.All()...) {
			weapon = append(weapon, f)
		}
	}
	all := append(slices.Clone(r.Game.Fields), sheet.GameField{Key: "hp"}, sheet.GameField{Key: "max_hp"})
	fields := func(slots []int) (read []sheet.GameField) {
		for _, slot := range slots {
			if slot < len(all) {
				read = append(read, all[slot])
			}
		}
		return read
	}
	return fields(r.Attack.Actor), fields(r.Attack.Target), weapon
}

// Defences lists the numbers of a target's sheet that an attack's formulas name.
func Defences(rs fight.Ruleset, target *fight.Combatant) (named []sheet.Derived) {
	r := rs.Game()
	names := func(slot int) bool { return r.Attack != nil && game.Uses(r.Slots.Frame+slot, r.Attack.All()...) }
	for i, f := range r.Game.Fields {
		if f.Kind != sheet.DiceKind && names(i) {
			named = append(named, sheet.Derived{Key: f.Key, Label: f.Title(), Value: target.Fields[i].Number})
		}
	}
	for i, d := range r.Schema.Derived(target.Sheet) {
		if names(r.Slots.Derived + i) {
			named = append(named, d)
		}
	}
	return named
}
