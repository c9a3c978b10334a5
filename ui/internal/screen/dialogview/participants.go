package dialogview

import (
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

var cardLook = paint.Look{Fill: theme.Inset, Radius: 10}

// participants draws the attacker facing the defender, or above a row for each of several.
func (d *View) participants(p *paint.Painter, r paint.Rect) float32 {
	page, gap := &d.page, d.either(14, 6)
	if page.Attacker == nil {
		return d.seats(p, r)
	}
	if len(page.Participants) > 1 || page.Grid {
		r.H = d.either(46, 34)
		p.Box(r, cardLook)
		d.seat(p, r, *page.Attacker)
		return r.H + 4 + d.seats(p, paint.At(r.X, r.Bottom()+4, r.W, 0))
	}
	if !d.tight && p.H < 600 { // The cards give way first, to keep the verdict in sight.
		d.tight = true
		defer func() { d.tight = false }()
	}
	half := paint.At(r.X, r.Y, (r.W-gap)/2, d.either(194, 80))
	d.card(p, half, *page.Attacker)
	if len(page.Participants) == 1 {
		half.X += half.W + gap
		d.card(p, half, page.Participants[0])
	}
	return half.H
}

func (d *View) card(p *paint.Painter, r paint.Rect, participant table.Participant) {
	who, c := participant.Who, &d.State().Combatants[participant.Who]
	p.Box(r, cardLook)
	d.Combatant(p, r, "card", who, func() { d.Read(who) })
	in, token := r.Inset(d.either(14, 8), d.either(12, 6)), d.either(56, 32)
	d.Token(p, in.X, in.Y, token, who)
	line := paint.At(in.X, in.Y-2, in.W, d.either(24, 20)).From(in.X + token + d.either(12, 8))
	p.Text(line, d.Named(paint.Strong.Sized(d.either(18, 14)), who))
	line.Y, line.H = line.Bottom(), d.either(18, 16)
	right := p.TextRight(line, d.HP(d.either(14, 12), who, participant.Loss)...)
	p.Bar(line.To(min(right-8, line.Right()-d.either(62, 52))).Inset(0, d.either(4.5, 5)), c.HP, c.MaxHP, participant.Loss)
	rolled := paint.At(in.X, in.Bottom()-d.either(42, 28), in.W, d.either(42, 28))
	caption := paint.Small.Sized(d.either(13, 12)).Of(participant.Caption)
	if !d.tight {
		d.Pills(p, paint.At(line.X, line.Bottom()+2, line.W, 0), who, d.Marks(who), 1)
		text := paint.Small
		p.Text(paint.At(in.X, in.Y+token+5, in.W, 18), text.Of(participant.Gear))
		if c.Entries == nil { // A stat block stands at the side.
			p.Text(paint.At(in.X, in.Y+token+23, in.W, 18), text.In(theme.Text).Of(strings.TrimSpace(c.Notes)))
		}
		p.Box(paint.At(in.X, rolled.Y-23, in.W, 1), paint.Look{Fill: theme.Line})
		p.Text(paint.At(in.X, rolled.Y-21, in.W, 18), caption)
	} else if len(participant.Dice) == 0 && participant.Value == "" {
		p.Text(rolled, caption)
	}
	var awaited []paint.Die
	if q := d.page.Question; q != nil && q.Request.Who == who && !participant.Whole && !q.Full && !d.tight {
		awaited = []paint.Die{{Sides: q.Sides}}
	}
	d.rolled(p, rolled, participant, awaited...)
}

func facesOf(rolls []dice.Roll) (all []paint.Die) {
	for _, roll := range rolls {
		all = append(all, paint.DiceOf(roll)...)
	}
	return all
}

// rolled draws a participant's dice and, at the right, what they come to.
func (d *View) rolled(p *paint.Painter, r paint.Rect, participant table.Participant, awaited ...paint.Die) {
	right := p.TextRight(r, paint.Style{Size: r.H * 0.98, Bold: true}.Of(participant.Value))
	right = p.TextRight(paint.At(r.X, r.Y+r.H*0.16, right-r.X-7, r.H), paint.Small.Of(participant.Aside))
	p.Dice(r.To(right-4).Inset(1, r.H*0.06), append(facesOf(participant.Dice), awaited...))
}

// seats draws a row for each participant: those around the current one, if not all fit.
func (d *View) seats(p *paint.Painter, r paint.Rect) (height float32) {
	all, step := d.page.Participants, d.either(42, 32)
	most := max(2, int((p.H-d.either(400, 235))/step))
	if d.page.Attacker == nil {
		most = max(2, int((p.H-d.either(300, 150))/step))
	}
	current := slices.IndexFunc(all, func(participant table.Participant) bool { return participant.Current })
	first := max(0, min(current-most/2, len(all)-most))
	shown := all[first:min(first+most, len(all))]
	for _, participant := range shown {
		row := paint.At(r.X, r.Y+height, r.W, step-2)
		if participant.Current {
			p.Box(row, drawing.Chosen)
		}
		d.seat(p, row, participant)
		height += step
	}
	if len(shown) < len(all) {
		rest := d.Tr.T("fight.rows", first+1, first+len(shown), len(all))
		if current < 0 {
			rest = d.Tr.T("fight.rows.more", len(all)-len(shown))
		}
		p.TextCentred(paint.At(r.X, r.Y+height, r.W, 16), paint.Small.Of(rest))
		height += 16
	}
	return height
}

func (d *View) seat(p *paint.Painter, r paint.Rect, participant table.Participant) {
	who, c, in := participant.Who, &d.State().Combatants[participant.Who], r.Inset(8, 3)
	token := min(in.H, 32)
	d.Token(p, in.X, in.Y+(in.H-token)/2, token, who)
	name := in.From(in.X + token + 8).To(in.X + in.W*0.4)
	title := d.Named(paint.Strong, who)
	bar := paint.At(name.X, name.Bottom()-13, name.W-8, 12)
	if participant.Group != nil {
		title.Text = d.GroupName(who, len(participant.Group))
		d.GroupBar(p, bar.Inset(0, 3.5), participant.Group)
	} else {
		p.TextRight(bar, d.HP(11, who, participant.Loss)...)
		p.Bar(bar.To(bar.Right()-54).Inset(0, 3.5), c.HP, c.MaxHP, participant.Loss)
	}
	p.Text(paint.At(name.X, name.Y-2, name.W, name.H*0.66), title)
	rest := in.From(name.Right() + 4)
	if participant.Verdict != "" || d.page.Attacker != nil && participant.Select != nil {
		verdict := paint.Strong.In(theme.ToneColor(participant.Tone)).Of(participant.Verdict)
		room := max(d.either(96, 72), min(p.Width(verdict)+8, rest.W-48))
		for verdict.Size > 11 && p.Width(verdict)+8 > room {
			verdict.Size--
		}
		rest.W -= room
		p.TextRight(in.From(rest.Right()+4), verdict)
	}
	if len(participant.Dice) == 0 && participant.Value == "" {
		end := p.Text(rest, paint.Small.Sized(13).Of(participant.Caption))
		if participant.Group == nil {
			d.Pills(p, paint.At(end+8, rest.Y+(rest.H-paint.PillHeight)/2, rest.Right()-end-8, 0), who, d.States(who), 1)
		}
	}
	if n := len(facesOf(participant.Dice)); n > 0 && participant.Value == "" {
		if caption, room := paint.Small.Sized(13).Of(participant.Against), rest.From(rest.X+float32(n)*32); p.Width(caption) < room.W {
			p.Text(room, caption)
		}
	}
	d.rolled(p, rest.Inset(0, max(0, rest.H-28)/2), participant)
	tap := participant.Select
	if tap == nil {
		tap = func() { d.Read(who) }
	}
	d.Combatant(p, r, "card", who, tap)
}
