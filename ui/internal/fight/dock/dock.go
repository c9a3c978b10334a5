// Package dock draws the fight screen's dialogs. It knows nothing of the game:
// it shows a table.Page, and passes input back.
package dock

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Dock is the middle of the fight screen.
type Dock struct {
	// Content is what to put on screen.
	Content fyne.CanvasObject

	table   *table.Table
	canvas  fyne.Canvas
	changed func()

	page       table.Page
	title      *widgets.Text
	latest     *widgets.Text
	latestCard *widgets.Surface
	body, foot rows
	bodyBox    *fyne.Container
	footBox    *fyne.Container
	scroll     *container.Scroll
	frame      *fyne.Container
	refusal    string

	texts   pool[*widgets.Text]
	bands   pool[*widgets.Surface]
	chips   keyed[*chip]
	entries keyed[*widgets.Entry]
	accept  *chip
	odds    fullOdds
}

// New returns a dock. It calls changed after every input, which must call Show.
func New(t *table.Table, canvas fyne.Canvas, changed func()) *Dock {
	d := &Dock{table: t, canvas: canvas, changed: changed, title: widgets.NewHeading("").Wrapped().In(theme.Accent)}
	d.latest, d.latestCard = widgets.NewHeading("").Wrapped(), widgets.NewSurface(theme.Inset, "")
	d.latest.Bold = false
	d.accept = newChip(d)
	d.accept.primary = true
	d.bodyBox, d.footBox = container.New(&d.body), container.New(&d.foot)
	d.scroll = container.NewVScroll(d.bodyBox)
	d.frame = container.New(frame{d}, d.title, d.scroll, d.latestCard, d.latest, d.footBox)
	d.Content = widgets.NewCard(d.frame)
	return d
}

// Show brings the dock up to date with its table.
func (d *Dock) Show() {
	last := d.page
	d.page = d.table.Page()
	d.title.SetText(d.page.Title)
	d.latest.SetText(d.table.Latest())
	d.texts.used, d.bands.used = 0, 0
	d.chips.begin()
	d.entries.begin()
	d.body.all, d.bodyBox.Objects = d.build(d.page.Rows)
	d.foot.all, d.footBox.Objects = d.build(d.footer())
	d.addAccept()
	d.chips.end(func(c *chip) { c.odds.stop(); d.release(c) })
	d.entries.end(func(e *widgets.Entry) { d.release(e) })

	if d.page.ID != last.ID {
		d.scroll.Offset.Y = 0
	}
	frame{d}.Layout(nil, d.frame.Size())
	d.canvas.Refresh(d.frame)
	if d.page.ID != last.ID || d.page.Focus != last.Focus && d.page.Focus != "" {
		d.focus(d.page.Focus)
	}
	if d.bands.used > 0 {
		d.reveal(d.bands.all[d.bands.used-1])
	}
	if e, ok := d.entries.now[d.page.Digits]; ok {
		d.reveal(e)
	}
}

func (d *Dock) footer() []table.Row {
	buttons := table.Row{Controls: d.page.More}
	if d.page.Back != nil {
		back := table.Control{Kind: table.Button, ID: "back", Key: d.table.Tr.T("hand.help.escape.key"), Text: d.table.Tr.T("action.back"), Press: d.page.Back}
		buttons.Controls = append([]table.Control{back}, buttons.Controls...)
	}
	if d.refusal != "" {
		return []table.Row{table.Say(table.Warning, d.refusal), buttons}
	}
	return []table.Row{table.Say(table.Muted, d.page.Keys), buttons}
}

// addAccept puts the main button first in the last row, where it never moves.
func (d *Dock) addAccept() {
	accept := d.page.Accept
	accept.Kind, accept.Key = table.Button, d.table.Tr.T("hand.help.enter.key")
	d.accept.show(accept)
	last := &d.foot.all[len(d.foot.all)-1]
	last.cells = append([]cell{{object: d.accept}}, last.cells...)
	d.footBox.Objects = append([]fyne.CanvasObject{d.accept}, d.footBox.Objects...)
}

func (d *Dock) release(w fyne.Focusable) {
	if d.canvas.Focused() == w {
		d.canvas.Unfocus()
	}
}

// Focus gives the focus to the field that the page wants typed in, if any.
func (d *Dock) Focus() {
	if d.page.Focus != "" {
		d.focus(d.page.Focus)
	}
}

func (d *Dock) focus(id string) {
	if d.canvas.Overlays().Top() != nil || d.frame.Size().IsZero() {
		return
	}
	if e, ok := d.entries.now[id]; ok {
		d.canvas.Focus(e)
	} else {
		d.canvas.Unfocus()
	}
}

// reveal scrolls the body until one of its objects is in sight.
func (d *Dock) reveal(o fyne.CanvasObject) {
	for _, inBody := range d.bodyBox.Objects {
		if inBody != o {
			continue
		}
		y := min(max(d.scroll.Offset.Y, o.Position().Y+o.Size().Height-d.scroll.Size().Height), o.Position().Y)
		if y != d.scroll.Offset.Y && d.scroll.Size().Height > 0 {
			d.scroll.ScrollToOffset(fyne.NewPos(0, y))
		}
	}
}

func (d *Dock) act(input func()) {
	d.refusal = ""
	input()
	d.changed()
}

// explain says why a control that was pressed is disabled.
func (d *Dock) explain(refusal string) {
	d.refusal = refusal
	d.Show()
}

// TypedKey takes a key that no field wanted, and reports whether it had a use.
func (d *Dock) TypedKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		d.act(d.table.Enter)
	case fyne.KeyEscape:
		d.canvas.Unfocus()
		d.act(d.table.Escape)
	case fyne.KeyLeft:
		d.act(func() { d.table.Arrow(-1, 0) })
	case fyne.KeyRight:
		d.act(func() { d.table.Arrow(1, 0) })
	case fyne.KeyUp:
		d.act(func() { d.table.Arrow(0, -1) })
	case fyne.KeyDown:
		d.act(func() { d.table.Arrow(0, 1) })
	default:
		return false
	}
	return true
}

// TypedRune takes a character that was typed outside any field.
func (d *Dock) TypedRune(r rune) {
	field := ""
	if d.act(func() { field = d.table.Type(r) }); field != "" {
		d.focus(field)
	}
}
