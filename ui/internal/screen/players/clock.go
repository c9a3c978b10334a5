package players

import (
	"slices"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// drawClock draws the timeline: everyone at the time when their action lands, as far as there is room.
func (b *board) drawClock(p *paint.Painter, r paint.Rect) {
	const token, step, mostAtOnce = 28, 30, 6
	axis := r.Y + token + 7
	p.Box(paint.At(r.X, axis, r.W, 2), paint.Look{Fill: theme.Line})
	var instants [][]*figure
	for rest := b.order; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(f *figure) bool { return f.left != rest[0].left })
		if n < 0 {
			n = len(rest)
		}
		instants, rest = append(instants, rest[:n]), rest[n:]
	}
	widthOf := func(all []*figure) float32 { return max(64, step*float32(min(len(all), mostAtOnce+1))) + 8 }
	var wanted float32
	for _, all := range instants {
		wanted += widthOf(all)
	}
	// What the tokens leave of the line is shared out by time.
	x, spare := r.X, max(0, r.W-wanted)
	for _, all := range instants {
		at := x + spare*all[0].share
		if x += widthOf(all); x > r.Right()+1 {
			return
		}
		p.Box(paint.At(at, axis-2, 3, 14), paint.Look{Fill: theme.Accent})
		p.Text(paint.At(at+6, axis+2, widthOf(all), 16), plain(13).In(theme.Accent).Of(all[0].left))
		for i, f := range all[:min(len(all), mostAtOnce)] {
			p.Token(at+step*float32(i), r.Y+4, token, f.token)
		}
		if more := len(all) - mostAtOnce; more > 0 {
			p.Text(paint.At(at+step*mostAtOnce, r.Y+4, step+8, token), muted(15).Of(b.tr.T("players.more", more)))
		}
	}
}
