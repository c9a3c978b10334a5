// Package history is the page of a campaign's fights: paused ones to resume,
// and ended ones with their logs.
package history

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	icons "fyne.io/fyne/v2/theme"

	"riposte/storage"
	"riposte/ui/internal/export"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type page struct {
	*host.Host
	all, shown []storage.FightInfo
	// selected is a fight's number.
	selected int
	texts    foldedTexts

	search       *widgets.Entry
	list         *widgets.List
	detail       *detailPane
	split, empty fyne.CanvasObject
}

// New returns the page.
func New(h *host.Host) host.Page {
	return newPage(h, "", 0)
}

func newPage(h *host.Host, search string, selected int) host.Page {
	p := &page{Host: h, selected: selected, search: widgets.NewEntry(h.T("history.search")), detail: newDetailPane(h)}
	p.search.Text = search
	p.list = widgets.NewList(func() int { return len(p.shown) }, func() fyne.CanvasObject { return newRow() }, p.fill)
	p.list.OnSelected = p.choose
	p.search.OnChanged, p.search.OnKey = func(string) { p.filter() }, p.list.Step
	exportAll := widgets.NewButton(h.T("history.export_all"), icons.DocumentSaveIcon(), func() { export.AllFights(h) }).Quiet()
	side := widgets.NewCard(container.NewBorder(widgets.Pad(2, 0, p.search), exportAll, nil, nil, p.list))
	p.split = h.NewSplit("history", 0.34, widgets.Wide(240, side), p.detail.content)
	p.empty = widgets.NewEmpty(icons.HistoryIcon(), h.T("history.empty"), h.T("history.empty.advice"),
		widgets.NewButton(h.T("history.empty.go"), theme.IconSword, func() { h.GoTo(host.FightPage) }).Primary())
	return host.Page{
		Content: container.NewStack(p.split, p.empty),
		Refresh: p.refresh,
		Carry:   func() host.Page { return newPage(h, p.search.Text, p.selected) },
		// The current fight moves on without a word to other pages.
		Shown: func() {
			if p.refresh(); len(p.all) > 0 {
				h.Window.Canvas().Focus(p.list)
			}
		},
		OnKey: func(key *fyne.KeyEvent) {
			if widgets.IsEnter(key) {
				p.detail.resume()
			} else {
				p.list.Step(key)
			}
		},
	}
}

func (p *page) refresh() {
	all, err := p.Campaign.Fights()
	p.Fail(err)
	if p.all = all; len(all) == 0 {
		p.split.Hide()
		p.empty.Show()
		return
	}
	p.texts = foldedTexts{}
	p.detail.info = storage.FightInfo{} // It may have moved on.
	p.empty.Hide()
	p.split.Show()
	p.filter()
}

func (p *page) filter() {
	p.shown = arrange(p.all, p.search.Text, p.texts)
	p.list.Refresh()
	if len(p.shown) == 0 {
		p.list.Mark(-1)
		p.detail.showNone()
		return
	}
	at := max(0, slices.IndexFunc(p.shown, func(f storage.FightInfo) bool { return f.Number == p.selected }))
	p.list.Mark(at)
	p.choose(at)
}

func (p *page) choose(index int) {
	p.selected = p.shown[index].Number
	if p.selected != p.detail.info.Number {
		p.detail.show(p.shown[index])
	}
}

func (p *page) fill(index int, o fyne.CanvasObject) {
	f, r := p.shown[index], o.(*row)
	r.title.SetText(p.FightTitle(f))
	r.facts.SetText(facts(p.Host, f))
	r.status.Set(status(p.Host, f))
	r.Refresh()
}

func facts(h *host.Host, f storage.FightInfo) string {
	if f.Started.IsZero() {
		return h.T("history.unreadable")
	}
	return h.T("history.facts", h.Time(f.Started), f.Turn, len(f.Cast))
}

func status(h *host.Host, f storage.FightInfo) (string, fyne.ThemeColorName) {
	switch {
	case !f.Ended.IsZero():
		return h.T("history.status.ended"), theme.Muted
	case f.Number == h.Campaign.Current():
		return h.T("history.status.current"), theme.HPGood
	}
	return h.T("history.status.paused"), theme.Warning
}
