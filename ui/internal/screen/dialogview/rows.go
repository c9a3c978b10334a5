package dialogview

import (
	"slices"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// rows lays each row's controls out as words in a paragraph.
func (d *View) rows(p *paint.Painter, r paint.Rect) (height float32) {
	for _, row := range append(slices.Clip(d.page.Rows), table.Line(d.page.More...)) {
		top := r.Y + height
		tall := d.flow(p, paint.At(r.X, top, r.W, 0), row.Controls)
		if row.Current {
			p.Reveal(top-30, tall+60)
		}
		if tall > 0 {
			height += tall + d.either(6, 4)
		}
	}
	return max(0, height-d.either(6, 4))
}

func styleOf(c table.Control) paint.Span {
	switch c.Kind {
	case table.Muted:
		return paint.Small.Sized(13).Of(c.Text)
	case table.Strong:
		return paint.Strong.Of(c.Text)
	case table.Warning:
		return paint.Body.In(theme.Warning).Of("▲ " + c.Text)
	}
	return paint.Body.Of(c.Text)
}

// A note may run to a hundred thousand characters; the log has it whole.
const longestText = 12

func (d *View) flow(p *paint.Painter, r paint.Rect, controls []table.Control) (height float32) {
	const gap = 7
	x, top, tall := r.X, r.Y, paint.Body.Leading()
	for _, c := range controls {
		if c.Kind > table.Warning {
			tall = 31
		}
	}
	for i, c := range controls {
		if c.Kind <= table.Warning && c.Text == "" {
			continue
		}
		label := paint.Small.Sized(13).Of(c.Label)
		lead := p.Width(label)
		if lead > 0 {
			lead += gap
		}
		width := d.widthOf(p, c)
		if c.Kind <= table.Warning && i == len(controls)-1 {
			width = min(width, 170) // It wraps in what is left of the line.
		}
		if x > r.X && x+lead+width > r.Right() {
			x, top = r.X, r.Y+height+5
		}
		p.Text(paint.At(x+2, top, r.W, tall), label)
		at := paint.At(x+lead, top, min(width, r.Right()-x-lead), tall)
		height = max(height, d.control(p, at, r.Right(), c)-r.Y)
		x = at.Right() + gap
	}
	return height
}

func (d *View) widthOf(p *paint.Painter, c table.Control) float32 {
	least := float32(c.Width) * 7.5
	switch {
	case c.Kind == table.KeyName:
		return max(least, p.KeyWidth(c.Text))
	case c.Kind <= table.Warning:
		return max(least, p.Width(styleOf(c))+3)
	case c.Stepped:
		return max(least, p.Width(paint.Body.Of(c.Hint))) + 18 + 2*stepper
	case c.Kind == table.Input:
		return max(least, p.Width(paint.Body.Of(c.Hint))) + 18
	}
	return drawing.ButtonWidth(p, c)
}

// control draws one control, and returns its lower edge. Text may run on to the right.
func (d *View) control(p *paint.Painter, r paint.Rect, right float32, c table.Control) (bottom float32) {
	switch {
	case c.Kind == table.KeyName:
		p.Key(r, c.Text, theme.Muted)
	case c.Kind <= table.Warning:
		text := styleOf(c)
		top := r.Y + (r.H-text.Leading())/2
		return max(r.Bottom(), top+p.Paragraph(paint.At(r.X+2, top, right-r.X-2, 0), text, longestText))
	case c.Stepped:
		p.Place(d.entries[c.ID], r.Inset(stepper, 0))
		d.step(p, r.To(r.X+stepper-2), c, "−", -1)
		d.step(p, r.From(r.Right()-stepper+2), c, "+", 1)
	case c.Kind == table.Input:
		p.Place(d.entries[c.ID], r)
	default:
		d.Button(p, r, c)
	}
	return r.Bottom()
}

const stepper = 28

func (d *View) step(p *paint.Painter, r paint.Rect, field table.Control, sign string, by int) {
	button := table.Action(field.ID+sign, "", sign, func() { field.Step(by) })
	button.Untabbed = true
	p.Box(r, paint.Look{Fill: theme.Inset, Radius: drawing.Radius})
	p.TextCentred(r, paint.Strong.Of(sign))
	d.Answer(p, r, button)
}

// entries holds the page's text fields by ID, so that each keeps the focus and its cursor.
type entries map[string]*widgets.Entry

func (all entries) follow(d *View) {
	wanted := map[string]bool{}
	for _, c := range d.page.Controls() {
		if c.Kind == table.Input {
			wanted[c.ID] = true
			all.fill(d, c)
		}
	}
	for id, e := range all {
		if wanted[id] {
			continue
		}
		if d.window.Focused() == e {
			d.window.Unfocus()
		}
		delete(all, id)
	}
}

func (all entries) fill(d *View, c table.Control) {
	e := all[c.ID]
	if e == nil {
		e = widgets.NewEntry("")
		// Up and down are the page's, and left and right too while the field is empty.
		e.OnKey = func(key *fyne.KeyEvent) bool {
			sideways := key.Name == fyne.KeyLeft || key.Name == fyne.KeyRight
			return (key.Name == fyne.KeyUp || key.Name == fyne.KeyDown || sideways && e.Text == "") && d.TypedKey(key)
		}
		all[c.ID] = e
	}
	e.OnChanged, e.Overtypes = nil, c.Overtyped
	if e.PlaceHolder != c.Hint {
		e.SetPlaceHolder(c.Hint)
	}
	if e.Text != c.Text {
		e.CursorColumn = len([]rune(c.Text))
		e.SetText(c.Text)
	}
	e.OnChanged = func(text string) { d.Act(func() { c.Edit(text) }) }
}
