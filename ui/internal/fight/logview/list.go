package logview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	entryGap  = 5
	indent    = 12
	thumbRoom = 8
)

// list draws entries upwards from the one at its foot. Fyne's list needs the
// height of every row, which wrapped text has only once it is laid out.
type list struct {
	widget.BaseWidget
	model *model
	// menu is asked for an entry's menu, and actions holds the buttons of the last opened.
	menu    func(index int) []*fyne.MenuItem
	actions fyne.CanvasObject
	chosen  int

	// The foot entry is back places from the last, with below of its height under the edge.
	back  int
	below float32

	texts   []*widgets.Text
	used    int
	shown   []extent
	thumb   *widgets.Surface
	objects []fyne.CanvasObject
}

type extent struct {
	index       int
	top, bottom float32
}

func newList(m *model) *list {
	l := &list{model: m, chosen: -1, thumb: widgets.NewSurface(theme.Line, "")}
	l.thumb.Radius = 2
	l.ExtendBaseWidget(l)
	return l
}

func (l *list) toEnd() {
	l.back, l.below = 0, 0
	l.Refresh()
}

func (l *list) width(ln line) float32 {
	if ln.style == working {
		return l.Size().Width - thumbRoom - indent
	}
	return l.Size().Width - thumbRoom
}

func dress(t *widgets.Text, ln line) {
	t.Text, t.SizeName, t.Color, t.Bold = ln.text, theme.SizeBody, theme.Text, false
	switch ln.style {
	case heading:
		t.Color, t.Bold = theme.Accent, true
	case minor, working:
		t.SizeName, t.Color = theme.SizeSmall, theme.Muted
	case secret:
		t.Color = theme.Warning
	}
}

func (l *list) lineHeight(ln line) float32 {
	probe := &widgets.Text{Wrap: true}
	dress(probe, ln)
	return probe.HeightFor(l.width(ln))
}

// height returns that of the entry back places from the last.
func (l *list) height(back int) (height float32) {
	index := l.model.index(l.model.len() - 1 - back)
	for _, ln := range l.model.lines(index) {
		height += l.lineHeight(ln)
	}
	if l.hasActions(index) {
		height += l.actions.MinSize().Height
	}
	return height + entryGap
}

func (l *list) hasActions(index int) bool { return index == l.chosen && l.model.open[index] }

// scroll moves towards the start by some pixels, stopping at either end.
func (l *list) scroll(by float32) {
	n := l.model.len()
	l.back, l.below = max(0, min(l.back, n-1)), l.below+by
	for l.back < n-1 && l.below > l.height(l.back) {
		l.below -= l.height(l.back)
		l.back++
	}
	filled := -l.below
	for back := l.back; back < n && filled < l.Size().Height; back++ {
		filled += l.height(back)
	}
	l.below -= max(0, l.Size().Height-filled)
	for l.below < 0 && l.back > 0 {
		l.back--
		l.below += l.height(l.back)
	}
	l.below = max(l.below, 0)
}

func (l *list) arrange() {
	l.used, l.shown, l.objects = 0, l.shown[:0], l.objects[:0]
	size, n := l.Size(), l.model.len()
	if size.Width <= thumbRoom+indent || n == 0 {
		return
	}
	if l.back > 0 || l.below > 0 {
		l.scroll(0)
	}
	y, back := size.Height+l.below, l.back
	for ; back < n && y > 0; back++ {
		bottom := y
		y -= l.height(back)
		l.shown = append(l.shown, extent{l.model.index(n - 1 - back), y, bottom})
	}
	for i := range l.shown {
		l.shown[i].top, l.shown[i].bottom = l.shown[i].top-max(y, 0), l.shown[i].bottom-max(y, 0)
		l.draw(l.shown[i])
	}
	if hidden := n - len(l.shown); hidden > 0 {
		height := max(24, size.Height*float32(len(l.shown))/float32(n))
		l.thumb.Move(fyne.NewPos(size.Width-4, (size.Height-height)*float32(n-back)/float32(hidden)))
		l.thumb.Resize(fyne.NewSize(4, height))
		l.objects = append(l.objects, l.thumb)
	}
}

