package logview

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"riposte/engine/fight"
	"riposte/engine/typed"
	"riposte/ui/internal/screen/job"
	"riposte/ui/internal/widgets"
)

const (
	// shortLog is the most entries that are always searched on the spot.
	shortLog = 300
	// mostFilters is how many names the filter offers. An entry's menu reaches the others.
	mostFilters = 40
)

// finder is the search field and the filter by combatant.
type finder struct {
	bar    *fyne.Container
	status *widgets.Text
	// stays keeps the bar on screen when the search ends.
	stays bool
	who   int

	searching *job.Job[*search]
	answer    *search
	// onScreen runs a function on the window's goroutine.
	onScreen func(func())
}

func (v *View) buildFinder() {
	v.who, v.onScreen = fight.Nobody, fyne.Do
	v.Search = widgets.NewEntry(v.model.tr.T("action.search"))
	v.Search.OnChanged = func(string) { v.find() }
	v.Search.OnKey = v.searchKey
	buttons := container.NewHBox(
		widgets.NewMenuButton("", base.AccountIcon(), v.filters).Quiet(),
		widgets.NewButton("", base.CancelIcon(), v.closeSearch).Quiet(),
	)
	v.status = widgets.NewMuted("").Wrapped()
	v.status.Hide()
	v.bar = container.NewPadded(widgets.Column(2, container.NewBorder(nil, nil, nil, buttons, v.Search), v.status))
	v.bar.Hide()
}

// OpenSearch shows the search field, and puts the cursor in it.
func (v *View) OpenSearch() {
	v.bar.Show()
	v.Content.Refresh()
	v.focus(v.Search)
}

func (v *View) focus(on fyne.Focusable) {
	canvas := widgets.CanvasOf(v.Content)
	switch {
	case canvas == nil:
	case on == nil:
		canvas.Unfocus()
	default:
		canvas.Focus(on)
	}
}

func (v *View) closeSearch() {
	v.focus(nil)
	v.who = fight.Nobody
	v.Search.SetText("")
	v.find()
	if !v.stays {
		v.bar.Hide()
		v.Content.Refresh()
	}
}

func (v *View) searchKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyEscape:
		v.closeSearch()
	case widgets.IsEnter(key):
		v.focus(nil)
	default:
		return v.TypedKey(key)
	}
	return true
}

func (v *View) filters() []*fyne.MenuItem {
	items := []*fyne.MenuItem{v.filter(v.model.tr.T("fight.log.everyone"), fight.Nobody)}
	for who, name := range v.model.names[:min(len(v.model.names), mostFilters)] {
		items = append(items, v.filter(name, who))
	}
	return items
}

func (v *View) filter(label string, who int) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		v.who = who
		v.OpenSearch()
		v.find()
	})
	item.Checked = who == v.who
	return item
}

// find starts the search that the bar asks for. The list stays as it is until that is done.
func (v *View) find() {
	m := v.model
	v.searching.Cancel()
	if !m.state.Has(v.who) {
		v.who = fight.Nobody
	}
	text := typed.Fold(v.Search.Text)
	if text == "" && v.who == fight.Nobody {
		v.searching, v.answer, m.found = nil, nil, nil
		v.setStatus("")
		v.list.toEnd()
		return
	}
	s, earlier := &search{teller: m.teller, log: m.fight.Share().Log, text: text, who: v.who}, v.answer
	var wake func()
	if len(s.log) > shortLog {
		wake = func() { v.onScreen(v.showFound) }
	}
	v.searching = job.Start(wake, func(ctx context.Context, progress func(done, total int)) (*search, error) {
		return s, s.run(ctx, earlier, progress)
	})
	v.showFound()
}

func (v *View) showFound() {
	if v.searching == nil {
		return
	}
	if !v.searching.Done() {
		v.setStatus(v.model.tr.T("logview.searching", v.searching.Percent()))
		return
	}
	v.answer, _ = v.searching.Result() // Only one that was cancelled fails, and that is replaced.
	v.searching, v.model.found = nil, v.answer.found
	status := []string{v.model.tr.T("logview.found", len(v.answer.found))}
	if v.who != fight.Nobody {
		status = append([]string{v.model.names.Of(v.who)}, status...)
	}
	v.setStatus(strings.Join(status, " · "))
	v.list.toEnd()
}

func (v *View) setStatus(text string) {
	if text != v.status.Text {
		v.status.Hidden = text == ""
		v.status.SetText(text)
		v.Content.Refresh()
	}
}
