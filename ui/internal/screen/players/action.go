package players

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

const (
	// The action's panel keeps its height when a roll is asked for, so that the result stays put.
	actionHeight = 256
	askHeight    = 78
	choiceHeight = 108
)

// drawAction draws who acts on whom and what is asked of the players, and returns its height.
func (b *board) drawAction(p *paint.Painter, r paint.Rect) float32 {
	if b.actors == nil && b.next == nil && len(b.asks) == 0 {
		return 0
	}
	r.H = actionHeight
	p.Box(r, panel)
	inner := r.Inset(14, 14)
	chooses := slices.ContainsFunc(b.asks, func(a story.Ask) bool { return len(a.Options) > 1 })
	switch {
	case len(b.asks) == 0:
	case b.actors == nil && b.next == nil, len(b.asks) > 2:
		b.drawAskList(p, inner)
		return r.H
	case chooses && len(b.asks) == 2: // Their cards and the header show who strikes whom.
		for i, ask := range b.asks {
			b.drawAsk(p, paint.At(inner.X, inner.Y+float32(i)*(inner.H+8)/2, inner.W, (inner.H-8)/2), ask)
		}
		return r.H
	case chooses:
		inner.H -= choiceHeight + 4
		b.drawAsk(p, paint.At(inner.X, inner.Bottom()+4, inner.W, choiceHeight), b.asks[0])
	default:
		inner.H -= askHeight + 4
		width := (inner.W + 8) / float32(len(b.asks))
		for i, ask := range b.asks {
			b.drawAsk(p, paint.At(inner.X+float32(i)*width, inner.Bottom()+4, width-8, askHeight), ask)
		}
	}
	b.drawParties(p, inner)
	return r.H
}

func (b *board) drawParties(p *paint.Painter, r paint.Rect) {
	switch {
	case b.actors == nil:
		// It reads the same if a hidden one acts before them.
		key := "players.acts"
		if b.clock != "" {
			key = "players.next"
		}
		drawPortraits(p, r, []*figure{b.next}, b.next.name(32).Of(b.tr.T(key, b.next.Name)))
		return
	case len(b.targets) == 0 && len(b.actors) == 1:
		drawPortraits(p, r, b.actors, b.actors[0].name(32).Of(b.tr.T("players.acts", b.actors[0].Name)))
		return
	case len(b.targets) == 0:
		drawPortraits(p, r, b.actors, b.attackers(32))
		return
	}
	half := r.W/2 - 24
	caption := b.targets[0].name(28)
	if len(b.targets) > 1 {
		caption.Text = b.tr.T("players.targets", len(b.targets))
	}
	drawPortraits(p, r.To(r.X+half), b.actors, b.attackers(28))
	drawPortraits(p, r.From(r.Right()-half), b.targets, caption)
	p.TextCentred(paint.At(r.X, r.Y, r.W, r.H-captionHeight), bold(44).In(theme.Muted).Of("→"))
}

// attackers names those who act now.
func (b *board) attackers(size float32) paint.Span {
	var all []int
	var names locale.Names
	for i, f := range b.actors {
		all, names = append(all, i), append(names, f.Name)
	}
	return b.actors[0].name(size).Of(b.tr.Attackers(all, names))
}

const captionHeight = 44

// drawPortraits draws one large portrait, or several smaller, over a caption.
func drawPortraits(p *paint.Painter, r paint.Rect, figures []*figure, caption paint.Span) {
	figures = figures[:min(len(figures), 10)]
	room, rows := r.H-captionHeight, 1
	if len(figures) > 5 || len(figures) > 2 && room > 120 {
		rows = 2
	}
	columns := (len(figures) + rows - 1) / rows
	step := min(r.W/float32(columns), room/float32(rows), 170)
	x, y := r.X+(r.W-step*float32(columns))/2, r.Y+(room-step*float32(rows))/2
	for i, f := range figures {
		p.Token(x+float32(i%columns)*step+2, y+float32(i/columns)*step+2, step-4, f.token)
	}
	p.TextCentred(paint.At(r.X, r.Y+room, r.W, captionHeight), fitted(p, caption, r.W, 16))
}
