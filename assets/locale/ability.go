package locale

import (
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/sheet"
)

// Ability says in a line what an ability does: "2d6 damage to several foes · costs 3 MP".
func (p *Printer) Ability(schema *sheet.Schema, a *sheet.Ability) string {
	parts := []string{p.effects(a), p.abilityCheck(schema, a)}
	if a.Uses != "" {
		parts = append(parts, p.T("ability.cost", a.Price(), a.Uses))
	}
	switch {
	case a.Free:
		parts = append(parts, p.T("ability.free"))
	case a.Seconds > 0:
		parts = append(parts, p.T("ability.seconds", a.Seconds))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Lasting words a condition that a sheet carries: "Fever (-1), −1 HP a turn".
func (p *Printer) Lasting(k effect.Condition) string {
	return p.T("logview.condition.began", k.Name, k.Modifier, formula(k.Damage), formula(k.Healing))
}

func (p *Printer) effects(a *sheet.Ability) string {
	var effects []string
	if a.Damage != nil {
		effects = append(effects, p.T("ability.damage", a.Damage)+p.asideIf(a.ArmourHelps, "ability.armour_helps"))
	}
	if a.Healing != nil {
		effects = append(effects, p.T("ability.healing", a.Healing)+p.asideIf(a.FromZero, "ability.from_zero"))
	}
	if a.Condition != "" {
		effects = append(effects, p.T("ability.condition", a.Condition, a.Modifier, formula(a.TurnDamage), formula(a.TurnHealing), a.Turns)+
			p.asideIf(a.Sustained, "ability.sustained"))
	}
	if effects == nil {
		return p.T("ability.nothing")
	}
	aim := "ability.on." + string(a.Aims())
	if a.Several && a.Aims() != sheet.AtSelf {
		aim += ".several"
	}
	return p.T("join.label", p.T(aim), strings.Join(effects, p.T("join.list")))
}

func (p *Printer) abilityCheck(schema *sheet.Schema, a *sheet.Ability) string {
	if a.Check == "" {
		return ""
	}
	f, _ := schema.Field(sheet.Path{Part: sheet.AbilitiesPart, Row: 1, Key: "check"})
	key := "ability.check"
	if a.Skill {
		key += ".skill"
	}
	return p.T(key, p.Value(f, a.Check), a.Needs)
}

func (p *Printer) asideIf(holds bool, key string) string {
	if !holds {
		return ""
	}
	return p.T("join.aside", p.T(key))
}

func formula(f *dice.Formula) string {
	if f == nil {
		return ""
	}
	return f.String()
}
