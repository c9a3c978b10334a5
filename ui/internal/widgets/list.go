package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// List is a virtual list whose selection follows the arrow keys, and which
// passes other keys on. Rows are reused, so fill must set every property.
type List struct {
	widget.List
	// OnSelected runs when a row becomes the selected one.
	OnSelected func(index int)
	selected   int
}

// NewList returns a list with nothing selected.
func NewList[R fyne.CanvasObject](length func() int, newRow func() R, fill func(index int, row R)) *List {
	l := &List{selected: -1}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject { return newListRow(l, newRow()) }
	l.UpdateItem = func(index int, o fyne.CanvasObject) {
		row := o.(*listRow)
		row.index = index
		fill(index, row.content.(R))
	}
	l.OnUnselected = func(i int) {
		if l.selected == i {
			l.selected = -1
		}
	}
	l.List.OnSelected = func(i int) {
		if l.selected = i; l.OnSelected != nil {
			l.OnSelected(i)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// NewTitleList returns a list whose rows are a title above a quiet line.
func NewTitleList(length func() int, texts func(index int) (title, detail string)) *List {
	newRow := func() *fyne.Container {
		return Pad(5, 8, Column(0, NewText("").Strong().Truncated(), NewMuted("").Truncated()))
	}
	return NewList(length, newRow, func(index int, row *fyne.Container) {
		title, detail := texts(index)
		lines := row.Objects[0].(*fyne.Container).Objects
		lines[0].(*Text).SetText(title)
		lines[1].(*Text).SetText(detail)
	})
}

// NewPairList returns a list whose rows are a name and, at the right, a quiet word. Fill sets the fields of both.
func NewPairList(length func() int, fill func(index int, name, word *Text)) *List {
	newRow := func() *fyne.Container {
		return Pad(5, 8, container.NewBorder(nil, nil, nil, NewMuted(""), NewText("").Truncated()))
	}
	return NewList(length, newRow, func(index int, row *fyne.Container) {
		line := row.Objects[0].(*fyne.Container)
		fill(index, line.Objects[0].(*Text), line.Objects[1].(*Text))
		line.Refresh()
	})
}

// Selected returns the selected row's index, or -1.
func (l *List) Selected() int { return l.selected }

// Mark selects a row, or none if index is negative, without calling OnSelected.
func (l *List) Mark(index int) {
	told := l.OnSelected
	l.OnSelected = nil
	if index < 0 {
		l.UnselectAll()
	} else {
		l.Select(index)
	}
	l.OnSelected = told
}

// Resize implements fyne.Widget. A row that was selected before the list had a
// size is brought into sight now.
func (l *List) Resize(size fyne.Size) {
	first := l.Size().Height <= l.MinSize().Height
	l.List.Resize(size)
	if first && l.selected >= 0 {
		l.ScrollToOffset(0)
		l.ScrollTo(l.selected)
	}
}

// Step moves the selection for an arrow key, and reports whether it was one.
// It suits a search field's OnKey.
func (l *List) Step(key *fyne.KeyEvent) bool {
	by, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}[key.Name]
	if ok && l.Length() > 0 {
		l.Select(max(0, min(l.selected+by, l.Length()-1)))
	}
	return ok
}

// FocusGained implements fyne.Focusable. The selection is the only mark.
func (l *List) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() {}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	if !l.Step(key) {
		ForwardKey(l, key)
	}
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) { ForwardRune(l, r) }

// listRow takes the clicks on a row, since Fyne's own loses those that slip.
type listRow struct {
	Compound
	Click
	list  *List
	index int
}

func newListRow(list *List, content fyne.CanvasObject) *listRow {
	r := &listRow{list: list}
	r.Hold(r, content)
	r.KeepClicks(r)
	return r
}

func (r *listRow) Tapped(*fyne.PointEvent) {
	index := r.index // Taking the focus may save, and so refill the row.
	if c := CanvasOf(r.list); c != nil {
		c.Focus(r.list)
	}
	r.list.Select(index)
}
