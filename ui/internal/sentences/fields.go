package sentences

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// field returns the control for a value of the open effect, or nil if it has no such thing here.
func (ed *Editor) field(key string) fyne.CanvasObject {
	e, w := ed.open, ed.words()
	if e.Formula(key) != nil {
		return ed.formula(key)
	}
	switch key {
	case "name":
		return ed.nameField()
	case "type":
		return ed.text(key, e.Type, 110, ed.types, func(text string) { ed.alike(func(o *effect.Effect) { o.Type = text }) })
	case "text":
		return ed.text(key, e.Text, 320, nil, func(text string) { ed.open.Text = text })
	case "resource":
		return ed.text(key, e.Resource, 130, ed.resources, func(text string) { ed.open.Resource = text })
	case "weapon":
		return ed.choice(key, e.Weapon, ed.weapons(), func(name string) string { return cmp.Or(name, ed.t("sentence.any_weapon")) }, func(name string) { e.Weapon = name })
	case "table":
		return ed.choice(key, e.Table, keysOf(w.Rules.Tables, func(t *game.TableRules) string { return t.Key }), ed.labelOf, func(key string) {
			if e.Table = key; w.Rules.Table(key).Rolled == nil {
				e.At = cmp.Or(e.At, "1")
			}
		})
	case "check":
		return ed.checkField()
	case "keep":
		return ed.worded(key, string(e.Keep), []string{"", string(effect.Better), string(effect.Worse)}, func(keep string) { e.Keep = effect.Keep(keep) })
	case "until":
		return ed.worded(key, string(e.Until), append([]string{""}, valid.Strings(effect.Untils())...), func(until string) { e.Until = effect.Until(until) })
	case "share":
		return ed.shareField()
	case "on":
		return ed.subjectField()
	}
	if strings.HasPrefix(key, "is.") {
		return ed.unlistedField(key)
	}
	return ed.flagField(key)
}

func keysOf[T any](all []T, key func(T) string) (keys []string) {
	for _, item := range all {
		keys = append(keys, key(item))
	}
	return keys
}

func (ed *Editor) labelOf(key string) string { return ed.words().Name(key, locale.Alone) }

func (ed *Editor) text(key, now string, width float32, offers func() []string, set func(string)) *fyne.Container {
	return ed.entry(key, now, width, func(text string) error {
		set(strings.TrimSpace(text))
		return ed.fault()
	}, offers)
}

// worded is a choice whose values the catalogues word.
func (ed *Editor) worded(key, now string, values []string, set func(string)) fyne.CanvasObject {
	return ed.choice(key, now, values, func(value string) string { return ed.t("write." + key + "=" + value) }, set)
}

// alike changes the open effect, and those of its type that take a share of the same roll.
func (ed *Editor) alike(change func(*effect.Effect)) {
	e, let := *ed.open, ed.roll(ed.open.Amount)
	ed.walk(func(o *effect.Effect) {
		if o == ed.open || let != nil && o.Do == e.Do && strings.EqualFold(o.Type, e.Type) && ed.roll(o.Amount) == let {
			change(o)
		}
	})
}

func (ed *Editor) flagField(key string) fyne.CanvasObject {
	e := ed.open
	flag := func(now bool, set func(on bool)) fyne.CanvasObject {
		return ed.tick(key, now, func(on bool) *effect.Effect { return ed.keeping(func() { set(on) }) })
	}
	switch {
	case key == "armour_helps" && (e.ArmourHelps || !ed.ctx.Rules().System.Whole):
		return flag(e.ArmourHelps, func(on bool) { ed.alike(func(o *effect.Effect) { o.ArmourHelps = on }) })
	case key == "from_zero":
		return flag(e.FromZero, func(on bool) { e.FromZero = on })
	case key == "sustained":
		return flag(e.Sustained, func(on bool) { e.Sustained = on })
	case ed.ability == nil:
	case key == "roll_once" && ed.ability.Several && ed.canRollOnce(e):
		return flag(ed.isOnce(ed.roll(e.Amount)), func(on bool) { ed.rollOnce(ed.open, on, ed.rollName()) })
	case key == "once" && max(indexIn(ed.once, e), indexIn(ed.each, e)) >= 0:
		return ed.tick(key, ed.isOnce(e), func(on bool) *effect.Effect {
			taken, list := ed.take(e), &ed.each
			if on {
				list = &ed.once
			}
			*list = append(*list, taken)
			return &(*list)[len(*list)-1]
		})
	}
	return nil
}

