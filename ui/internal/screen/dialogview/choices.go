package dialogview

import (
	"slices"
	"strings"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// choices draws the alternatives as cards, in lines of even length. A line is as tall as its fullest card, so that no odds are cut.
func (d *View) choices(p *paint.Painter, r paint.Rect) (height float32) {
	choices, gap := &d.page.Choices, d.either(7, 5)
	if len(choices.Cards) == 0 {
		return 0
	}
	if head := paint.At(r.X+2, r.Y-5, r.W-8, 20); choices.Rare != nil || choices.Label != "" {
		if rare := choices.Rare; rare != nil {
			head = head.To(d.Links(p, head, []table.Control{table.Action(rare.ID, "", rare.Text, rare.Press)}))
		}
		p.Text(head, paint.Small.Sized(13).Of(choices.Label))
		height = 17
	}
	most := max(1, int((r.W+gap)/(d.either(110, 90)+gap)))
	lines := (len(choices.Cards) + most - 1) / most
	across := (len(choices.Cards) + lines - 1) / lines
	width := min((r.W+gap)/float32(across)-gap, 260)
	for cards := range slices.Chunk(choices.Cards, across) {
		told, tallest := make([][]paint.Span, len(cards)), 0
		for i, c := range cards {
			told[i] = d.cardLines(p, c, width-2*cardPad)
			tallest = max(tallest, len(told[i]))
			if c.Query != nil { // Odds that come late should not push the rest down.
				tallest = max(tallest, len(c.Lines)+1)
			}
		}
		at := paint.At(r.X, r.Y+height, width, d.either(33, 27)+cardLine*float32(tallest))
		for i, c := range cards {
			d.choice(p, at, c, told[i])
			at.X += width + gap
		}
		height += at.H + gap
	}
	return height - gap
}

func chosenCard(page table.Page) int {
	return slices.IndexFunc(page.Choices.Cards, func(c table.Choice) bool { return c.On })
}

const cardPad, cardLine = 7, 15

// cardLines wraps what a card says, between its figures where it can.
func (d *View) cardLines(p *paint.Painter, c table.Choice, width float32) (lines []paint.Span) {
	for _, remark := range slices.Concat(c.Lines, d.odds.words(c)) {
		style := paint.Small.In(drawing.Color(remark.Color))
		if whole := p.Shrunk(width, style.Of(remark.Text)); p.Width(whole...) <= width {
			lines = append(lines, whole...)
			continue
		}
		for figure := range strings.SplitSeq(remark.Text, " · ") {
			for _, line := range p.Lines(style.Of(figure), width, 3) {
				lines = append(lines, style.Of(line))
			}
		}
	}
	return lines
}

func (d *View) choice(p *paint.Painter, r paint.Rect, c table.Choice, lines []paint.Span) {
	look, key := paint.Look{Fill: theme.Inset, Radius: drawing.Radius}, theme.Muted
	if c.On {
		look, key = drawing.Chosen, theme.Accent
	}
	if c.On && d.rechosen {
		p.Reveal(r.Y, r.H)
	}
	p.Box(r, look)
	line := paint.At(r.X+cardPad, r.Y+d.either(6, 3), r.W-2*cardPad+3, 20)
	title := line.From(p.Key(line, c.Key, key))
	p.Text(title, p.Shrunk(title.W, paint.Strong.Sized(d.either(15, 13)).Of(c.Text))...)
	for i, text := range lines {
		p.Text(paint.At(line.X, line.Bottom()+1+cardLine*float32(i), line.W, cardLine), text)
	}
	p.Spot(r, paint.Action{ID: c.ID, Radius: drawing.Radius, Tap: func() { d.Act(c.Use) }})
}
