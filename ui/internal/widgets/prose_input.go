package widgets

import (
	"math"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/widget"
)

func (p *prose) KeyDown(key *fyne.KeyEvent) { p.shift = p.shift || isShift(key) }
func (p *prose) KeyUp(key *fyne.KeyEvent)   { p.shift = p.shift && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

func (p *prose) TypedKey(key *fyne.KeyEvent) {
	p.follow()
	selected := p.selection()
	collapses := selected.from < selected.to && !p.shift
	switch {
	case IsEnter(key) && p.shift && p.entry.OnSubmitted != nil:
		p.entry.OnSubmitted(p.text)
	case IsEnter(key):
		p.replace(selected, "\n")
	case key.Name == fyne.KeyBackspace:
		p.eraseTo(p.before())
	case key.Name == fyne.KeyDelete:
		p.eraseTo(p.after())
	case key.Name == fyne.KeyLeft && collapses:
		p.moveTo(selected.from, false)
	case key.Name == fyne.KeyRight && collapses:
		p.moveTo(selected.to, false)
	default:
		if at, moves := p.reachedBy(key.Name); moves {
			p.moveTo(at, p.shift)
		}
	}
}

func (p *prose) reachedBy(key fyne.KeyName) (at int, moves bool) {
	row := rowAt(p.rows, p.cursor)
	page := max(1, int(p.viewHeight()/p.rowHeight())-1)
	switch key {
	case fyne.KeyLeft:
		return p.before(), true
	case fyne.KeyRight:
		return p.after(), true
	case fyne.KeyHome:
		return p.rows[row].from, true
	case fyne.KeyEnd:
		return p.placeAt(row, math.MaxFloat32), true
	}
	by, moves := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[key]
	if !moves {
		return 0, false
	}
	return p.placeAt(row+by, p.xOf(p.rows[row], p.cursor)), true
}

// eraseTo erases the selection, or else from the cursor to a place.
func (p *prose) eraseTo(at int) {
	if p.anchor == p.cursor {
		p.anchor = at
	}
	p.replace(p.selection(), "")
}

func (p *prose) TypedShortcut(shortcut fyne.Shortcut) {
	p.follow()
	selected := p.selection()
	toClipboard := func(clipboard fyne.Clipboard) {
		if selected.from < selected.to {
			clipboard.SetContent(p.text[selected.from:selected.to])
		}
	}
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		p.anchor = 0
		p.moveTo(len(p.text), true)
	case *fyne.ShortcutCopy:
		toClipboard(s.Clipboard)
	case *fyne.ShortcutCut:
		toClipboard(s.Clipboard)
		p.replace(selected, "")
	case *fyne.ShortcutPaste:
		if text := s.Clipboard.Content(); text != "" {
			p.replace(selected, strings.ReplaceAll(text, "\r\n", "\n"))
		}
	case *fyne.ShortcutUndo:
		p.travel(&p.undo, &p.redo)
	case *fyne.ShortcutRedo:
		p.travel(&p.redo, &p.undo)
	case *desktop.CustomShortcut:
		p.leap(s)
	}
}

// leap serves the keys that go by words, or to the ends.
func (p *prose) leap(s *desktop.CustomShortcut) {
	selecting := s.Modifier&fyne.KeyModifierShift != 0
	left, right := p.word(p.before()).from, max(p.after(), p.word(p.cursor).to)
	if runtime.GOOS == "darwin" && s.Modifier&fyne.KeyModifierSuper != 0 {
		left, _ = p.reachedBy(fyne.KeyHome)
		right, _ = p.reachedBy(fyne.KeyEnd)
	}
	switch s.KeyName {
	case fyne.KeyLeft:
		p.moveTo(left, selecting)
	case fyne.KeyRight:
		p.moveTo(right, selecting)
	case fyne.KeyHome:
		p.moveTo(0, selecting)
	case fyne.KeyEnd:
		p.moveTo(len(p.text), selecting)
	case fyne.KeyBackspace:
		p.eraseTo(left)
	case fyne.KeyDelete:
		p.eraseTo(right)
	}
}

func (p *prose) under(mouse fyne.Position) int {
	p.follow()
	row := math.Floor(float64((mouse.Y - proseMargin + p.top) / p.rowHeight()))
	return p.placeAt(int(row), mouse.X-proseMargin)
}

func (p *prose) MouseDown(e *desktop.MouseEvent) {
	if c := CanvasOf(p.entry); c != nil {
		c.Focus(p.entry)
	}
	if e.Button == desktop.MouseButtonPrimary {
		p.moveTo(p.under(e.Position), e.Modifier&fyne.KeyModifierShift != 0)
	}
}

func (p *prose) MouseUp(*desktop.MouseEvent) {}
func (p *prose) Dragged(e *fyne.DragEvent)   { p.moveTo(p.under(e.Position), true) }
func (p *prose) DragEnd()                    {}

func (p *prose) DoubleTapped(e *fyne.PointEvent) {
	word := p.word(p.under(e.Position))
	p.anchor = word.from
	p.moveTo(word.to, true)
}

func (p *prose) TappedSecondary(e *fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(lang.L(label), func() { p.TypedShortcut(shortcut) })
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}), item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}), item("Select all", &fyne.ShortcutSelectAll{}),
	), CanvasOf(p.entry), e.AbsolutePosition)
}

// Scrolled moves the text, and once that is at its end, the page around it.
func (p *prose) Scrolled(e *fyne.ScrollEvent) {
	before := p.top
	p.top -= e.Scrolled.DY
	p.Refresh()
	if p.top == before && p.entry.OnWheel != nil {
		p.entry.OnWheel(e)
	}
}
