package players

import (
	"riposte/assets/locale"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// drawLog shows as many of the last lines as fit whole, the latest last.
func (b *board) drawLog(p *paint.Painter, r paint.Rect) {
	const mostRows, gap = 3, 5
	style := func(line locale.Line) paint.Span {
		if line.Turn != 0 {
			return bold(17).In(theme.Accent).Of(line.Text)
		}
		return muted(17).Of(line.Text)
	}
	lines := b.lines
	if n := len(lines); n > 0 && len(b.result.blows) == 0 && lines[n-1].Text == b.result.text {
		lines = lines[:n-1] // It stands just above, in large type.
	}
	first, room := len(lines), r.H
	for first > 0 {
		span := style(lines[first-1])
		room -= float32(len(p.Lines(span, r.W, mostRows)))*span.Leading() + gap
		if room < -gap {
			break
		}
		first--
	}
	for _, line := range lines[first:] {
		r.Y += p.Paragraph(r, style(line), mostRows) + gap
	}
}
