package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Action is what a part of a drawing does when it is used.
type Action struct {
	// ID names it from one drawing to the next.
	ID  string
	Tap func()
	// Menu opens on a right-click, or on a click if there is no Tap.
	Menu func() []*fyne.MenuItem
	// Tabbed lets Tab reach it, and Space press it.
	Tabbed bool
	// OnKey sees a key first while it has the focus, and reports whether it took it.
	OnKey  func(*fyne.KeyEvent) bool
	Radius float32
}

// Spot makes a place answer the mouse. Of two that overlap, the later wins.
func (p *Painter) Spot(r Rect, action Action) {
	if !p.Sees(r.Y, r.H) {
		return
	}
	spot := p.on.spots.get(action.ID, newSpot)
	spot.Action, spot.unit = action, p.unit
	was := spot.Position()
	p.Place(spot, r)
	// Fyne tells of the mouse only when that moves, not when we move from under it.
	if spot.hovered && spot.Position() != was {
		spot.MouseOut()
	}
}

// Spot is the widget behind an Action. It is not draggable, so a click that
// slips by a few pixels is still a click.
type Spot struct {
	widgets.Compound
	Action

	unit             float32
	hovered, focused bool
	glow             *canvas.Rectangle
}

func newSpot() *Spot {
	s := &Spot{glow: canvas.NewRectangle(nil)}
	s.Hold(s, s.glow)
	return s
}

func (s *Spot) retire() {
	if c := widgets.CanvasOf(s); s.focused && c != nil {
		c.Unfocus()
	}
}

func (s *Spot) light() {
	s.glow.FillColor, s.glow.StrokeColor, s.glow.StrokeWidth, s.glow.CornerRadius = nil, nil, 0, s.Radius*s.unit
	if s.hovered {
		s.glow.FillColor = theme.Color(theme.Hover)
	}
	if s.focused {
		s.glow.StrokeColor, s.glow.StrokeWidth = theme.Color(theme.Text), 2
	}
	s.glow.Refresh()
}

// Tapped implements fyne.Tappable.
func (s *Spot) Tapped(*fyne.PointEvent) {
	s.MouseOut()
	if s.Tap != nil {
		s.Tap()
	} else if s.Menu != nil {
		widgets.ShowMenuBelow(s, s.Menu())
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (s *Spot) TappedSecondary(e *fyne.PointEvent) { s.menuAt(s, e) }

func (s *Spot) menuAt(on fyne.CanvasObject, e *fyne.PointEvent) {
	if s.Menu != nil {
		s.MouseOut()
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", s.Menu()...), widgets.CanvasOf(on), e.AbsolutePosition)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Spot) TypedKey(key *fyne.KeyEvent) {
	switch {
	case s.OnKey != nil && s.OnKey(key):
	case key.Name == fyne.KeySpace:
		s.Tapped(nil)
	default:
		widgets.ForwardKey(s, key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Spot) TypedRune(r rune) { widgets.ForwardRune(s, r) }

// Disabled implements fyne.Disableable, which is how a widget keeps out of Tab's way.
func (s *Spot) Disabled() bool { return !s.Tabbed }

// Enable implements fyne.Disableable.
func (s *Spot) Enable() { s.Tabbed = true }

// Disable implements fyne.Disableable.
func (s *Spot) Disable() { s.Tabbed = false }

// FocusGained implements fyne.Focusable.
func (s *Spot) FocusGained() { s.focused = true; s.light() }

// FocusLost implements fyne.Focusable.
func (s *Spot) FocusLost() { s.focused = false; s.light() }

// MouseIn implements desktop.Hoverable.
func (s *Spot) MouseIn(*desktop.MouseEvent) { s.hovered = true; s.light() }

// MouseOut implements desktop.Hoverable.
func (s *Spot) MouseOut() { s.hovered = false; s.light() }

// MouseMoved implements desktop.Hoverable.
func (s *Spot) MouseMoved(*desktop.MouseEvent) {}

// Cursor implements desktop.Cursorable.
func (s *Spot) Cursor() desktop.Cursor { return desktop.PointerCursor }

// handle is a scroll bar's thumb.
type handle struct {
	widgets.Compound
	dragged func(by float32)
}

func newHandle() *handle {
	h := &handle{}
	h.Hold(h, canvas.NewRectangle(nil))
	return h
}

func (h *handle) Dragged(e *fyne.DragEvent) { h.dragged(e.Dragged.DY) }
func (h *handle) DragEnd()                  {}

// Cover keeps the mouse from whatever was drawn under a place. A drawing has one.
func (p *Painter) Cover(r Rect) { p.Place(p.on.cover, r) }

type cover struct{ widgets.Compound }

func newCover() *cover {
	c := &cover{}
	c.Hold(c, canvas.NewRectangle(nil))
	return c
}

func (*cover) Tapped(*fyne.PointEvent)        {}
func (*cover) Scrolled(*fyne.ScrollEvent)     {}
func (*cover) MouseIn(*desktop.MouseEvent)    {}
func (*cover) MouseMoved(*desktop.MouseEvent) {}
func (*cover) MouseOut()                      {}
