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

// question draws what is asked, with its field and its buttons together.
func (d *View) question(p *paint.Painter, r paint.Rect) float32 {
	q, y := d.page.Question, r.Y
	if q != nil && q.Text != "" {
		y += d.prompt(p, paint.At(r.X+2, y-d.either(0, 2), r.W, d.either(28, 22)), q)
	}
	y += d.buttons(p, paint.At(r.X, y, r.W, d.either(46, 34)))
	if d.showsPad() {
		y += d.pad(p, paint.At(r.X, y+6, r.W, d.either(32, 24)), q)
	}
	y += d.remarks(p, paint.At(r.X+2, y+4, r.W, 0))
	if q != nil || d.page.Timeline != nil {
		p.Reveal(r.Y, y-r.Y)
	}
	return y - r.Y
}

// remarks draws how the field was read, and what is wrong. A player's question
// keeps a line for them until its dice are in, so that nothing moves meanwhile.
func (d *View) remarks(p *paint.Painter, r paint.Rect) (height float32) {
	q, remark := d.page.Question, table.Alert(d.Refusal)
	if q != nil && q.Remark.Text != "" {
		remark = q.Remark
	} else if slices.ContainsFunc(d.page.Controls(), func(c table.Control) bool {
		return (c.Kind == table.Warning || c.Kind == table.Muted) && c.Text == d.Refusal
	}) {
		remark.Text = ""
	}
	if q != nil && q.Reading != "" && !d.readsInPad(p, r.W) && (q.Typed != "" || remark.Text == "") {
		style := paint.Body
		if q.Typed == "" {
			style = paint.Small.Sized(13)
		}
		height = p.Paragraph(r, style.Of(q.Reading), 2)
	}
	if remark.Text != "" {
		height += p.Paragraph(paint.At(r.X, r.Y+height, r.W, 0), paint.Body.In(drawing.Color(remark.Color)).Of(remark.Text), 3)
	}
	if q != nil && q.AtTable && !d.tight && !q.Full {
		height = max(height, paint.Body.Leading())
	}
	if height > 0 {
		height += 4
	}
	return height
}

func (d *View) prompt(p *paint.Painter, r paint.Rect, q *table.Question) (height float32) {
	style := paint.Style{Size: d.either(18, 15)}
	if !q.AtTable {
		style.Color = theme.Muted
	}
	spans := []paint.Span{style.Of(q.Text)}
	if d.State().Has(q.Request.Who) {
		name := d.Named(paint.Strong.Sized(style.Size), q.Request.Who)
		spans = []paint.Span{name, style.Of(d.Tr.T("join.label", "", q.Text))}
	}
	p.Text(r, spans...)
	return r.H + d.either(2, 0)
}

func (d *View) buttons(p *paint.Painter, r paint.Rect) (height float32) {
	const gap = 8
	accept, others := d.page.Accept, slices.Clone(d.page.More)
	accept.Kind, accept.ID, accept.Key = table.Button, "accept", d.Tr.T("hand.help.enter.key")
	if d.page.Back != nil {
		others = append(others, table.Action("back", d.Tr.T("hand.help.escape.key"), d.Tr.T("action.back"), d.page.Back))
	}
	if d.page.Question == nil {
		r.H = d.either(40, 30)
	}
	// A button that would leave the field too little goes to a second line, with those after it.
	spare := r.W - drawing.ButtonWidth(p, accept) - gap
	for _, c := range others {
		if spare-drawing.ButtonWidth(p, c)-gap < d.either(150, 130) {
			break
		}
		spare -= drawing.ButtonWidth(p, c) + gap
	}
	// The main button is generous only where that does not push another to a second line.
	padding := max(d.either(150, 110)-drawing.ButtonWidth(p, accept), d.either(24, 0))
	if d.page.Question != nil {
		padding = max(0, min(padding, spare-d.either(150, 130)))
	}
	main := r.To(r.X + min(r.W, drawing.ButtonWidth(p, accept)+padding))
	if q := d.page.Question; q != nil {
		field := spare - padding
		field = min(max(field, d.either(150, 130)), 320)
		d.field(p, r.To(r.X+field), q)
		main.X += field + gap
		main.W = min(main.W, r.Right()-main.X)
	}
	if accept.Text == "" {
		main.W = -gap
	} else {
		d.MainButton(p, main, accept)
	}
	at := main
	for _, c := range others {
		at.X, at.W = at.Right()+gap, min(r.W, drawing.ButtonWidth(p, c))
		if at.Right() > r.Right()+1 {
			at.X, at.Y, at.H = r.X, at.Bottom()+5, 28
		}
		d.Button(p, at, c)
	}
	return at.Bottom() - r.Y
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
	if text.Text == "" {
		p.Text(in.From(in.X+6), paint.Small.Sized(d.either(14, 12)).Of(q.Hint))
	}
	p.Spot(r, paint.Action{ID: "field", Radius: drawing.Radius, Tap: func() { d.toField(func() { d.padFor = d.page.ID }) }})
}

func (d *View) showsPad() bool {
	q := d.page.Question
	return q != nil && (q.AtTable || d.padFor == d.page.ID)
}

// readsInPad reports whether the reading takes the place of keys that are of no more use, which leaves room for the verdict.
func (d *View) readsInPad(p *paint.Painter, width float32) bool {
	q := d.page.Question
	return d.showsPad() && q.Full && !q.Pad[0].Joins && p.Width(paint.Body.Of(q.Reading)) < width-84
}

// toField takes the keyboard from any other field, so that the next digit is a die.
func (d *View) toField(input func()) {
	d.window.Unfocus()
	d.Act(input)
}

// pad draws the answers that can be clicked. It keeps its place when none is
// wanted, so that what is under the mouse does not move.
func (d *View) pad(p *paint.Painter, r paint.Rect, q *table.Question) (height float32) {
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
		return r.H + 6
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
	return r.H + 6
}
