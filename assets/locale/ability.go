package locale

import (
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/sheet"
)

// Effects words a list that has an actor and a target.
func (w *Wording) Effects(list effect.List) Sentence { return w.List(list.Effects()) }

// List is Effects for a list in hand.
func (w *Wording) List(list []effect.Effect) Sentence {
	return w.teller(nil, list).sentences(list, nil)
}

// Trigger words one, without its name: "When harmed: heals 1 HP".
func (w *Wording) Trigger(t effect.Trigger) Sentence {
	return w.TriggerOf(t.When, t.Type, t.Effects.Effects())
}

// TriggerOf is Trigger for a list in hand.
func (w *Wording) TriggerOf(when effect.When, kind string, list []effect.Effect) Sentence {
	t, lead := w.teller(nil, list), value(nil, "when", w.T("when."+string(when)))
	lead = t.asides(lead, value(nil, "", kind))
	if t.alone, t.leads, t.target = true, true, nil; len(list) == 0 {
		return w.say("join.label", lead, w.say("sentence.nothing")).capital()
	}
	return t.sentences(list, lead)
}

// Resist words one: "Immune to fire".
func (w *Wording) Resist(r effect.Resist) Sentence {
	by, kind := string(r.By), value(nil, "type", w.Condition(r.Type))
	amount, err := strconv.Atoi(by)
	switch {
	case err != nil:
		return w.say("sentence.resist", value(nil, "by", w.T("sentence.resist."+by)), kind).capital()
	case amount < 0:
		return w.say("sentence.resist", value(nil, "by", w.T("sentence.resist.more", -amount)), kind).capital()
	}
	return w.say("sentence.resist", value(nil, "by", w.T("sentence.resist.less", amount)), kind).capital()
}

// Weapon words a weapon's type and effects. It is empty for one that has neither.
func (w *Wording) Weapon(a *sheet.Arms) Sentence { return w.WeaponOf(a.Type, a.Effects.Effects()) }

// WeaponOf is Weapon for a list in hand.
func (w *Wording) WeaponOf(kind string, list []effect.Effect) Sentence {
	t := w.teller(nil, list)
	t.leads = len(list) > 0 && list[0].If != "loss"
	words := t.sentences(list, w.say("sentence.on_hit"))
	return w.join("sentence.stop", w.around("sentence.weapon_type", value(nil, "type", kind)).capital(), words)
}

// Ability words all that one does and takes: "Several foes: 2d6 damage · uses MP ×3".
func (w *Wording) Ability(a *sheet.Ability) Sentence {
	once, each := a.Lists()
	return w.AbilityOf(a, once, each)
}

// AbilityOf is Ability for its Lists in hand.
func (w *Wording) AbilityOf(a *sheet.Ability, once, each []effect.Effect) Sentence {
	t, aim := w.teller(once, each), "ability.on."+string(a.Aims())
	t.alone, t.target = true, w.say("sentence.user")
	first := t.sentences(once, w.say("sentence.first"))
	t.alone, t.several, t.target = false, a.Several && a.Aims() != sheet.AtSelf, value(nil, "aim", w.T("sentence.target"))
	switch {
	case a.Aims() == sheet.AtSelf:
		t.target = value(nil, "aim", w.T("sentence.user"))
	case t.several:
		t.target, aim = value(nil, "aim", w.T("sentence.each_target")), aim+".several"
	}
	does := w.join("sentence.stop", first, t.sentences(each, value(nil, "aim", w.T(aim))))
	if does == nil {
		does = w.say("ability.nothing")
	}
	var cost, time Sentence
	if a.Uses != "" {
		cost = value(nil, "uses", w.T("ability.cost", a.Price(), a.Uses))
	}
	if time = w.flag(a.Free, nil, "free", "ability.free"); !a.Free && a.Seconds > 0 {
		time = value(nil, "seconds", w.T("ability.seconds", a.Seconds))
	}
	return w.join("sentence.dot", w.join("sentence.stop", w.ownCheck(a), does), cost, time)
}

// ownCheck words the check whose failure stops it all.
func (w *Wording) ownCheck(a *sheet.Ability) Sentence {
	if a.Check == "" {
		return nil
	}
	f, _ := w.Rules.Schema.Field(sheet.Path{Part: sheet.AbilitiesPart, Row: 1, Key: "check"})
	key := "ability.check"
	if a.Skill {
		key += ".skill"
	}
	return w.say("sentence.own_check", value(nil, "check", w.T(key, w.Value(f, a.Check), a.Needs)))
}

// Lasting words a condition that a sheet carries: "Fever (-1), −1 HP a turn".
func (p *Printer) Lasting(k effect.Condition) string {
	return p.T("logview.condition.began", k.Name, k.Modifier, formula(k.Damage), formula(k.Healing))
}

func formula(f *dice.Formula) string {
	if f == nil {
		return ""
	}
	return f.String()
}

// Resists words all of a sheet's in a line.
func (w *Wording) Resists(resists []effect.Resist) string {
	words := make([]string, len(resists))
	for i, r := range resists {
		words[i] = w.Resist(r).String()
	}
	return strings.Join(words, w.T("sentence.dot"))
}

// NamedTrigger words one after its name, if it has one.
func (w *Wording) NamedTrigger(t effect.Trigger) string {
	if t.Name == "" {
		return w.Trigger(t).String()
	}
	return w.T("join.cause", t.Name, w.Trigger(t))
}
