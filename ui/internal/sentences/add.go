package sentences

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/typed"
	"riposte/ui/internal/widgets"
)

// fillAdders offers an empty ability the commonest things as buttons, and all else in a menu.
func (ed *Editor) fillAdders() {
	isBare := ed.ability != nil && len(ed.once)+len(ed.each) == 0
	if count := len(ed.adders.Objects); count > 0 && isBare == (count > 1) {
		return
	}
	ed.adders.Objects = nil
	label := "write.add"
	if isBare {
		label = "write.other"
		shapes := ed.shapeItems()
		for _, item := range slices.Concat(ed.verbItems(ed.addLast)[:2], shapes[:min(2, len(shapes))]) {
			ed.adders.Objects = append(ed.adders.Objects, widgets.NewButton(item.Label, nil, item.Action))
		}
	}
	ed.adders.Objects = append(ed.adders.Objects, widgets.NewMenuButton(ed.t(label), icons.ContentAddIcon(), ed.addItems).Quiet())
	ed.adders.Refresh()
}

// addItems lists all that can be added: the shapes, and then each effect alone.
func (ed *Editor) addItems() []*fyne.MenuItem {
	items := ed.shapeItems()
	if items != nil {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	items = append(items, ed.verbItems(ed.addLast)...)
	if ed.ability != nil {
		items = append(items, fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: ed.t("field.ability.aim"), ChildMenu: fyne.NewMenu("", ed.aims()...)})
	}
	return items
}

func (ed *Editor) addLast(e effect.Effect) *effect.Effect {
	ed.each = append(ed.each, e)
	return &ed.each[len(ed.each)-1]
}

// verbItems lists the effects that mean something here. The rarer ones are a step further.
func (ed *Editor) verbItems(add func(effect.Effect) *effect.Effect) (items []*fyne.MenuItem) {
	var rare []*fyne.MenuItem
	for _, verb := range effect.Verbs() {
		e, possible := ed.fresh(verb)
		if !possible {
			continue
		}
		item := fyne.NewMenuItem(ed.t("write.do."+string(verb)), func() { ed.add(e, add) })
		if slices.Contains([]effect.Verb{effect.Damage, effect.Heal, effect.Afflict, effect.Check, effect.Attack}, verb) {
			items = append(items, item)
		} else {
			rare = append(rare, item)
		}
	}
	return append(items, &fyne.MenuItem{Label: ed.t("sheet.more"), ChildMenu: fyne.NewMenu("", rare...)})
}

func (ed *Editor) add(e effect.Effect, place func(effect.Effect) *effect.Effect) {
	ed.touring, ed.more = false, false
	ed.restructure(func() *effect.Effect {
		added := place(e)
		if ed.ability != nil && ed.ability.Several && ed.canRollOnce(added) {
			ed.rollOnce(added, true, ed.rollName())
		}
		return added
	}, map[effect.Verb]string{effect.Check: "score"}[e.Do])
}

// fresh returns an effect that can be run as it stands, if the game has what it needs.
func (ed *Editor) fresh(verb effect.Verb) (e effect.Effect, possible bool) {
	rules := ed.ctx.Rules()
	first := func(all []string) string { return append(all, "")[0] }
	switch e.Do = verb; verb {
	case effect.Damage, effect.Heal:
		e.Amount = "1d6"
	case effect.Afflict:
		if e.Name = first(ed.listed()); e.Name == "" {
			e.Name, e.Is = ed.t("write.new.condition"), &effect.Condition{Modifier: -1}
		}
	case effect.Set:
		e.Name = first(ed.settable())
		e.To = ed.subjects(e.Name) + " - 1"
		return e, e.Name != ""
	case effect.Cure:
		e.Name = first(ed.listed())
		return e, e.Name != ""
	case effect.Spend:
		e.Resource, e.Amount = cmp.Or(first(ed.resources()), ed.t("write.new.resource")), "1"
	case effect.Check:
		return ed.save(ed.habits().Tough, nil, nil), len(rules.Checks) > 0
	case effect.Attack:
		e.Weapon = first(ed.weapons())
		return e, rules.Attack != nil
	case effect.Draw:
		e.Table = first(keysOf(rules.Tables, func(t *game.TableRules) string { return t.Key }))
		if e.Table != "" && rules.Tables[0].Rolled == nil {
			e.At = "1"
		}
		return e, e.Table != ""
	case effect.Let:
		e.Name, e.Be = freeName("x", ed.names()), "1d6"
	case effect.Note:
		e.Text = "…"
	case effect.Release:
	}
	return e, true
}

// Add puts an effect last, and leaves its fields closed.
func (ed *Editor) Add(e effect.Effect) {
	ed.restructure(func() *effect.Effect { ed.addLast(e); return nil }, "")
}

// Quick reads a name that is followed by dice: damage, perhaps with its type, or after a plus sign healing.
func Quick(text string) (name string, e effect.Effect, ok bool) {
	words := strings.Fields(text)
	for from := 1; from < len(words); from++ {
		for to := len(words); to > from; to-- {
			amount, heals := strings.CutPrefix(typed.Narrow(strings.Join(words[from:to], " ")), "+")
			f, err := dice.ParseFormula(amount)
			if err != nil || !f.HasDice() {
				continue
			}
			e = effect.Effect{Do: effect.Damage, Amount: effect.Formula(f.String()), Type: strings.Join(words[to:], " ")}
			if heals {
				e.Do = effect.Heal
			}
			return strings.Join(words[:from], " "), e, !heals || e.Type == ""
		}
	}
	return "", e, false
}

// Types lists the game's types of damage, or else some usual ones.
func Types(w *locale.Wording) []string {
	if own := w.Rules.Game.DamageTypes; len(own) > 0 {
		return keysOf(own, game.DamageType.Title)
	}
	return strings.Split(w.T("write.types"), "/")
}

// typeOf gives the game's title for a type of damage, or else ours.
func (ed *Editor) typeOf(key string) string {
	for _, d := range ed.ctx.Rules().Game.DamageTypes {
		if d.Key == key {
			return d.Title()
		}
	}
	return ed.t("write." + key)
}
