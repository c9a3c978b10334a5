package dialogview

import (
	"slices"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// choices draws the alternatives as cards. Those that find no room stay behind
// "More", where their keys still reach them.
func (d *View) choices(p *paint.Painter, r paint.Rect) (height float32) {
	choices, gap := &d.page.Choices, d.either(8, 5)
	cards := choices.Cards
	if len(cards) == 0 {
		return 0
	}
	if choices.Label != "" && !d.tight {
		p.Text(paint.At(r.X+2, r.Y-4, r.W, 20), paint.Small.Sized(13).Of(choices.Label))
		height = 18
	}
	room, rare := r.W, table.Control{}
	if choices.Rare != nil {
		rare = table.Action(choices.Rare.ID, "", choices.Rare.Text, choices.Rare.Press)
		room -= drawing.ButtonWidth(p, rare) - 6 + gap
	}
	across := max(1, min(len(cards), int((room+gap)/(d.either(122, 104)+gap))))
	if choices.Rare == nil || !choices.Rare.On {
		lines := 1
		if d.page.Timeline != nil { // It has no participants above it.
			lines = 2
		}
		cards = inSight(cards, min(len(cards), lines*across))
	}
	card := paint.At(r.X, r.Y+height, min((room+gap)/float32(across)-gap, 260), d.cardHeight(cards))
	if choices.Rare != nil {
		d.Button(p, paint.At(r.X+float32(across)*(card.W+gap), card.Y, r.W-room-gap, card.H), rare)
	}
	for i, c := range cards {
		at := card
		at.X, at.Y = card.X+float32(i%across)*(card.W+gap), card.Y+float32(i/across)*(card.H+gap)
		d.choice(p, at, c)
		height = at.Bottom() - r.Y
	}
	return height
}

// inSight returns the first cards, with the chosen one among them.
func inSight(cards []table.Choice, most int) []table.Choice {
	shown := slices.Clone(cards[:most])
	if on := slices.IndexFunc(cards, func(c table.Choice) bool { return c.On }); on >= most {
		shown[most-1] = cards[on]
	}
	return shown
}

// cardHeight does not follow the odds, so that the question under the cards stays where it is.
func (d *View) cardHeight(cards []table.Choice) float32 {
	lines := 0
	for _, c := range cards {
		lines = max(lines, len(c.Lines))
		if c.Query != nil {
			lines = max(lines, len(c.Lines)+2)
		}
	}
	if d.page.Timeline != nil {
		lines = 2
	} else if d.page.Declared && d.ShowOdds {
		lines = 3 // The last is for the chance of going down.
	}
	if d.tight {
		return 28 + 15*float32(min(lines, 1))
	}
	return 36 + 17*float32(min(lines, 3))
}

func (d *View) choice(p *paint.Painter, r paint.Rect, c table.Choice) {
	look, key := paint.Look{Fill: theme.Inset, Radius: drawing.Radius}, paint.Body.In(theme.Muted)
	if c.On {
		look, key.Color = drawing.Chosen, theme.Accent
	}
	p.Box(r, look)
	line := paint.At(r.X+d.either(10, 7), r.Y+d.either(7, 4), r.W-d.either(15, 10), 20)
	title := []paint.Span{key.Of(c.Key + " "), paint.Strong.Sized(d.either(15, 13)).Of(c.Text)}
	if c.Key == "" {
		title = title[1:]
	}
	for last := &title[len(title)-1]; last.Size > 11 && p.Width(title...) > line.W; {
		last.Size--
	}
	p.Text(line, title...)
	odds := d.odds.words(c)
	lines := slices.Concat(c.Lines, odds)
	if d.tight && len(odds) > 0 && d.page.Timeline == nil {
		lines = odds
	}
	line.Y, line.H = line.Y+d.either(6, 4), d.either(17, 15)
	for _, remark := range lines {
		line.Y += line.H
		if line.Bottom() > r.Bottom() {
			break
		}
		text := paint.Small.In(drawing.Color(remark.Color)).Of(remark.Text)
		for text.Size > 11 && p.Width(text) > line.W {
			text.Size--
		}
		p.Text(line, text)
	}
	p.Spot(r, paint.Action{ID: c.ID, Radius: drawing.Radius, Tap: func() { d.Act(c.Use) }})
}