func (ed *Editor) shareField() fyne.CanvasObject {
	e, let, readers := ed.open, ed.roll(ed.open.Amount), 0
	ed.walk(func(o *effect.Effect) { readers += game.Truth(let != nil && ed.roll(o.Amount) == let) })
	_, share := effect.ShareOf(e.Amount)
	if let == nil || readers < 2 && share == effect.Whole {
		return nil
	}
	name := let.Name
	return ed.worded("share", string(share), valid.Strings([]effect.Share{effect.Whole, effect.Halved, effect.Twice}), func(share string) {
		ed.open.Amount = effect.Formula(name + share)
	})
}

// subjectField keeps a score the roller's own when another comes to roll.
func (ed *Editor) subjectField() fyne.CanvasObject {
	e, w := ed.open, ed.words()
	if ed.isAlone() || e.Do == effect.Let || e.Do == effect.Note {
		return nil
	}
	return ed.worded("on", string(cmp.Or(e.On, effect.OnTarget)), valid.Strings([]effect.Subject{effect.OnTarget, effect.OnSelf}), func(on string) {
		score, to := w.Score(e), w.Spell(e.To, locale.WhoseIn(e, "to", false))
		if e.On = ""; on == string(effect.OnSelf) {
			e.On = effect.OnSelf
		}
		e.Score, _ = w.Read(score, locale.WhoseIn(e, "score", false), ed.lets())
		e.To, _ = w.Read(to, locale.WhoseIn(e, "to", false), ed.lets())
	})
}

// checkField keeps the effects of an outcome that the new check lacks, under its first outcome or its last.
func (ed *Editor) checkField() fyne.CanvasObject {
	e, rules, old := ed.open, ed.ctx.Rules(), ed.words().CheckOf(ed.open)
	now := e.Check
	if old != nil {
		now = old.Key
	}
	label := func(key string) string {
		if c := rules.Check(key); c != nil {
			return c.Title()
		}
		return key
	}
	return ed.choice("check", now, keysOf(rules.Checks, func(c *game.CheckRules) string { return c.Key }), label, func(key string) {
		c, then := rules.Check(key), e.Then
		e.Check, e.Then = key, nil
		for _, outcome := range slices.Sorted(maps.Keys(then)) {
			to := c.OutcomeOf(outcome)
			if to < 0 && old != nil && old.Fails(old.OutcomeOf(outcome)) {
				for to = 0; !c.Fails(to); {
					to++
				}
			}
			for _, kept := range then[outcome] {
				addTo(e, c.Outcomes[max(to, 0)].Key, kept)
			}
		}
	})
}

func (ed *Editor) listed() []string {
	return keysOf(ed.ctx.Rules().Conditions, func(l *game.Listed) string { return l.Key })
}

// settable lists the keys of the whole numbers and the conditions that an effect can set.
func (ed *Editor) settable() []string {
	rules := ed.ctx.Rules()
	return slices.DeleteFunc(rules.Names(game.Anywhere), func(name string) bool {
		_, err := rules.Program(game.Anywhere, "", effect.NewList(effect.Effect{Do: effect.Set, Name: name, To: "0"}))
		return err != nil
	})
}

