package players

import (
	"slices"

	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

const (
	leastCard, mostCard = 33, 104
	restingCard         = 136
	// A side takes a second column rather than make its cards lower than this.
	roomyCard   = 44
	mostColumns = 2
)

func columnsFor(count int, height float32) int {
	if float32(count)*roomyCard <= height {
		return 1
	}
	return mostColumns
}

func sideWidth(count int, body paint.Rect) float32 {
	if columnsFor(count, body.H) > 1 {
		return body.W * 0.32
	}
	return body.W * 0.25
}

// inSight picks the foes that there is room for, leaving out the fallen first
// and never those in the action. It keeps a place for the count of the rest.
func inSight(foes []*figure, room int) (shown []*figure, more int) {
	if len(foes) <= room {
		return foes, 0
	}
	rank := func(f *figure) int {
		switch {
		case f.acts:
			return 0
		case f.targeted:
			return 1
		case f.stands():
			return 2
		}
		return 3
	}
	shown = slices.Clone(foes)
	slices.SortStableFunc(shown, func(a, b *figure) int { return rank(a) - rank(b) })
	shown = shown[:room-1]
	slices.SortFunc(shown, func(a, b *figure) int { return a.Who - b.Who })
	return shown, len(foes) - len(shown)
}

// drawSide draws a card for every figure, however small that makes them.
func (b *board) drawSide(p *paint.Painter, r paint.Rect, figures []*figure, more int) {
	count := len(figures) + min(more, 1)
	columns := columnsFor(count, r.H)
	rows := max(1, (count+columns-1)/columns)
	width, height := (r.W+4)/float32(columns), (r.H+4)/float32(rows)
	if height = min(height, restingCard); b.between == nil {
		height = min(height, mostCard)
	}
	place := func(i int) paint.Rect {
		return paint.At(r.X+float32(i/rows)*width, r.Y+float32(i%rows)*height, width-4, height-4)
	}
	for i, f := range figures {
		b.drawCard(p, place(i), f)
	}
	if more > 0 {
		p.TextCentred(place(len(figures)), muted(20).Of(b.tr.T("players.more", more)))
	}
}

func (b *board) drawCard(p *paint.Painter, r paint.Rect, f *figure) {
	p.Box(r, panel)
	switch {
	case f.acts:
		p.Box(r, paint.Tint(theme.Accent, panel.Radius))
	case f.targeted:
		p.Box(r, paint.Tint(theme.Danger, panel.Radius))
	}
	p.Faded = !f.stands()
	token := min(r.H*0.8, r.W*0.23)
	p.Token(r.X+6, r.Y+(r.H-token)/2, token, f.token)
	b.drawFacts(p, r.From(r.X+token+14).To(r.Right()-9), f)
	p.Faded = false
	if f.share > 0 {
		lane := paint.At(r.X+8, r.Bottom()-3, (r.W-16)*f.share, 3)
		p.Box(lane, paint.Look{Fill: theme.SideColor(f.Side), Radius: 2})
	}
}

// drawFacts draws a name, a gauge, and as many lines more as the card has room for.
func (b *board) drawFacts(p *paint.Painter, r paint.Rect, f *figure) {
	const noteHeight = 18
	size := float32(int(min(22, max(r.H*0.3, min(16, r.H*0.46)))))
	nameHeight, gaugeHeight := size*1.25, min(size, r.H-size*1.25-3)
	room := max(0, int((r.H-nameHeight-gaugeHeight-4)/noteHeight))
	notes := f.notes(p, r.W, room)
	lines := min(len(notes), room)
	row := paint.At(r.X, r.Y+(r.H-nameHeight-gaugeHeight-float32(lines)*noteHeight)/2-1, r.W, nameHeight)

	gauge := paint.At(r.X, row.Bottom(), r.W, gaugeHeight)
	// The time left goes where it crowds least: a PC's gauge needs its whole line.
	left, end := bold(size-2).In(theme.Accent).Of(f.left), r.Right()
	if f.Side == sheet.PC {
		end = p.TextRight(row, left) - 4
	} else {
		gauge = gauge.To(p.TextRight(gauge, left) - 4)
	}
	title := []paint.Span{fitted(p, bold(size).Of(f.Name), end-row.X-4, min(size, 13))}
	for _, note := range notes[lines:] {
		if p.Width(title...)+50 < end-row.X {
			title = append(title, note.Sized(size-3).Of("  "+note.Text))
		}
	}
	p.Text(row.To(end-2), title...)
	b.drawGauge(p, gauge, f)
	for i, note := range notes[:lines] {
		p.Text(paint.At(r.X, gauge.Bottom()+float32(i)*noteHeight, r.W, noteHeight), note)
	}
}

// notes lists what stands under the gauge. Marks shrink and wrap into the lines that there is room for.
func (f *figure) notes(p *paint.Painter, width float32, room int) []paint.Span {
	notes, marks := []paint.Span{plain(15).Of(f.doing)}, plain(15).In(theme.Warning).Of(f.marks)
	if f.doing != "" {
		room--
	}
	for room > 0 && marks.Size > 11 && len(p.Lines(marks, width, 0)) > room {
		marks.Size--
	}
	if room > 1 {
		for _, line := range p.Lines(marks, width, room) {
			notes = append(notes, marks.Of(line))
		}
	} else {
		notes = append(notes, marks)
	}
	notes = append(notes, muted(15).Of(f.foes), plain(15).In(theme.Accent).Of(f.stock))
	return slices.DeleteFunc(notes, func(s paint.Span) bool { return s.Text == "" })
}

// grades gives the pips that each grade of wounds leaves lit, and their colour.
var grades = map[story.Wounds]struct {
	lit   int
	color paint.Color
}{
	story.NoWounds: {4, theme.HPGood}, story.LightWounds: {3, theme.HPGood},
	story.HeavyWounds: {2, theme.Warning}, story.GraveWounds: {1, theme.HPLow},
}

// drawMembers draws a pip for each of a group, as high as their grade of wounds.
func drawMembers(p *paint.Painter, r paint.Rect, members []*figure) {
	const leastStep = 4
	members = members[:min(len(members), max(1, int(r.W/leastStep)))]
	step := min(r.H+6, r.W/float32(len(members)))
	for i, f := range members {
		grade := grades[f.Wounds]
		height := r.H * float32(grade.lit) / float32(len(grades))
		p.Box(paint.At(r.X+float32(i)*step, r.Bottom()-height, step*0.8, height), paint.Look{Fill: grade.color, Radius: 1})
	}
}

// drawGauge draws a PC's bar, or an NPC's four pips, which cannot be taken for HP.
func (b *board) drawGauge(p *paint.Painter, r paint.Rect, f *figure) {
	thick := min(10, r.H*0.6)
	y := r.Y + (r.H-thick)/2
	text := plain(float32(int(max(11, r.H*0.85)))).Of(b.condition(f))
	if f.Side == sheet.PC {
		// Bars keep one length, whatever the digits beside them.
		end := r.Right() - min(r.W*0.55, text.Size*4.4)
		p.TextRight(r.From(end), fitted(p, bold(text.Size).Of(text.Text), r.Right()-end-4, 9))
		p.Bar(paint.At(r.X, y, end-r.X, thick), f.HP, f.MaxHP, 0)
		return
	}
	if len(f.members) > 0 && f.stands() {
		drawMembers(p, paint.At(r.X, y, r.W, thick), f.members)
		return
	}
	x := r.X
	for pip := 0; f.stands() && pip < len(grades); pip++ {
		look := paint.Look{Fill: theme.Line, Radius: 2}
		if grade := grades[f.Wounds]; pip < grade.lit {
			look.Fill = grade.color
		}
		p.Box(paint.At(x, y, thick+3, thick), look)
		x += thick + 6
	}
	r = r.From(x + 3)
	text = fitted(p, text.In(theme.Muted).Of(text.Text), r.W-3, 11)
	if p.Width(text) <= r.W {
		p.Text(r, text)
	}
}
