package dock

import (
	"slices"
	"strconv"
	"strings"

	base "fyne.io/fyne/v2/theme"

	"riposte/engine/dice"
	"riposte/ui/internal/fight/kit"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// question draws what is asked, with its field and its buttons together.
func (d *Dock) question(p *paint.Painter, r paint.Rect) float32 {
	q, y := d.page.Question, r.Y
	if q != nil && q.Text != "" {
		y += d.prompt(p, paint.At(r.X+2, y-d.either(0, 2), r.W, d.either(28, 22)), q)
	}
	y += d.buttons(p, paint.At(r.X, y, r.W, d.either(46, 34)))
	if q != nil && (q.AtTable || d.padFor == d.page.ID) {
		y += d.pad(p, paint.At(r.X, y+6, r.W, d.either(32, 24)), q)
	}
	remark := table.Alert(d.Refusal)
	if q != nil && q.Remark.Text != "" {
		remark = q.Remark
	} else if slices.ContainsFunc(d.page.Controls(), func(c table.Control) bool {
		return (c.Kind == table.Warning || c.Kind == table.Muted) && c.Text == d.Refusal
	}) {
		remark.Text = ""
	}
	if remark.Text != "" {
		y += 4 + p.Paragraph(paint.At(r.X+2, y+4, r.W, 0), paint.Body.In(kit.Color(remark.Color)).Of(remark.Text), 3)
	}
	if q != nil || d.page.Timeline != nil {
		p.Reveal(r.Y, y-r.Y)
	}
	return y - r.Y
}

func (d *Dock) prompt(p *paint.Painter, r paint.Rect, q *table.Question) (height float32) {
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

func (d *Dock) buttons(p *paint.Painter, r paint.Rect) (height float32) {
	const gap = 8
	accept, others := d.page.Accept, slices.Clone(d.page.More)
	accept.Kind, accept.ID, accept.Key = table.Button, "accept", d.Tr.T("hand.help.enter.key")
	if d.page.Back != nil {
		others = append(others, table.Action("back", d.Tr.T("hand.help.escape.key"), d.Tr.T("action.back"), d.page.Back))
	}
	if d.page.Question == nil {
		r.H = d.either(40, 30)
	}
	spare := r.W - kit.ButtonWidth(p, accept) - gap
	for _, c := range others {
		spare -= kit.ButtonWidth(p, c) + gap
	}
	// The main button is generous only where that does not push another to a second line.
	padding := max(d.either(150, 110)-kit.ButtonWidth(p, accept), d.either(24, 0))
	if d.page.Question != nil {
		padding = max(0, min(padding, spare-d.either(150, 130)))
	}
	main := r.To(r.X + min(r.W, kit.ButtonWidth(p, accept)+padding))
	if q := d.page.Question; q != nil {
		field := spare - padding
		field = min(max(field, d.either(150, 130)), 320)
		d.field(p, r.To(r.X+field), q)
		main.X += field + gap
		main.W = min(main.W, r.Right()-main.X)
	}
	d.MainButton(p, main, accept)
	at := main
	for _, c := range others {
		at.X, at.W = at.Right()+gap, min(r.W, kit.ButtonWidth(p, c))
		if at.Right() > r.Right()+1 {
			at.X, at.Y, at.H = r.X, at.Bottom()+5, 28
		}
		d.Button(p, at, c)
	}
	if d.page.Timeline != nil && d.latest != nil && len(d.latest.Blows) > 0 {
		d.blows(p, paint.At(at.Right()+20, at.Y, r.Right()-at.Right()-20, at.H), d.latest.Blows)
	}
	return at.Bottom() - r.Y
}

func (d *Dock) field(p *paint.Painter, r paint.Rect, q *table.Question) {
	look := paint.Look{Fill: base.ColorNameInputBackground, Border: theme.Line, Radius: kit.Radius}
	switch {
	case q.Remark.Color != table.Quiet:
		look.Border = theme.Warning
	case q.AtTable || q.Typed != "":
		look.Border = theme.Accent
	}
	p.Box(r, look)
	in, text := r.Inset(12, 0), paint.Style{Size: r.H * 0.5, Bold: true}.Of(q.Typed[q.Settled:])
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
	p.Spot(r, paint.Action{ID: "field", Radius: kit.Radius, Tap: func() { d.Act(func() { d.padFor = d.page.ID }) }})
}

// pad draws the faces that the next die can show, to be clicked. It keeps its
// place when no die is wanted, so that what is under the mouse does not move.
func (d *Dock) pad(p *paint.Painter, r paint.Rect, q *table.Question) (height float32) {
	const gap = 4
	x := r.X
	key := func(id string, width float32, text string, edit func()) paint.Rect {
		at := paint.At(x, r.Y, width, r.H)
		if text != "" {
			p.Box(at, paint.Look{Fill: theme.Inset, Radius: 5})
			p.TextCentred(at.Inset(-4, 0), paint.Body.Sized(min(13, width*0.55)).Of(text))
		}
		if !p.Faded {
			p.Spot(at, paint.Action{ID: "pad." + id, Radius: 5, Tap: func() { d.Act(edit) }})
		}
		x += width + min(gap, width/10)
		return at
	}
	add := func(text string) func() { return func() { q.Edit(strings.TrimLeft(q.Typed+text, " ")) } }
	word := func(text string) func() {
		return func() { q.Edit(strings.TrimLeft(strings.TrimRight(q.Typed, " ")+" "+text+" ", " ")) }
	}
	face := func(n int) func() { return word(strconv.Itoa(n)) }
	p.Faded = q.Typed == ""
	key("erase", d.either(64, 52), d.Tr.T("fight.dice.erase"), func() {
		text := strings.TrimRight(q.Typed, " ")
		q.Edit(text[:strings.LastIndex(text, " ")+1])
	})
	x += gap
	p.Faded = q.Full && q.Pad <= 20
	defer func() { p.Faded = false }()
	switch {
	case q.Pad == 0:
	case q.Request.Kind == dice.KindChance:
		key("yes", 130, q.Yes, word("+"))
		key("no", 130, q.No, word("-"))
	case q.Pad == dice.Fudge:
		for i, sign := range []string{"−", "0", "+"} {
			key(sign, r.H, sign, face(i-1))
		}
	case q.Pad == 6:
		for n := 1; n <= q.Pad; n++ {
			p.Die(x+1, r.Y+1, r.H-2, paint.Die{Sides: 6, Face: n})
			key(strconv.Itoa(n), r.H, "", face(n))
			x += gap
		}
	case q.Pad <= 20:
		width := min(r.H+4, (r.Right()-x)/float32(q.Pad)/1.1)
		for n := 1; n <= q.Pad; n++ {
			key(strconv.Itoa(n), width, strconv.Itoa(n), face(n))
		}
	default:
		for _, digit := range "1234567890" {
			key(string(digit), r.H, string(digit), add(string(digit)))
		}
		key("space", 2*r.H, d.Tr.T("hand.help.space.key"), add(" "))
	}
	return r.H + 6
}
