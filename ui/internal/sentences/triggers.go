package sentences

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/ui/internal/widgets"
)

func whenItems(p *locale.Printer, chosen func(effect.When)) (items []*fyne.MenuItem) {
	for _, when := range effect.Whens() {
		items = append(items, fyne.NewMenuItem(p.T("when."+string(when)), func() { chosen(when) }))
	}
	return items
}

// NewTriggers edits a list of triggers. Changed only gets those that compile.
func NewTriggers(c Context, triggers []effect.Trigger, changed func([]effect.Trigger)) fyne.CanvasObject {
	column := widgets.Column(6)
	var fill func()
	restructure := func(to []effect.Trigger) {
		triggers = to
		fill()
		changed(to)
	}
	fill = func() {
		column.Objects = nil
		for i, t := range triggers {
			ed := NewTrigger(c, t, func(when effect.When, list effect.List) {
				triggers = slices.Clone(triggers)
				triggers[i].When, triggers[i].Effects = when, list
				changed(triggers)
			})
			remove := widgets.NewButton("", icons.DeleteIcon(), func() { restructure(slices.Concat(triggers[:i], triggers[i+1:])) }).Quiet()
			column.Add(container.NewBorder(nil, nil, nil, container.NewVBox(remove), ed.Container))
		}
		add := widgets.NewMenuButton(c.Printer.T("sheet.add.trigger"), icons.ContentAddIcon(), func() []*fyne.MenuItem {
			return whenItems(c.Printer, func(when effect.When) { restructure(append(slices.Clip(triggers), effect.Trigger{When: when})) })
		}).Quiet()
		add.Hidden = len(triggers) >= game.MaxTriggers
		column.Add(container.NewHBox(add))
		column.Refresh()
	}
	fill()
	return column
}
