package logview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/ui/internal/widgets"
)

// View is the log with its search and its filter.
type View struct {
	// Content is what to put on screen, and Search its search field.
	Content fyne.CanvasObject
	Search  *widgets.Entry

	finder
	model   *model
	list    *list
	correct func(index int)
	copied  int
}

// New returns the view of a fight's log. Correct opens an entry to be retyped.
func New(fight *fight.Fight, tr *locale.Printer, correct func(index int)) *View {
	v := &View{model: newModel(fight, tr), correct: correct}
	v.list = newList(v.model, v.set)
	v.buildFinder()
	v.Content = container.NewBorder(v.bar, nil, nil, nil, v.list.Canvas)
	return v
}

// NewPast returns a view of a log that can be read and copied, but not corrected.
func NewPast(fight *fight.Fight, tr *locale.Printer) *View {
	v := New(fight, tr, nil)
	v.stays = true
	v.bar.Show()
	v.list.atEnd = false // It is read from the start.
	return v
}

// Update follows the fight, going to the end of the log if that has changed.
func (v *View) Update() {
	if !v.model.update() {
		return
	}
	v.find()
	if v.searching != nil {
		v.list.toEnd()
	}
}

// SetZoom enlarges the list, beyond the text size.
func (v *View) SetZoom(zoom float32) {
	if zoom != v.list.Zoom {
		v.list.Zoom = zoom
		v.list.Redraw()
	}
}

// toggle opens the nth listed entry to its workings, or closes it.
func (v *View) toggle(n int) {
	index := v.model.index(n)
	v.model.open[index] = !v.model.open[index]
	v.list.reveal(n)
}

func (v *View) toggleRun(run block) {
	v.model.unfolded[run.from] = !v.model.unfolded[run.from]
	v.list.reveal(min(run.to-1, run.from+mostRows))
}

func (v *View) corrects(index int) bool { return v.correct != nil && index > 0 }

func (v *View) menu(index int) (items []*fyne.MenuItem) {
	m := v.model
	if v.corrects(index) {
		items = append(items, fyne.NewMenuItem(m.tr.T("fight.log.correct"), func() { v.correct(index) }))
	}
	items = append(items, v.copies(index)...)
	events := m.fight.Log()[index].Events
	first := slices.IndexFunc(events, func(e fight.Event) bool { return m.state.Has(e.Actor) })
	if first < 0 {
		return items
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for _, who := range []int{events[first].Actor, events[first].Target} {
		if m.state.Has(who) {
			items = append(items, v.filter(m.tr.T("logview.only", m.names.Of(who)), who))
		}
	}
	return items
}

// OpenLast opens the latest listed entry that has dice or sums, or closes it.
func (v *View) OpenLast() {
	for n := v.model.len() - 1; n >= 0; n-- {
		if len(v.model.entry(n).Details) > 0 {
			v.toggle(n)
			return
		}
	}
}

// TypedKey scrolls by Page Up and Page Down, and reports whether it was either.
func (v *View) TypedKey(key *fyne.KeyEvent) bool {
	pages, ok := map[fyne.KeyName]float32{fyne.KeyPageUp: -0.8, fyne.KeyPageDown: 0.8}[key.Name]
	if ok {
		v.list.scroll(pages * v.list.Size().Height / v.list.Unit())
	}
	return ok
}