func (ed *Editor) nameField() fyne.CanvasObject {
	e, w := ed.open, ed.words()
	switch e.Do {
	case effect.Cure:
		return ed.choice("name", e.Name, ed.listed(), w.Condition, func(key string) { e.Name = key })
	case effect.Set:
		return ed.choice("name", e.Name, ed.settable(), ed.labelOf, func(key string) {
			e.To = effect.Formula(effect.Word.ReplaceAllStringFunc(string(e.To), func(word string) string {
				if owner, found := strings.CutSuffix(word, e.Name); found && (owner == "" || owner == "target.") {
					return owner + key
				}
				return word
			}))
			e.Name = key
		})
	case effect.Let:
		return ed.entry("name", e.Name, 110, ed.renameLet, nil)
	}
	is := cmp.Or(e.Is, &effect.Condition{})
	return ed.text("name", w.Condition(e.Name), 150, func() []string { return keysOf(ed.listed(), w.Condition) }, func(text string) {
		if e.Name, e.Is = w.ConditionKey(text), is; w.Rules.Listed(e.Name) != nil {
			e.Is = nil
		}
	})
}

// renameLet takes the formulas along, unless the name is set elsewhere too.
func (ed *Editor) renameLet(name string) error {
	name = strings.TrimSpace(name)
	if err := dice.CheckName(name); err != nil {
		return err
	}
	old, others := ed.open.Name, false
	ed.open.Name = name
	if err := ed.fault(); err != nil && !isUnknown(err) {
		ed.open.Name = old
		return err
	}
	ed.walk(func(e *effect.Effect) {
		others = others || e.Do == effect.Let && dice.FoldName(e.Name) == dice.FoldName(old)
	})
	if !others {
		ed.rename(old, name)
	}
	return ed.fault()
}

func isUnknown(err error) bool { _, _, inFormula := dice.Place(err); return inFormula }

// unlistedField describes a condition that the game does not list, and shows only for one.
func (ed *Editor) unlistedField(key string) (field fyne.CanvasObject) {
	e := ed.open
	is := func() *effect.Condition { return cmp.Or(e.Is, &effect.Condition{}) }
	amount := func(ref func() **dice.Formula) fyne.CanvasObject {
		now := ""
		if *ref() != nil {
			now = (*ref()).String()
		}
		return ed.entry(key, now, 84, func(text string) error {
			if *ref() = nil; strings.TrimSpace(text) == "" {
				return nil
			}
			f, err := dice.ParseFormula(text)
			*ref() = &f
			return cmp.Or(err, is().Check())
		}, nil)
	}
	switch key {
	case "is.damage":
		field = amount(func() **dice.Formula { return &is().Damage })
	case "is.healing":
		field = amount(func() **dice.Formula { return &is().Healing })
	case "is.applies":
		field = ed.choice(key, string(cmp.Or(is().Applies, effect.OnAll)), valid.Strings(effect.AllApplies()),
			func(on string) string { return ed.t(ed.words().Own("condition.applies." + on)) }, func(on string) { is().Applies = effect.Applies(on) })
	default:
		field = ed.entry(key, strconv.Itoa(is().Modifier), 54, func(text string) (err error) {
			is().Modifier, err = typed.Whole(cmp.Or(strings.TrimSpace(text), "0"))
			return cmp.Or(err, valid.InRange(is().Modifier, -valid.MaxScore, valid.MaxScore))
		}, nil)
	}
	ed.updates = append(ed.updates, func() {
		if field.Hide(); ed.ctx.Rules().Listed(e.Name) == nil {
			field.Show()
		}
	})
	return field
}

func (ed *Editor) sheet() *sheet.Sheet {
	if ed.ctx.Sheet != nil {
		return ed.ctx.Sheet()
	}
	blank := ed.ctx.Rules().Schema.New()
	return &blank
}

func (ed *Editor) weapons() []string { return ed.ctx.Rules().Schema.WeaponNames(ed.sheet()) }

func (ed *Editor) resources() []string {
	return keysOf(ed.sheet().Resources, func(r sheet.Resource) string { return r.Name })
}

func (ed *Editor) types() []string { return Types(ed.words()) }
