package logview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/storage/report"
	"riposte/ui/internal/widgets"
)

// View is the log with its search and its filter.
type View struct {
	// Content is what to put on screen, and Search its search field.
	Content fyne.CanvasObject
	Search  *widgets.Entry

	model   *model
	list    *list
	filter  *widgets.Button
	correct func(index int)
}

// New returns the view of a fight's log. Correct opens an entry to be retyped.
func New(fight *engine.Fight, tr *locale.Printer, correct func(index int)) *View {
	v := &View{model: newModel(fight, tr), Search: widgets.NewEntry(tr.T("action.search")), correct: correct}
	v.list = newList(v.model)
	v.list.menu = v.menu
	v.list.actions = container.NewHBox(
		widgets.NewButton(tr.T("fight.log.correct"), base.DocumentCreateIcon(), func() { correct(v.list.chosen) }).Quiet(),
		widgets.NewMenuButton("", base.ContentCopyIcon(), func() []*fyne.MenuItem { return v.menu(v.list.chosen)[1:] }).Quiet(),
	)
	v.Search.OnChanged = func(text string) { v.show(text, v.model.who) }
	v.Search.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name != fyne.KeyEscape && !widgets.IsEnter(key) {
			return v.TypedKey(key)
		}
		if key.Name == fyne.KeyEscape {
			v.Search.SetText("")
		}
		widgets.CanvasOf(v.Search).Unfocus()
		return true
	}
	v.filter = widgets.NewMenuButton("", base.AccountIcon(), v.filters)
	v.Content = container.NewBorder(widgets.Pad(2, 0, container.NewBorder(nil, nil, nil, v.filter, v.Search)), nil, nil, nil, v.list)
	return v
}

// Update follows the fight, going to the end of the log if that has changed.
func (v *View) Update() {
	if v.model.update() {
		v.list.toEnd()
	}
}

func (v *View) show(query string, who int) {
	v.model.filter(query, who)
	v.list.toEnd()
}

func (v *View) filters() (items []*fyne.MenuItem) {
	for who := engine.Nobody; who < len(v.model.names); who++ {
		name := v.model.names.Of(who)
		item := fyne.NewMenuItem(name, func() {
			v.filter.SetText(string([]rune(name)[:min(len([]rune(name)), 10)]))
			v.show(v.model.query, who)
		})
		if item.Checked = who == v.model.who; who == engine.Nobody {
			item.Label = v.model.tr.T("fight.log.everyone")
		}
		items = append(items, item)
	}
	return items
}

func (v *View) menu(index int) []*fyne.MenuItem {
	tr := v.model.tr
	return []*fyne.MenuItem{
		fyne.NewMenuItem(tr.T("fight.log.correct"), func() { v.correct(index) }),
		fyne.NewMenuItem(tr.T("fight.log.copy_entry"), func() { v.copy(index, index+1, true) }),
		fyne.NewMenuItem(tr.T("fight.log.copy_turn"), func() { v.copyTurn(index) }),
		fyne.NewMenuItem(tr.T("fight.log.copy_all"), v.CopyAll),
	}
}

// CopyAll puts the whole log on the clipboard.
func (v *View) CopyAll() { v.copy(0, len(v.model.fight.Log()), false) }

// CopyTurn puts the latest turn on the clipboard.
func (v *View) CopyTurn() { v.copyTurn(len(v.model.fight.Log()) - 1) }

func (v *View) copyTurn(index int) {
	from, to := turnOf(v.model.fight.Log(), index)
	v.copy(from, to, false)
}

func (v *View) copy(from, to int, full bool) {
	fyne.CurrentApp().Clipboard().SetContent(report.Text(v.model.tr, v.model.fight.State(), v.model.fight.Log()[from:to], full))
}

// OpenLast opens the latest entry that has dice or sums, or closes it.
func (v *View) OpenLast() {
	log := v.model.fight.Log()
	for index := len(log) - 1; index > 0; index-- {
		if len(log[index].Details) > 0 {
			v.list.toggle(index)
			return
		}
	}
}

// TypedKey scrolls by Page Up and Page Down, and reports whether it was either.
func (v *View) TypedKey(key *fyne.KeyEvent) bool {
	pages, ok := map[fyne.KeyName]float32{fyne.KeyPageUp: 0.8, fyne.KeyPageDown: -0.8}[key.Name]
	if ok {
		v.list.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, pages*v.list.Size().Height)})
	}
	return ok
}

// OpenSearch puts the cursor in the search field.
func (v *View) OpenSearch() { widgets.CanvasOf(v.Search).Focus(v.Search) }
