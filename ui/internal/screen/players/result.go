package players

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// result is the last thing that came of something: blows, or else a sentence.
type result struct {
	blows []locale.Blow
	// attackers names all who struck them.
	attackers paint.Span
	volley    bool
	text      string
	rolls     []story.Roll
}

// recall words the last result and the last lines of the log.
func (b *board) recall(stage story.Stage) {
	for _, e := range stage.Recent {
		b.lines = append(b.lines, b.tr.Lines(e, stage.Names)...)
	}
	told := stage.Result
	if lines := b.tr.Lines(told.Entry, stage.Names); len(lines) > 0 {
		b.result = result{blows: b.tr.Blows(told.Blows, stage.Names), text: lines[0].Text, rolls: told.Rolls}
	}
	if len(b.result.blows) == 0 {
		return
	}
	actors, _ := story.Blow{Of: told.Entry.Blows()}.Parties()
	b.result.attackers, b.result.volley = bold(21).Of(b.result.blows[0].Attackers), len(actors) > 1
	if first := b.byIndex[actors[0]]; first != nil { // The GM's effects have none.
		b.result.attackers = first.name(21).Of(b.tr.Attackers(actors, stage.Names))
	}
}

// drawResult draws the last result from the top of a place, and returns its height.
func (b *board) drawResult(p *paint.Painter, r paint.Rect) float32 {
	if b.result.text == "" {
		return 0
	}
	ground, frame, color := p.Behind(), p.Behind(), theme.Accent
	inner := r.Inset(18, 10)
	y := inner.Y
	switch blows := b.result.blows; len(blows) {
	case 0:
		y += p.Paragraph(inner, bold(26).Of(b.result.text), 3)
	case 1:
		color = theme.ToneColor(blows[0].Tone)
		y += b.drawBlow(p, inner, blows[0])
	default:
		y += b.drawBlows(p, inner, blows)
	}
	y += b.drawRolls(p, paint.At(inner.X, y, inner.W, 0))
	r.H = y + 10 - r.Y
	ground(r, panel)
	frame(r, paint.Tint(color, 12))
	return r.H
}

func (b *board) drawBlow(p *paint.Painter, r paint.Rect, blow locale.Blow) float32 {
	actor, target := b.byIndex[blow.Actor], b.byIndex[blow.Target]
	title := []paint.Span{b.result.attackers}
	if target != actor || blow.AtCrowd {
		title = append(title, plain(21).Of(" → "), target.name(21).Of(blow.Targets))
	}
	p.Text(paint.At(r.X, r.Y, r.W, 30), append(title, muted(17).Of("   "+blow.Means))...)
	line := paint.At(r.X, r.Y+30, r.W, 62)
	end := p.TextRight(line, bold(38).Of(b.outcome(blow)))
	line = line.To(end - 12)
	p.Text(line, fitted(p, bold(50).In(theme.ToneColor(blow.Tone)).Of(blow.Verdict), line.W, 22))
	var notes []paint.Span
	if blow.Down && blow.Loss > 0 {
		notes = append(notes, bold(18).In(theme.Danger).Of(b.tr.T("health.down")+"   "))
	}
	if blow.Backlash > 0 {
		notes = append(notes, actor.name(18), bold(18).Of(" "+b.tr.T("players.loss", blow.Backlash)+"   "))
	}
	for _, note := range blow.Notes {
		notes = append(notes, plain(18).Of(note+"   "))
	}
	if len(notes) == 0 {
		return 92
	}
	p.Text(paint.At(r.X, line.Bottom(), r.W, 26), notes...)
	return 118
}

// outcome is a PC's loss or healing, or else whether the target went down.
func (b *board) outcome(blow locale.Blow) string {
	switch {
	case blow.AtCrowd && blow.Loss+blow.Gain > 0:
		blow.AtCrowd = false
		return b.tr.T("players.each", b.outcome(blow))
	case blow.Loss > 0:
		return b.tr.T("players.loss", blow.Loss)
	case blow.Gain > 0:
		return b.tr.T("players.gain", blow.Gain)
	case blow.Down:
		return b.tr.T("health.down")
	}
	return ""
}

// drawBlows gives a row to each target of one attack, or of a volley.
func (b *board) drawBlows(p *paint.Painter, r paint.Rect, blows []locale.Blow) float32 {
	const rows = 4
	row := paint.At(r.X, r.Y, r.W, 30)
	end := r.Right()
	if len(blows) > rows {
		end = p.TextRight(row, muted(17).Of(b.tr.T("players.more", len(blows)-rows)))
	}
	shared := blows[0].Means
	if b.result.volley || slices.ContainsFunc(blows, func(o locale.Blow) bool { return o.Means != shared }) {
		shared = ""
	}
	p.Text(row.To(end), b.result.attackers, muted(17).Of("   "+shared))
	for _, blow := range blows[:min(rows, len(blows))] {
		row.Y += row.H
		start := p.TextRight(row, bold(22).In(theme.ToneColor(blow.Tone)).Of(blow.Verdict+"  "), bold(22).Of(b.outcome(blow)))
		title := []paint.Span{plain(21).Of("→ "), b.byIndex[blow.Target].name(21).Of(blow.Targets)}
		if b.result.volley || blow.Means != shared {
			title = append(title, muted(15).Of("   "+blow.Means))
		}
		p.Text(row.To(start-8), title...)
	}
	return row.Bottom() - r.Y
}
