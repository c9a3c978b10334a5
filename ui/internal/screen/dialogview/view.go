// Package dialogview is the middle of the fight screen. It knows nothing of the
// game: it draws a table.Page, and passes input back.
package dialogview

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/widgets"
)

// View draws one page at a time.
type View struct {
	*drawing.Drawer
	// Canvas is what to put on screen.
	Canvas *paint.Canvas
	// Refusal is why the control that was last pressed did nothing.
	Refusal string

	// body scrolls, above the question and its buttons.
	body    *paint.Canvas
	window  fyne.Canvas
	page    table.Page
	latest  *table.Result
	focused table.Page
	entries entries
	odds    oddsBook
	// tight is set while there is little room, so that less is shown.
	tight bool
	// low is set while the choices would be out of sight, so that the cards are a line each.
	low bool
	// rechosen is set if the last input chose another card, which is then brought into sight.
	rechosen bool
	// padFor is the page on which the GM has asked to click an NPC's dice.
	padFor string
}

// New returns a view for a window.
func New(k *drawing.Drawer, window fyne.Canvas) *View {
	d := &View{Drawer: k, window: window, entries: entries{}, odds: oddsBook{}}
	d.Canvas, d.body = paint.New(d.draw), paint.New(d.drawBody)
	return d
}

// Set takes the page to draw next.
func (d *View) Set(page table.Page) {
	if page.ID != d.page.ID || page.Result == nil && d.page.Result != nil && page.Attacker != nil {
		d.body.ToTop()
	}
	d.rechosen = page.ID == d.page.ID && chosenCard(page) != chosenCard(d.page)
	d.page, d.latest = page, nil
	if page.Recalls && page.Result == nil {
		d.latest = d.Latest()
	}
	d.entries.follow(d)
	d.odds.follow(page, d.Canvas.Refresh)
}

// FollowFocus moves the focus if the page, once drawn, is a new one or wants it elsewhere.
func (d *View) FollowFocus() {
	if d.page.ID != d.focused.ID || d.page.Focus != d.focused.Focus && d.page.Focus != "" {
		d.Focus(d.page.Focus)
	}
	d.focused = table.Page{ID: d.page.ID, Focus: d.page.Focus}
}

// Refocus gives the focus to the field that the page wants typed in, if any.
func (d *View) Refocus() {
	if d.page.Focus != "" {
		d.Focus(d.page.Focus)
	}
}

// Focus gives the focus to a field, or to nothing if the page has no such field.
func (d *View) Focus(id string) {
	if d.window.Overlays().Top() != nil || d.Canvas.Size().IsZero() {
		return
	}
	if e := d.entries[id]; e != nil {
		d.window.Focus(e)
	} else {
		d.window.Unfocus()
	}
}

// either picks a length for the room that there is.
func (d *View) either(roomy, tight float32) float32 {
	if d.tight {
		return tight
	}
	return roomy
}

func (d *View) drawBody(p *paint.Painter) float32 {
	page := &d.page
	gap, width := d.either(10, 6), p.W-7
	y := d.either(32, 24)
	title := paint.At(2, 0, width, y)
	heading := paint.Style{Size: y * 0.66, Bold: true}.Of(page.Title)
	if page.Switch != nil && !d.low {
		title = title.To(d.Links(p, title.Inset(8, (y-22)/2), []table.Control{*page.Switch}) - 6)
	}
	p.Text(title, p.Shrunk(title.W, heading)...)
	y += gap / 2
	for _, part := range []func(*paint.Painter, paint.Rect) float32{d.participants, d.choices, d.rows, d.result, d.fullOdds, d.lastLinks} {
		if height := part(p, paint.At(1, y, width, max(0, p.H-y))); height > 0 {
			y += height + gap
		}
	}
	return y - gap
}

// lastLinks puts the links at the end of what scrolls, where the foot has no room for them.
func (d *View) lastLinks(p *paint.Painter, r paint.Rect) (height float32) {
	if !d.low {
		return 0
	}
	return d.links(p, r, drawing.LinkRows(p, r.W, d.page.Links))
}

func (d *View) links(p *paint.Painter, r paint.Rect, rows [][]table.Control) (height float32) {
	for _, row := range rows {
		d.Links(p, paint.At(r.X, r.Y+height, r.W, linkRoom), row)
		height += linkRoom
	}
	return height
}

// TypedKey takes a key that no field wanted, and reports whether it had a use.
func (d *View) TypedKey(key *fyne.KeyEvent) bool {
	input := map[fyne.KeyName]func(){
		fyne.KeyEscape:    d.Escape,
		fyne.KeyBackspace: d.Backspace,
		fyne.KeyLeft:      func() { d.Arrow(-1, 0) },
		fyne.KeyRight:     func() { d.Arrow(1, 0) },
		fyne.KeyUp:        func() { d.Arrow(0, -1) },
		fyne.KeyDown:      func() { d.Arrow(0, 1) },
	}[key.Name]
	switch {
	case widgets.IsEnter(key) && d.page.Accept.Refusal != "":
		d.Explain(d.page.Accept.Refusal)
	case widgets.IsEnter(key):
		d.Act(d.Enter)
	case key.Name == fyne.KeyEscape && d.window.Focused() != nil && d.page.Focus == "":
		d.window.Unfocus()
	case len(key.Name) > 1 && key.Name[0] == 'F':
		d.Act(func() { d.Press(string(key.Name)) })
	case input != nil:
		d.Act(input)
	default:
		return false
	}
	return true
}

// TypedRune takes a character that was typed outside any field.
func (d *View) TypedRune(r rune) {
	// A button with the focus would take the spaces between dice.
	d.window.Unfocus()
	field := ""
	d.Act(func() { field = d.Type(r) })
	if field != "" {
		d.Focus(field)
	}
}
