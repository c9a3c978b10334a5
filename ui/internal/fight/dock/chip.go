package dock

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const chipPad = 8

// chip draws every control that is pressed: buttons, alternatives, flags and
// lists. It shows its key, and a ring when it has the focus.
type chip struct {
	widget.BaseWidget
	dock             *Dock
	control          table.Control
	primary          bool
	focused, hovered bool
	odds             shortOdds
}

func newChip(d *Dock) *chip {
	c := &chip{dock: d}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chip) show(control table.Control) {
	old := c.control
	c.control = control
	c.odds.ask(c.dock, control.Query, c.Refresh)
	if old.Kind != control.Kind || old.Text != control.Text || old.Hint != control.Hint || old.Key != control.Key || old.On != control.On ||
		old.Refusal != control.Refusal || old.Width != control.Width || (old.Query == nil) != (control.Query == nil) {
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *chip) Tapped(*fyne.PointEvent) {
	switch control := c.control; {
	case control.Refusal != "":
		c.dock.explain(control.Refusal)
	case control.Kind == table.Pick:
		widgets.ShowMenuBelow(c, c.menu())
	case control.Press != nil:
		c.dock.act(control.Press)
	}
}

func (c *chip) menu() (items []*fyne.MenuItem) {
	for _, option := range c.control.Options() {
		item := fyne.NewMenuItem(option.Text, func() { c.dock.act(option.Press) })
		if option.Key != "" {
			item.Label = option.Key + "  " + item.Label
		}
		if item.Checked, item.Disabled = option.On, option.Refusal != ""; item.Disabled {
			item.Label += c.dock.table.Tr.T("join.aside", option.Refusal)
		}
		items = append(items, item)
	}
	return items
}

// TypedKey implements fyne.Focusable.
func (c *chip) TypedKey(key *fyne.KeyEvent) {
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}[key.Name]
	switch {
	case key.Name == fyne.KeySpace, widgets.IsEnter(key) && c.control.Kind == table.Button:
		c.Tapped(nil)
	case by != 0 && c.control.Kind == table.Pick:
		c.dock.act(func() { table.Cycle(c.control.Options(), by) })
	default:
		widgets.ForwardKey(c, key)
	}
}

func (c *chip) TypedRune(r rune)               { c.dock.canvas.OnTypedRune()(r) }
func (c *chip) FocusGained()                   { c.focused = true; c.Refresh(); c.dock.reveal(c) }
func (c *chip) FocusLost()                     { c.focused = false; c.Refresh() }
func (c *chip) MouseIn(*desktop.MouseEvent)    { c.hovered = true; c.Refresh() }
func (c *chip) MouseOut()                      { c.hovered = false; c.Refresh() }
func (c *chip) MouseMoved(*desktop.MouseEvent) {}

// CreateRenderer implements fyne.Widget.
func (c *chip) CreateRenderer() fyne.WidgetRenderer {
	r := &chipRenderer{
		chip: c, frame: canvas.NewRectangle(nil), key: widgets.NewMuted("").Strong(), text: widgets.NewText("").Truncated(),
		arrow: widgets.NewMuted("▼"), notes: [2]*widgets.Text{widgets.NewMuted(""), widgets.NewMuted("")},
	}
	r.Refresh()
	return r
}

type chipRenderer struct {
	chip             *chip
	frame            *canvas.Rectangle
	key, text, arrow *widgets.Text
	notes            [2]*widgets.Text
}

func (r *chipRenderer) Refresh() {
	c := r.chip
	fill, border, ink, quiet := c.colors()
	r.frame.FillColor, r.frame.StrokeColor, r.frame.StrokeWidth, r.frame.CornerRadius = theme.Color(fill), theme.Color(border), 1, 6
	if c.focused {
		r.frame.StrokeColor, r.frame.StrokeWidth = theme.Color(theme.Text), 2
	}
	r.key.Text, r.text.Text, r.notes[0].Text, r.notes[1].Text = c.control.Key, c.control.Text, c.control.Hint, c.odds.text
	if c.control.Kind == table.Toggle {
		r.text.Text = map[bool]string{true: "■ ", false: "□ "}[c.control.On] + r.text.Text
	}
	r.text.Color, r.text.Bold = ink, c.primary
	r.key.Color, r.arrow.Color, r.notes[0].Color, r.notes[1].Color = quiet, quiet, quiet, ink
	r.key.Hidden, r.arrow.Hidden = c.control.Key == "", c.control.Kind != table.Pick
	r.notes[0].Hidden, r.notes[1].Hidden = c.control.Hint == "", c.control.Query == nil
	r.Layout(c.Size())
	for _, o := range r.Objects() {
		o.Refresh()
	}
}

func (c *chip) colors() (fill, border, ink, quiet fyne.ThemeColorName) {
	switch {
	case c.control.Refusal != "":
		return theme.Panel, theme.Line, theme.Muted, theme.Muted
	case c.primary:
		return theme.Accent, theme.Accent, theme.OnAccent, theme.OnAccent
	case c.control.On:
		return theme.Selection, theme.Accent, theme.Text, theme.Accent
	case c.hovered:
		return theme.Hover, theme.Accent, theme.Text, theme.Accent
	}
	return theme.Inset, theme.Line, theme.Text, theme.Muted
}

// beside is the room that a small text takes next to the main one.
func beside(t *widgets.Text) float32 {
	if t.Hidden {
		return 0
	}
	return t.MinSize().Width + 5
}

func (r *chipRenderer) MinSize() fyne.Size {
	size := fyne.MeasureText(r.text.Text, theme.Size(theme.SizeBody), fyne.TextStyle{Bold: r.text.Bold})
	size.Width += beside(r.key) + beside(r.arrow) + 1
	if width := r.chip.control.Width; width > 0 {
		size.Width = characters(width)
	}
	for _, note := range r.notes {
		if !note.Hidden {
			size = fyne.NewSize(max(size.Width, note.MinSize().Width, characters(8)), size.Height+note.MinSize().Height)
		}
	}
	return size.AddWidthHeight(2*chipPad, 8)
}

func (r *chipRenderer) Layout(size fyne.Size) {
	r.frame.Resize(size)
	height := r.text.MinSize().Height
	top := (size.Height - r.MinSize().Height + 8) / 2
	place := func(o fyne.CanvasObject, x, width, height float32) {
		o.Move(fyne.NewPos(x, top))
		o.Resize(fyne.NewSize(width, height))
	}
	place(r.key, chipPad, beside(r.key), height)
	place(r.text, chipPad+beside(r.key), size.Width-2*chipPad-beside(r.key)-beside(r.arrow), height)
	place(r.arrow, size.Width-chipPad-beside(r.arrow)+5, beside(r.arrow), height)
	for _, note := range r.notes {
		if !note.Hidden {
			top, height = top+height, note.MinSize().Height
			place(note, chipPad, size.Width-2*chipPad, height)
		}
	}
}

func (r *chipRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.frame, r.key, r.text, r.arrow, r.notes[0], r.notes[1]}
}

func (r *chipRenderer) Destroy() {}

// characters is the width of so many ordinary letters.
func characters(n int) float32 { return theme.Scaled(7.5) * float32(n) }
