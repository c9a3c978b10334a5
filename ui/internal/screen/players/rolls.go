package players

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
)

// drawRolls draws the players' own dice side by side, each roll under its name.
func (b *board) drawRolls(p *paint.Painter, r paint.Rect) float32 {
	const most, label, side = 4, 24, 42
	rolls := b.result.rolls
	if len(rolls) == 0 || len(rolls) > most {
		return b.drawReadings(p, r)
	}
	width := r.W / float32(len(rolls))
	for i, roll := range rolls {
		x := r.X + float32(i)*width
		what := b.tr.RollName(roll.Ask)
		if i == 0 || roll.Who != rolls[i-1].Who {
			what = b.rollName(roll)
		}
		p.Text(paint.At(x, r.Y, width-8, label), fitted(p, muted(15).Of(what), width-8, 12))
		value := bold(28).Of(b.reading(roll))
		switch {
		case roll.Reading == story.DiceAlone:
			value.Text = ""
		case roll.Reading != story.Totalled:
			value = bold(20).Of("  " + value.Text)
		case len(roll.Faces) > 0:
			value.Text = " → " + value.Text
		}
		row := paint.At(x+3, r.Y+label+3, width-12, side)
		end := p.Dice(row.To(row.Right()-p.Width(value)), paint.DiceOf(roll.Roll))
		p.Text(row.From(max(row.X, end-6)), value)
	}
	return label + side + 8
}

// drawReadings is for more rolls than there is room to draw, as in a volley: a line for each player's of one kind.
func (b *board) drawReadings(p *paint.Painter, r paint.Rect) (height float32) {
	const mostLines, line = 4, 26
	for rest := slices.Clone(b.result.rolls); len(rest) > 0 && height < mostLines*line; height += line {
		first := rest[0]
		var readings []string
		rest = slices.DeleteFunc(rest, func(roll story.Roll) bool {
			if roll.Ask == first.Ask {
				readings = append(readings, b.reading(roll))
			}
			return roll.Ask == first.Ask
		})
		p.Text(paint.At(r.X, r.Y+height, r.W, line), muted(15).Of(b.rollName(first)+"   "), bold(19).Of(b.tr.JoinList(readings)))
	}
	return height
}

func (b *board) rollName(roll story.Roll) string {
	return b.tr.T("join.owner", b.byIndex[roll.Who].Name, b.tr.RollName(roll.Ask))
}

// reading is what a roll comes to, or else its faces.
func (b *board) reading(roll story.Roll) string {
	answer := ".no"
	switch roll.Reading {
	case story.DiceAlone:
		return b.tr.Faces(roll.Dice())
	case story.Totalled:
		return locale.Whole(roll.Total)
	case story.Passed:
		answer = ".yes"
	}
	if key := "ask." + roll.Why + answer; b.tr.Has(key) {
		return b.tr.T(key)
	}
	return b.tr.T("ask" + answer)
}