func (l *list) draw(e extent) {
	y := e.top
	for _, ln := range l.model.lines(e.index) {
		t := l.textFor(ln)
		t.Move(fyne.NewPos(l.Size().Width-thumbRoom-l.width(ln), y))
		t.Resize(fyne.NewSize(l.width(ln), l.lineHeight(ln)))
		l.objects, y = append(l.objects, t), y+t.Size().Height
	}
	if l.hasActions(e.index) {
		l.actions.Move(fyne.NewPos(0, y))
		l.actions.Resize(fyne.NewSize(l.Size().Width-thumbRoom, l.actions.MinSize().Height))
		l.objects = append(l.objects, l.actions)
	}
}

// textFor prefers a widget that already shows the line, since that need not be drawn again.
func (l *list) textFor(ln line) *widgets.Text {
	want := &widgets.Text{}
	dress(want, ln)
	for i := l.used; i < len(l.texts); i++ {
		if t := l.texts[i]; t.Text == want.Text && t.Color == want.Color && t.SizeName == want.SizeName {
			l.texts[l.used], l.texts[i] = t, l.texts[l.used]
			l.used++
			return t
		}
	}
	const spare = 120
	if len(l.texts)-l.used < spare {
		l.texts = append(l.texts, widgets.NewWrapped(""))
	}
	last := len(l.texts) - 1
	t := l.texts[last]
	copy(l.texts[l.used+1:], l.texts[l.used:last])
	l.texts[l.used] = t
	l.used++
	dress(t, ln)
	t.Refresh()
	return t
}

func (l *list) at(y float32) (int, bool) {
	for _, e := range l.shown {
		if y >= e.top && y < e.bottom {
			return e.index, true
		}
	}
	return 0, false
}

func (l *list) toggle(index int) {
	l.model.open[index], l.chosen = !l.model.open[index], index
	l.Refresh()
}

// Tapped opens an entry to its dice and sums, or closes it.
func (l *list) Tapped(e *fyne.PointEvent) {
	if index, ok := l.at(e.Position.Y); ok {
		l.toggle(index)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (l *list) TappedSecondary(e *fyne.PointEvent) {
	if index, ok := l.at(e.Position.Y); ok {
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", l.menu(index)...), widgets.CanvasOf(l), e.AbsolutePosition)
	}
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip the list.
func (l *list) Scrolled(e *fyne.ScrollEvent) {
	if l.model.len() > 0 {
		l.scroll(e.Scrolled.DY)
		l.Refresh()
	}
}

// Dragged goes through the whole log when the drag is on the thumb's side.
func (l *list) Dragged(e *fyne.DragEvent) {
	if e.Position.X < l.Size().Width-4*thumbRoom {
		l.Scrolled(&fyne.ScrollEvent{Scrolled: e.Dragged})
		return
	}
	l.back, l.below = max(0, int(float32(l.model.len())*(1-e.Position.Y/l.Size().Height))), 0
	l.Refresh()
}

// DragEnd implements fyne.Draggable.
func (l *list) DragEnd() {}

// CreateRenderer implements fyne.Widget.
func (l *list) CreateRenderer() fyne.WidgetRenderer { return listRenderer{l} }

type listRenderer struct{ list *list }

func (r listRenderer) MinSize() fyne.Size           { return fyne.NewSize(150, 80) }
func (r listRenderer) Layout(fyne.Size)             { r.list.arrange() }
func (r listRenderer) Refresh()                     { r.list.arrange(); canvas.Refresh(r.list) }
func (r listRenderer) Objects() []fyne.CanvasObject { return r.list.objects }
func (r listRenderer) Destroy()                     {}
