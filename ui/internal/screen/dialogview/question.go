package dialogview

import (
	"slices"
	"strings"

	base "fyne.io/fyne/v2/theme"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

const linkRoom = 22

// draw lays the panel out from its foot. The places of the question, the field and the buttons follow
// from the panel's size alone; all that comes and goes is above them.
func (d *View) draw(p *paint.Painter) float32 {
	d.tight, d.low = p.W < 420 || p.H < 400, p.H < 345
	page, gap := &d.page, d.either(6, 4)
	under := paint.At(1, p.H-d.either(26, 22), p.W-7, d.either(26, 22))
	buttons := paint.At(1, under.Y-gap-d.either(42, 32), under.W, d.either(42, 32))
	ask := paint.At(3, buttons.Y-d.either(32, 24), under.W-2, d.either(30, 23))

	remarks, links := d.remarks(p, ask), drawing.LinkRows(p, under.W, page.Links)
	if d.low {
		links = nil
	}
	top := ask.Y - 3
	for _, remark := range remarks {
		top -= remark.Leading() * float32(len(p.Lines(remark, ask.W, 3)))
	}
	y := top - linkRoom*float32(len(links)) - 2
	d.body.Zoom = d.Canvas.Zoom
	p.Place(d.body, paint.At(0, 0, p.W, y))
	d.body.Redraw()

	d.links(p, paint.At(1, y, under.W, 0), links)
	if page.Accept.Text != "" {
		p.Box(paint.At(1, top, under.W, 1), paint.Look{Fill: theme.Line})
	}
	for _, remark := range remarks {
		top += p.Paragraph(paint.At(ask.X, top+4, ask.W, 0), remark, 3)
	}
	p.Text(ask, d.prompt(p, ask.W)...)
	d.buttons(p, buttons)
	if d.showsPad() {
		d.pad(p, under, page.Question)
	} else if !d.Practised() && p.Width(paint.Small.Of(page.Keys)) < under.W {
		p.Text(under.Inset(2, 0), paint.Small.Of(page.Keys))
	}
	return p.H
}

// remarks lists how the field was read, unless the pad's line says it, and what is wrong.
func (d *View) remarks(p *paint.Painter, r paint.Rect) (all []paint.Span) {
	q, remark := d.page.Question, table.Alert(d.Refusal)
	if q != nil && q.Remark.Text != "" {
		remark = q.Remark
	} else if slices.ContainsFunc(d.page.Controls(), func(c table.Control) bool {
		return (c.Kind == table.Warning || c.Kind == table.Muted) && c.Text == d.Refusal
	}) {
		remark.Text = ""
	}
	switch {
	case q == nil || q.Reading == "" || d.readsInPad(p, r.W+2):
	case q.Typed != "":
		all = append(all, paint.Body.Of(q.Reading))
	case remark.Text == "":
		all = append(all, paint.Small.Of(q.Reading))
	}
	return append(all, paint.Body.In(drawing.Color(remark.Color)).Of(remark.Text))
}

// prompt words the question, as large as fits.
func (d *View) prompt(p *paint.Painter, width float32) (spans []paint.Span) {
	q := d.page.Question
	style := paint.Style{Size: d.either(18, 15)}
	if q == nil || q.Text == "" {
		return p.Shrunk(width, style.Of(d.page.Prompt))
	}
	if !q.AtTable {
		style.Color = theme.Muted
	}
	spans = []paint.Span{style.Of(q.Text)}
	if d.State().Has(q.Request.Who) {
		spans = []paint.Span{d.Named(paint.Strong.Sized(style.Size), q.Request.Who), style.Of(d.Tr.T("join.label", "", q.Text))}
	}
	return p.Shrunk(width, spans...)
}

// buttons gives Back, the field and the main button a place each, which nothing else ever takes.
func (d *View) buttons(p *paint.Painter, r paint.Rect) {
	const gap = 6
	accept, back := d.page.Accept, table.Action("back", d.Tr.T("hand.help.escape.key"), d.Tr.T("action.back"), d.page.Back)
	if r.W < 520 {
		back.Key = ""
	}
	left, right := r.To(r.X+drawing.ButtonWidth(p, back)), r.From(r.Right()-min(190, r.W*0.31))
	if back.Press != nil {
		d.Button(p, left, back)
	} else if d.page.Question != nil { // Its outline keeps the field company.
		p.Faded = true
		p.Box(left, paint.Look{Border: theme.Line, Radius: drawing.Radius})
		p.TextCentred(left, paint.Body.In(theme.Grip).Of(back.Text))
		p.Faded = false
	}
	if q := d.page.Question; q != nil {
		d.field(p, r.From(left.Right()+gap).To(right.X-gap), q)
	}
	if accept.Text != "" {
		accept.Kind, accept.ID, accept.Key = table.Button, "accept", d.Tr.T("hand.help.enter.key")
		d.MainButton(p, right, accept)
	}
}

func (d *View) field(p *paint.Painter, r paint.Rect, q *table.Question) {
	look := paint.Look{Fill: base.ColorNameInputBackground, Border: theme.Line, Radius: drawing.Radius}
	switch {
	case q.Remark.Color != table.Quiet:
		look.Border = theme.Warning
	case q.AtTable || q.Typed != "":
		look.Border = theme.Accent
	}
	p.Box(r, look)
	in, text := r.Inset(12, 0), paint.Style{Size: r.H * 0.5, Bold: true}.Of(q.Typed)
	// The end of a long text is the part being typed.
	for runes := []rune(text.Text); len(runes) > 1 && p.Width(text) > in.W-6; {
		runes = runes[max(1, len(runes)-60):]
		text.Text = string(runes)
	}
	end := p.Text(in, text)
	if look.Border != theme.Line {
		p.Box(paint.At(end+1, r.Y+r.H*0.22, 2, r.H*0.56), paint.Look{Fill: theme.Accent})
	}
	p.Spot(r, paint.Action{ID: "field", Radius: drawing.Radius, Tap: func() { d.toField(func() { d.padFor = d.page.ID }) }})
	in = in.From(end + 6)
	if c := d.page.ForThem; c != nil && c.Refusal == "" {
		at := r.Inset(4, 4)
		at = at.From(at.Right() - min(at.W*0.62, drawing.ButtonWidth(p, *c)-8))
		if at.X > in.X { // What is typed comes first.
			d.Button(p, at, *c)
			p.Box(at, paint.Look{Border: theme.Line, Radius: drawing.Radius})
			in = in.To(at.X - 2)
		}
	}
	if hint := p.Shrunk(in.W, paint.Small.Sized(d.either(14, 12)).Of(q.Hint)); text.Text == "" && (p.Width(hint...) <= in.W || d.page.ForThem == nil) {
		p.Text(in, hint...)
	}
}

func (d *View) showsPad() bool {
	q := d.page.Question
	return q != nil && (q.AtTable || d.padFor == d.page.ID)
}

// readsInPad reports whether the reading takes the place of keys that are of no more use.
func (d *View) readsInPad(p *paint.Painter, width float32) bool {
	q := d.page.Question
	return d.showsPad() && q.Full && !q.Pad[0].Joins && p.Width(paint.Body.Of(q.Reading)) < width-84
}

// toField takes the keyboard from any other field, so that the next digit is a die.
func (d *View) toField(input func()) {
	d.window.Unfocus()
	d.Act(input)
}

// pad draws the answers that can be clicked.
func (d *View) pad(p *paint.Painter, r paint.Rect, q *table.Question) {
	const gap = 4
	x := r.X
	draw := func(key table.PadKey, width float32, edit func()) {
		at := paint.At(x, r.Y, width, r.H)
		if key.Pips > 0 {
			p.Die(x+1, r.Y+1, r.H-2, paint.Die{Sides: 6, Face: key.Pips})
		} else {
			p.Box(at, paint.Look{Fill: theme.Inset, Radius: 5})
			p.TextCentred(at.Inset(-4, 0), paint.Body.Sized(min(13, width*0.55)).Of(key.Text))
		}
		if !p.Faded {
			p.Spot(at, paint.Action{ID: "pad." + key.ID, Radius: 5, Tap: func() { d.toField(edit) }})
		}
		x += width + min(gap, width/10)
	}
	p.Faded = q.Typed == ""
	draw(table.PadKey{ID: "erase", Text: d.Tr.T("fight.dice.erase")}, d.either(64, 52), func() {
		text := strings.TrimRight(q.Typed, " ")
		q.Edit(text[:strings.LastIndex(text, " ")+1])
	})
	x += gap
	if p.Faded = false; d.readsInPad(p, r.W) {
		p.Text(r.From(x+gap), paint.Body.Of(q.Reading))
		return
	}
	narrow := min(r.H+4, (r.Right()-x)/float32(len(q.Pad))/1.1)
	for _, key := range q.Pad {
		width := narrow
		if len([]rune(key.Text)) > 3 || len(q.Pad) == 2 {
			width = max(2*r.H, p.Width(paint.Body.Sized(13).Of(key.Text))+24)
		}
		p.Faded = q.Full && !key.Joins
		draw(key, width, func() { q.Press(key) })
	}
	p.Faded = false
}
