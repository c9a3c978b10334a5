package sentences

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"

	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/ui/internal/widgets"
)

// fillAdders offers an empty ability the commonest things as buttons, and all else in a menu.
func (ed *Editor) fillAdders() {
	var buttons []fyne.CanvasObject
	label := "write.add"
	if ed.ability != nil && len(ed.once)+len(ed.each) == 0 {
		label = "write.other"
		for _, item := range slices.Concat(ed.verbItems(ed.addLast)[:2], ed.shapeItems()[:min(1, len(ed.shapeItems()))]) {
			buttons = append(buttons, widgets.NewButton(item.Label, nil, item.Action))
		}
	}
	if len(buttons)+1 != len(ed.adders.Objects) {
		ed.adders.Objects = append(buttons, widgets.NewMenuButton(ed.t(label), icons.ContentAddIcon(), ed.AddItems).Quiet())
		ed.adders.Refresh()
	}
}

// AddItems lists all that can be added: the shapes, and then each effect alone.
func (ed *Editor) AddItems() []*fyne.MenuItem {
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
