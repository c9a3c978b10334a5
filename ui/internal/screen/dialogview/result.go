package dialogview

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// result draws the verdict that Enter would make so or else, more quietly, the latest one.
func (d *View) result(p *paint.Painter, r paint.Rect) (height float32) {
	switch {
	case d.page.Result != nil:
		// In a small window the title gives way to it.
		if height = d.verdict(p, r, d.page.Result); d.page.Attacker != nil || d.page.Question != nil {
			p.Reveal(r.Y, min(height, 90))
		}
	case d.latest != nil && r.H > d.either(64, 44):
		height = d.recall(p, r, d.latest)
	}
	return height
}

func (d *View) verdict(p *paint.Painter, r paint.Rect, result *table.Result) float32 {
	behind, look := p.Behind(), cardLook
	in := r.Inset(d.either(16, 10), d.either(7, 4))
	y := in.Y
	if len(result.Blows) == 0 {
		y += p.Paragraph(in, paint.Body.Sized(d.either(17, 14)).Of(result.Text), 6)
	} else {
		blow, line := result.Blows[0], paint.At(in.X, y, in.W, d.either(36, 26))
		look = paint.Tint(theme.ToneColor(blow.Tone), cardLook.Radius)
		end := p.Text(line, paint.Style{Size: d.either(30, 19), Color: theme.ToneColor(blow.Tone), Bold: true}.Of(blow.Verdict))
		line = line.From(end + d.either(16, 10))
		p.Text(line, p.Shrunk(line.W, paint.Body.Sized(d.either(19, 14)).Of(d.consequence(blow)))...)
		y += line.H
	}
	y += d.sums(p, paint.At(in.X, y, in.W, 0), result, d.brief(result))
	behind(paint.At(r.X, r.Y, r.W, y-r.Y+d.either(8, 3)), look)
	return y - r.Y + d.either(8, 3)
}

func (d *View) brief(result *table.Result) string {
	if len(result.Blows) == 1 && len(result.Blows[0].Notes) > 0 && result.Brief == "" {
		return d.Tr.JoinList(result.Blows[0].Notes)
	}
	return result.Brief
}

// consequence says who loses what.
func (d *View) consequence(blow locale.Blow) string {
	var parts []string
	if blow.AtCrowd {
		return d.Tr.T("join.label", blow.Targets, cmp.Or(d.outcome(blow), blow.Verdict))
	}
	if blow.Loss > 0 {
		key := "fight.loses"
		if blow.Left <= 0 && blow.Left+blow.Loss > 0 {
			key = "fight.loses.down"
		}
		parts = append(parts, d.Tr.T(key, d.Name(blow.Target), blow.Loss))
	}
	if blow.Gain > 0 {
		parts = append(parts, d.Tr.T("fight.gains", d.Name(blow.Target), blow.Gain))
	}
	if blow.Backlash > 0 {
		parts = append(parts, d.Tr.T("fight.loses", d.Name(blow.Actor), blow.Backlash))
	}
	if len(parts) == 0 && blow.Tone == fight.Harmless {
		return d.Tr.T("fight.unharmed", d.Name(blow.Target))
	}
	return strings.Join(parts, " · ")
}

// sums draws a line with the result's links, and under it the arithmetic if that is unfolded.
func (d *View) sums(p *paint.Painter, r paint.Rect, result *table.Result, brief string) (height float32) {
	if len(result.Links) == 0 && brief == "" {
		return 0
	}
	line := paint.At(r.X, r.Y, r.W, d.either(22, 18))
	room, text := line.To(d.Links(p, line, result.Links)-6), paint.Small.Sized(d.either(13, 12)).Of(brief)
	if p.Width(text) <= room.W {
		p.Text(room, text)
	}
	return line.H + d.workings(p, paint.At(r.X, line.Bottom(), r.W, 0), result)
}

