package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
)

// A focused widget gets every key, and Fyne's drop those that they do not use.
// These pass them on, so that Escape and Enter work wherever the focus is.

// CanvasOf returns the canvas that shows an object, or nil.
func CanvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// ForwardKey hands a key to the open dialog, or else the page, as if nothing had the focus.
func ForwardKey(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := CanvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
	}
}

// ForwardRune does the same for a character. A space is the focused widget's.
func ForwardRune(from fyne.CanvasObject, r rune) {
	if c := CanvasOf(from); c != nil && c.OnTypedRune() != nil && r != ' ' {
		c.OnTypedRune()(r)
	}
}

// IsEnter reports whether a key is either of the Enter keys.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

func isFunctionKey(key *fyne.KeyEvent) bool { return len(key.Name) > 1 && key.Name[0] == 'F' }

// Button is pressed by Space or Enter when it has the focus.
type Button struct {
	widget.Button
	Click
}

// NewButton returns an ordinary button. The label or the icon may be empty.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	b.KeepClicks(b)
	return b
}

// Primary makes it the one button that a screen leads to, and returns it.
func (b *Button) Primary() *Button { b.Importance = widget.HighImportance; return b }

// Quiet takes away its background, and returns it.
func (b *Button) Quiet() *Button { b.Importance = widget.LowImportance; return b }

// SetEnabled enables or disables it.
func (b *Button) SetEnabled(enabled bool) { SetEnabled(b, enabled) }

// SetEnabled enables or disables any control.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled {
		control.Enable()
	} else {
		control.Disable()
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace || IsEnter(key) {
		b.Tapped(nil)
		return
	}
	ForwardKey(b, key)
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { ForwardRune(b, r) }

// NewMenuButton returns a button that drops a menu, made afresh each time.
func NewMenuButton(label string, icon fyne.Resource, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, icon, nil)
	b.OnTapped = func() { ShowMenuBelow(b, items()) }
	return b
}

// ShowMenuBelow drops a menu from an object.
func ShowMenuBelow(o fyne.CanvasObject, items []*fyne.MenuItem) {
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), CanvasOf(o), fyne.NewPos(0, o.Size().Height), o)
	keepMenuClicks(CanvasOf(o), func(i int) bool { return items[i].ChildMenu != nil })
}

// Check is a tick box.
type Check struct {
	widget.Check
	Click
}

// NewCheck returns a tick box. Its first value does not call changed.
func NewCheck(label string, checked bool, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.Checked, c.OnChanged = label, checked, changed
	c.ExtendBaseWidget(c)
	c.KeepClicks(c)
	return c
}

// TypedKey implements fyne.Focusable. Space arrives as a rune.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeySpace {
		ForwardKey(c, key)
	}
}

// Select is a drop-down list that is as wide as its longest choice.
type Select struct {
	widget.Select
	Click
}

// NewSelect returns a list of labels, with one chosen, or none if chosen is
// negative. Its first value does not call changed. The labels must differ.
func NewSelect(labels []string, chosen int, changed func(index int)) *Select {
	s := &Select{}
	s.Options, s.PlaceHolder = labels, "—"
	if chosen >= 0 && chosen < len(labels) {
		s.Selected = labels[chosen]
	}
	s.OnChanged = func(label string) {
		if i := slices.Index(s.Options, label); i >= 0 && changed != nil {
			changed(i)
		}
	}
	s.ExtendBaseWidget(s)
	s.KeepClicks(s)
	return s
}

// SelectOf is NewSelect for values, each with its label.
func SelectOf[T any](values []T, chosen int, label func(T) string, changed func(T)) *Select {
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = label(value)
	}
	return NewSelect(labels, chosen, func(i int) { changed(values[i]) })
}

// CreateRenderer adds the frame that text fields have.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return newFramed(s.Select.CreateRenderer(), NewSurface("", theme.Grip), func() bool { return true })
}

// Tapped drops the list.
func (s *Select) Tapped(e *fyne.PointEvent) {
	s.Select.Tapped(e)
	if c := CanvasOf(s); c != nil {
		keepMenuClicks(c, func(int) bool { return false })
	}
}

// MinSize makes room for the longest choice, within reason.
func (s *Select) MinSize() fyne.Size {
	size, text := s.Select.MinSize(), Text{}
	var longest float32
	for _, label := range s.Options {
		longest = max(longest, text.measure(label).Width)
	}
	size.Width += max(0, min(longest, 14*text.textSize())-text.measure(s.PlaceHolder).Width)
	return size
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		s.Select.TypedKey(key)
	default:
		ForwardKey(s, key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(r rune) { ForwardRune(s, r) }

// Labelled puts a small label above a control.
func Labelled(label string, control fyne.CanvasObject) *fyne.Container {
	return Column(2, NewMuted(label), control)
}

// framed draws a frame over one of Fyne's controls.
type framed struct {
	fyne.WidgetRenderer
	frame *Surface
	shown func() bool
}

func newFramed(control fyne.WidgetRenderer, frame *Surface, shown func() bool) fyne.WidgetRenderer {
	frame.Radius = 5
	return &framed{control, frame, shown}
}

func (f *framed) Layout(size fyne.Size) {
	f.WidgetRenderer.Layout(size)
	f.frame.Resize(size)
}

func (f *framed) Refresh() {
	f.WidgetRenderer.Refresh()
	if f.shown() {
		f.frame.Refresh()
	}
}

func (f *framed) Objects() []fyne.CanvasObject {
	objects := f.WidgetRenderer.Objects()
	if !f.shown() {
		return objects
	}
	return append(objects[:len(objects):len(objects)], f.frame)
}
