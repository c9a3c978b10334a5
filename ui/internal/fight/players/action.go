package players

import (
	"strings"

	"riposte/engine/dice"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

const (
	// The action's panel keeps its height when a roll is asked for, so that the result stays put.
	actionHeight = 256
	askHeight    = 78
)

// drawAction draws who acts on whom and the rolls asked for, and returns its height.
func (b *board) drawAction(p *paint.Painter, r paint.Rect) float32 {
	if b.actor == nil && len(b.asked) == 0 {
		return 0
	}
	r.H = actionHeight
	p.Box(r, panel)
	inner := r.Inset(14, 14)
	if b.actor == nil || len(b.asked) > 2 {
		b.drawAskList(p, inner)
		return r.H
	}
	if len(b.asked) > 0 {
		inner.H -= askHeight + 4
		width := (inner.W + 8) / float32(len(b.asked))
		for i, req := range b.asked {
			b.drawAsk(p, paint.At(inner.X+float32(i)*width, inner.Bottom()+4, width-8, askHeight), req)
		}
	}
	if len(b.targets) == 0 {
		drawPortraits(p, inner, []*figure{b.actor}, b.actor.name(32).Of(b.tr.T("players.acts", b.actor.Name)))
		return r.H
	}
	half := inner.W/2 - 24
	caption := b.targets[0].name(28)
	if len(b.targets) > 1 {
		caption.Text = b.tr.T("players.targets", len(b.targets))
	}
	drawPortraits(p, inner.To(inner.X+half), []*figure{b.actor}, b.actor.name(28))
	drawPortraits(p, inner.From(inner.Right()-half), b.targets, caption)
	p.TextCentred(paint.At(inner.X, inner.Y, inner.W, inner.H-captionHeight), bold(44).In(theme.Muted).Of("→"))
	return r.H
}

const captionHeight = 44

// drawPortraits draws one large portrait, or several smaller, over a caption.
func drawPortraits(p *paint.Painter, r paint.Rect, figures []*figure, caption paint.Span) {
	figures = figures[:min(len(figures), 9)]
	columns := 1
	for columns*columns < len(figures) {
		columns++
	}
	rows := (len(figures) + columns - 1) / columns
	room := r.H - captionHeight
	step := min(r.W/float32(columns), room/float32(rows), 170)
	x, y := r.X+(r.W-step*float32(columns))/2, r.Y+(room-step*float32(rows))/2
	for i, f := range figures {
		p.Token(x+float32(i%columns)*step+2, y+float32(i/columns)*step+2, step-4, f.token)
	}
	p.TextCentred(paint.At(r.X, r.Y+room, r.W, captionHeight), fitted(p, caption, r.W, 16))
}

func (b *board) drawAsk(p *paint.Painter, r paint.Rect, req dice.Request) {
	const die = 46
	p.Box(r, paint.Tint(theme.Brass, 10))
	if r.W > 300 {
		p.Die(r.X+16, r.Y+(r.H-die)/2, die, paint.Die{Sides: req.NextSides(nil)})
		r = r.From(r.X + die + 18)
	}
	r = r.Inset(14, 6)
	who := b.tr.T("join.owner", b.byIndex[req.Who].Name, b.tr.T("roll."+req.Why))
	p.Text(paint.At(r.X, r.Y, r.W, 28), fitted(p, bold(20).In(theme.PC).Of(who), r.W, 14))
	p.Text(paint.At(r.X, r.Y+28, r.W, 36), fitted(p, bold(27).Of(b.instruction(req)), r.W, 13))
}

// drawAskList asks many at once, as for initiative.
func (b *board) drawAskList(p *paint.Painter, r paint.Rect) {
	const title, mostRows = 44, 6
	why := []rune(b.tr.T("roll." + b.asked[0].Why))
	heading := strings.ToUpper(string(why[:1])) + string(why[1:])
	p.TextCentred(paint.At(r.X, r.Y, r.W, title), fitted(p, bold(32).Of(heading), r.W, 18))
	columns := (len(b.asked) + mostRows - 1) / mostRows
	rows := (len(b.asked) + columns - 1) / columns
	width, height := r.W/float32(columns), min(46, (r.H-title)/float32(rows))
	for i, req := range b.asked {
		row := paint.At(r.X+float32(i/rows)*width, r.Y+title+float32(i%rows)*height, width, height).Inset(10, 0)
		what := plain(20).Of(b.instruction(req))
		if columns > 1 && req.Kind == dice.KindCheck && req.Mechanic == nil {
			what = plain(17).Of(b.tr.T("players.ask.short", req.Target))
		}
		start := p.TextRight(row, fitted(p, what, row.W*0.66, 13))
		row = row.To(start - 8)
		p.Text(row, fitted(p, b.byIndex[req.Who].name(22), row.W, 14))
	}
}

func (b *board) instruction(req dice.Request) string {
	switch {
	case req.Mechanic != nil:
		return b.tr.WhatToRoll(req)
	case req.Kind == dice.KindCheck:
		return b.tr.T("players.ask.check", req.Target)
	case req.Formula != nil:
		return b.tr.T("players.ask.total", req.Formula)
	}
	return b.tr.T("players.ask.die", req.Sides)
}