func (d *View) workings(p *paint.Painter, r paint.Rect, result *table.Result) (height float32) {
	if len(result.Sums) > 0 && len(result.Blows) > 0 {
		height += p.Paragraph(r, paint.Body.Sized(13).Of(result.Text), longestText) + 2
	}
	for _, sum := range result.Sums {
		height += p.Paragraph(paint.At(r.X, r.Y+height, r.W, 0), paint.Small.Sized(13).Of(sum), 3)
	}
	return height
}

// So many blows are told even without room for them. The others are in the log.
const leastRecalled = 4

// recall draws the step before, for the GM to read out.
func (d *View) recall(p *paint.Painter, r paint.Rect, result *table.Result) float32 {
	behind, in := p.Behind(), r.Inset(d.either(14, 8), d.either(6, 2))
	y := in.Y
	head := paint.At(in.X, y, in.W, d.either(22, 16))
	right := d.Links(p, head, result.Links)
	x := p.Text(head.To(right), paint.Small.Of(d.Tr.T("fight.latest"))) + 12
	for _, dice := range result.Dice {
		x = p.Dice(head.From(x).To(min(right, x+in.W/3)).Inset(0, 1), facesOf(dice)) + 12
	}
	y += head.H
	if len(result.Blows) == 0 {
		y += p.Paragraph(paint.At(in.X, y, in.W, 0), paint.Body.Of(result.Text), int(d.either(2, 1)))
	}
	fit := max(leastRecalled, int((r.Bottom()-y-24)/d.either(28, 20)))
	for _, blow := range result.Blows[:min(len(result.Blows), fit)] {
		line := paint.At(in.X, y, in.W, d.either(28, 20))
		d.blow(p, line, blow)
		y += line.H
	}
	y += d.workings(p, paint.At(in.X, y, in.W, 0), result) + d.either(6, 2)
	behind(paint.At(r.X, r.Y, r.W, y-r.Y), paint.Look{Border: theme.Line, Radius: cardLook.Radius})
	return y - r.Y
}

func (d *View) outcome(blow locale.Blow) string {
	switch {
	case blow.AtCrowd && blow.Loss > 0:
		return d.Tr.T("players.each", d.Tr.T("players.loss", blow.Loss))
	case blow.AtCrowd && blow.Gain > 0:
		return d.Tr.T("players.each", d.Tr.T("players.gain", blow.Gain))
	case blow.Loss == 0 && blow.Gain > 0:
		return d.Tr.T("fight.gained", blow.Gain, blow.Left)
	case blow.Loss == 0:
		return d.Tr.JoinList(blow.Notes)
	case blow.Left <= 0:
		return d.Tr.T("fight.lost.down", blow.Loss)
	}
	return d.Tr.T("fight.lost", blow.Loss, blow.Left)
}

// blow tells one in a line.
func (d *View) blow(p *paint.Painter, line paint.Rect, blow locale.Blow) {
	text := paint.Body.Sized(d.either(15, 13))
	end := p.Text(line, paint.Strong.Sized(d.either(19, 14)).In(theme.ToneColor(blow.Tone)).Of(blow.Verdict))
	spans := []paint.Span{d.Named(text, blow.Target).Of(blow.Targets), text.Of("   " + d.outcome(blow))}
	var told []string
	if blow.Loss > 0 {
		told = blow.Notes
	}
	if blow.Of != nil && !blow.AtCrowd { // A volley's blows are counted, in place of who struck them.
		told = append([]string{blow.Means}, told...)
	} else if blow.Actor != blow.Target && d.State().Has(blow.Actor) {
		spans = append([]paint.Span{d.Named(text, blow.Actor), text.In(theme.Muted).Of(" → ")}, spans...)
	}
	told = slices.DeleteFunc(slices.Clone(told), func(note string) bool { return strings.EqualFold(note, blow.Verdict) })
	if blow.Backlash > 0 && blow.Of == nil {
		told = append(told, d.Tr.T("fight.loses", d.Name(blow.Actor), blow.Backlash))
	}
	p.Text(line.From(end+12), append(spans, text.In(theme.Muted).Of("   "+d.Tr.JoinList(told)))...)
}
