package sheet

import (
	"slices"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/valid"
)

// Lists returns all that an ability does as effects, its own damage, healing and
// condition first. They are the caller's to change.
func (a *Ability) Lists() (once, each []effect.Effect) {
	amount := func(name string, f *dice.Formula) effect.Formula {
		if !a.Several || !f.HasDice() {
			return effect.Formula(f.String())
		}
		once = append(once, effect.Effect{Do: effect.Let, Name: name, Be: effect.Formula(f.String())})
		return effect.Formula(name)
	}
	if a.Damage != nil {
		each = append(each, effect.Effect{Do: effect.Damage, Amount: amount("all_damage", a.Damage), ArmourHelps: a.ArmourHelps})
	}
	if a.Healing != nil {
		each = append(each, effect.Effect{Do: effect.Heal, Amount: amount("all_healing", a.Healing), FromZero: a.FromZero})
	}
	if a.Condition != "" {
		k := effect.Effect{Do: effect.Afflict, Name: a.Condition, Sustained: a.Sustained}
		if k.Is = (&effect.Condition{Modifier: a.Modifier, Damage: a.TurnDamage, Healing: a.TurnHealing}); a.Turns > 0 {
			k.Turns = effect.Formula(strconv.Itoa(a.Turns))
		}
		each = append(each, k)
	}
	return append(once, a.Once.Copy()...), append(each, a.Effects.Copy()...)
}

// SetLists is the reverse of Lists. What its own keys can say is kept in them, for spreadsheets.
func (a *Ability) SetLists(once, each []effect.Effect) {
	*a = Ability{
		Name: a.Name, Uses: a.Uses, Cost: a.Cost, Free: a.Free, Seconds: a.Seconds,
		Check: a.Check, Skill: a.Skill, Needs: a.Needs, Aim: a.Aim, Several: a.Several, Range: a.Range,
	}
	plain := *a
	if plain.takeAll(slices.Clone(once), each) {
		*a = plain
		return
	}
	a.Once, a.Effects = effect.NewList(once...), effect.NewList(each...)
}

// takeAll puts effects in its own keys, and reports whether those then do the same.
func (a *Ability) takeAll(once, each []effect.Effect) bool {
	amount := func(text effect.Formula) *dice.Formula {
		shared := len(once) > 0 && once[0].Do == effect.Let && once[0].If == "" && once[0].Name == string(text)
		if shared {
			text, once = once[0].Be, once[1:]
		}
		f, err := dice.ParseFormula(string(text))
		if err != nil || a.Several && f.HasDice() && !shared {
			return nil
		}
		return &f
	}
	next := func(do effect.Verb) (e effect.Effect, found bool) {
		if found = len(each) > 0 && each[0].Do == do && each[0].If == "" && each[0].On != effect.OnSelf; found {
			e, each = each[0], each[1:]
		}
		return e, found
	}
	same := true
	if e, found := next(effect.Damage); found {
		a.Damage, a.ArmourHelps = amount(e.Amount), e.ArmourHelps
		same = a.Damage != nil && e.Type == ""
	}
	if e, found := next(effect.Heal); found {
		a.Healing, a.FromZero = amount(e.Amount), e.FromZero
		same = same && a.Healing != nil
	}
	if e, found := next(effect.Afflict); found {
		same = same && a.takeCondition(e)
	}
	return same && len(once)+len(each) == 0
}

func (a *Ability) takeCondition(e effect.Effect) bool {
	if e.Is == nil || e.Value != "" || e.Until != "" || e.Is.Applies != "" && e.Is.Applies != effect.OnAll {
		return false
	}
	a.Condition, a.Sustained = e.Name, e.Sustained
	a.Modifier, a.TurnDamage, a.TurnHealing = e.Is.Modifier, e.Is.Damage, e.Is.Healing
	a.Turns, _ = strconv.Atoi(string(e.Turns)) // A formula leaves 0.
	return e.Turns == "" || a.Turns > 0 && a.Turns <= valid.MaxScore
}
