package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/engine"
	"riposte/ui/host"
	"riposte/ui/widgets"
)

// newFightPage shows the campaign's current fight, or else how to get one.
func newFightPage(h *host.Host) host.Page {
	area := container.NewStack()
	var shown *engine.Fight
	refresh := func() {
		var fight *engine.Fight
		var err error
		if number := h.Campaign.Current(); number != 0 {
			fight, err = h.Campaign.Resume(number)
			h.Fail(err)
		}
		switch {
		case fight == nil:
			area.Objects = []fyne.CanvasObject{noFight(h)}
		case fight != shown:
			area.Objects = []fyne.CanvasObject{castOf(h, fight)}
		}
		shown = fight
		area.Refresh()
	}
	refresh()
	return host.Page{Content: area, Refresh: refresh}
}

// castOf lists the combatants, where the fight screen is to stand.
func castOf(h *host.Host, fight *engine.Fight) fyne.CanvasObject {
	rows := widgets.Column(4)
	for _, c := range fight.State().Combatants {
		rows.Add(widgets.Row(8, widgets.NewSideBadge(h.Printer, c.Side), widgets.NewHPBar(c.HP, c.MaxHP), widgets.NewText(c.Name)))
	}
	return widgets.NewPanel(h.T("page.fight"), container.NewVScroll(rows), widgets.NewButton(h.T("action.close"), nil, func() {
		if h.Saved(h.Campaign.Pause()) {
			h.Changed()
		}
	}))
}
