package players

import (
	"slices"
	"strconv"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/ui/internal/fight/gist"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/systems"
	"riposte/ui/internal/theme"
)

const (
	mostLines = 12
	// A long fight must not make every step slower.
	mostSearched = 300
)

// result is the last thing that came of something: blows, or else a sentence.
type result struct {
	// blows has one for each target, and attackers names who struck them.
	blows     []gist.Blow
	attackers string
	volley    bool
	text      string
	rolls     []dice.Roll
}

// recall finds the last result and the last lines of the log.
func (b *board) recall(s *engine.State, log []engine.Entry, names locale.Names) {
	log = log[max(0, len(log)-mostSearched):]
	for _, e := range slices.Backward(s.PublicLog(log)) {
		if len(b.lines) < mostLines {
			b.lines = slices.Concat(b.tr.Lines(e, names), b.lines)
		}
	}
	system := systems.For(s.Ruleset)
	for _, e := range slices.Backward(log) {
		public, shown := s.Public(e)
		if !shown {
			continue
		}
		r := result{blows: system.Blows(b.tr, public, names), rolls: s.PublicDice(e)}
		if len(r.blows) > 0 || isResult(public, r.rolls) {
			r.text = b.tr.Lines(public, names)[0].Text
			r.gather(b.tr, names)
			b.result = r
			return
		}
	}
}

// gather adds up the blows on each target.
func (r *result) gather(tr *locale.Printer, names locale.Names) {
	if len(r.blows) == 0 {
		return
	}
	r.attackers, r.volley = gist.Attackers(tr, r.blows, names), gist.IsVolley(r.blows)
	salvos := gist.Salvos(tr, r.blows, names)
	r.blows = nil
	for _, salvo := range salvos {
		r.blows = append(r.blows, salvo.Blow)
	}
}

// attackers is the name of whoever struck the last result's blows.
func (b *board) attackers() paint.Span {
	return b.byIndex[b.result.blows[0].Actor].name(21).Of(b.result.attackers)
}

// isResult reports whether an entry with no blow is worth the large type.
func isResult(e engine.Entry, rolls []dice.Roll) bool {
	switch e.Events[0].Kind {
	case engine.TurnEvent.Key, "condition.harms.vague", "condition.heals.vague":
		return false
	case "note", "rolled", engine.UnseenEvent.Key + ".vague":
		return true
	}
	return len(e.HP) > 0 || len(rolls) > 0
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
		color = blows[0].Tone.Color()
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

func (b *board) drawBlow(p *paint.Painter, r paint.Rect, blow gist.Blow) float32 {
	actor, target := b.byIndex[blow.Actor], b.byIndex[blow.Target]
	title := []paint.Span{b.attackers()}
	if target != actor {
		title = append(title, plain(21).Of(" → "), target.name(21))
	}
	p.Text(paint.At(r.X, r.Y, r.W, 30), append(title, muted(17).Of("   "+blow.Means))...)
	line := paint.At(r.X, r.Y+30, r.W, 62)
	end := p.TextRight(line, bold(38).Of(b.outcome(blow)))
	line = line.To(end - 12)
	p.Text(line, fitted(p, bold(50).In(blow.Tone.Color()).Of(blow.Verdict), line.W, 22))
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
func (b *board) outcome(blow gist.Blow) string {
	switch {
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
func (b *board) drawBlows(p *paint.Painter, r paint.Rect, blows []gist.Blow) float32 {
	const rows = 4
	row := paint.At(r.X, r.Y, r.W, 30)
	end := r.Right()
	if len(blows) > rows {
		end = p.TextRight(row, muted(17).Of(b.tr.T("players.targets", len(blows))))
	}
	shared := blows[0].Means
	if b.result.volley {
		shared = ""
	}
	p.Text(row.To(end), b.attackers(), muted(17).Of("   "+shared))
	for _, blow := range blows[:min(rows, len(blows))] {
		row.Y += row.H
		start := p.TextRight(row, bold(22).In(blow.Tone.Color()).Of(blow.Verdict+"  "), bold(22).Of(b.outcome(blow)))
		title := []paint.Span{plain(21).Of("→ "), b.byIndex[blow.Target].name(21)}
		if b.result.volley {
			title = append(title, muted(15).Of("   "+blow.Means))
		}
		p.Text(row.To(start-8), title...)
	}
	return row.Bottom() - r.Y
}

// drawRolls draws the players' own dice side by side, each roll under its name.
func (b *board) drawRolls(p *paint.Painter, r paint.Rect) float32 {
	const most, label, side = 4, 24, 42
	rolls := slices.DeleteFunc(slices.Clone(b.result.rolls), func(roll dice.Roll) bool { return len(roll.Faces) == 0 && roll.Sides > 0 })
	rolls = rolls[:min(most, len(rolls))]
	if len(rolls) == 0 {
		return 0
	}
	width := r.W / float32(len(rolls))
	for i, roll := range rolls {
		x := r.X + float32(i)*width
		what := b.tr.T("roll." + roll.Why)
		if i == 0 || roll.Who != rolls[i-1].Who {
			what = b.tr.T("join.owner", b.byIndex[roll.Who].Name, what)
		}
		p.Text(paint.At(x, r.Y, width-8, label), fitted(p, muted(15).Of(what), width-8, 12))
		// A check comes to its achievement, and several dice to their total.
		var value paint.Span
		if roll.Sides == 0 {
			value = bold(28).Of(" → " + strconv.Itoa(roll.Value))
		}
		row := paint.At(x+3, r.Y+label+3, width-12, side)
		end := p.Dice(row.To(row.Right()-p.Width(value)), gist.Dice(roll))
		p.Text(row.From(end-6), value)
	}
	return label + side + 8
}
