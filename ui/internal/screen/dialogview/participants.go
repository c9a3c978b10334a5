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
	page, gap := &d.page, d.either(8, 5)
	switch {
	case page.Timeline != nil: // One who chooses has no card, and must know what they can spend.
		who := page.Acting[0]
		stock := slices.DeleteFunc(d.Marks(who, true), func(m drawing.Mark) bool { return m.Resource == "" })
		height := d.Pills(p, paint.At(r.X, r.Y-4, r.W-70, 0), who, stock)
		if page.Choices.Rare != nil { // Their last line is shared with its link.
			height -= drawing.PillLine
		}
		return height
	case page.Attacker == nil:
		return d.seats(p, r)
	case len(page.Participants) > 1 || page.Grid:
		behind := p.Behind()
		r.H = d.seat(p, paint.At(r.X, r.Y, r.W, d.either(42, 34)), *page.Attacker)
		behind(r, cardLook)
		return r.H + 4 + d.seats(p, paint.At(r.X, r.Bottom()+4, r.W, 0))
	}
	both := append([]table.Participant{*page.Attacker}, page.Participants...)
	half, marks := paint.At(r.X, r.Y, (r.W-gap)/2, 0), make([][]drawing.Mark, len(both))
	for i, participant := range both {
		// A defender spends nothing.
		if marks[i] = d.States(participant.Who); i == 0 {
			marks[i] = d.Marks(participant.Who, !d.low)
		}
		half.H = max(half.H, drawing.PillsHeight(p, half.W-2*cardInset, marks[i]))
	}
	switch {
	case d.low:
		half.H += 32
	case d.showsGear(p):
		half.H += 2*gearLine + cardHead + 42
	default:
		half.H += cardHead + d.either(38, 28)
	}
	for i, participant := range both {
		d.card(p, half, participant, marks[i])
		half.X += half.W + gap
	}
	return half.H
}

const cardInset, cardHead, gearLine = 9, 44, 17

// showsGear reports whether the cards have room for what their bearers hold, with the verdict still in sight.
func (d *View) showsGear(p *paint.Painter) bool { return p.Units(d.Canvas.Size().Height) > 560 }

func (d *View) card(p *paint.Painter, r paint.Rect, participant table.Participant, marks []drawing.Mark) {
	who, in := participant.Who, r.Inset(cardInset, d.either(6, 3))
	p.Box(r, cardLook)
	d.Combatant(p, r, "card", who, func() { d.Read(who) })
	rolled, caption := paint.At(in.X, in.Bottom()-d.either(32, 26), in.W, d.either(32, 26)), participant.Caption
	if d.low {
		d.Token(p, in.X-3, in.Y+1, 24, who)
		d.Pills(p, paint.At(in.X, in.Y+28, in.W, 0), who, marks)
		rolled = paint.At(in.X+26, in.Y, in.W-26, 26)
	} else {
		d.cardTop(p, in, participant, marks)
	}
	if caption == "" && !d.showsGear(p) {
		caption = participant.Gear
	}
	rest, text := d.rolled(p, rolled, participant), paint.Small.Sized(d.either(12, 11)).Of(caption)
	if lines := len(p.Lines(text, rest.W, 3)); lines <= 2 && rest.W > 60 || rest.X == rolled.X {
		rest.Y += (rest.H - text.Leading()*float32(min(lines, 2))) / 2
		p.Paragraph(rest, text, 2)
	}
}

func (d *View) cardTop(p *paint.Painter, in paint.Rect, participant table.Participant, marks []drawing.Mark) {
	const token = 32
	who, c := participant.Who, &d.State().Combatants[participant.Who]
	d.Token(p, in.X, in.Y, token, who)
	line := paint.At(in.X, in.Y-2, in.W, 20).From(in.X + token + 8)
	p.Text(line, d.Named(paint.Strong.Sized(d.either(16, 14)), who))
	line.Y, line.H = line.Bottom(), 16
	right := p.TextRight(line, d.HP(d.either(13, 12), who, participant.Loss)...)
	p.Bar(line.To(min(right-8, line.Right()-58)).Inset(0, 4.5), c.HP, c.MaxHP, participant.Loss)
	y := in.Y + token + 5
	if y += d.Pills(p, paint.At(in.X, y, in.W, 0), who, marks); d.showsGear(p) {
		p.Text(paint.At(in.X, y, in.W, gearLine), paint.Small.Of(participant.Gear))
		if c.Entries == nil { // A stat block stands at the side.
			p.Text(paint.At(in.X, y+gearLine, in.W, gearLine), paint.Small.In(theme.Text).Of(strings.TrimSpace(c.Notes)))
		}
	}
}

func facesOf(rolls []dice.Roll) (all []paint.Die) {
	for _, roll := range rolls {
		all = append(all, paint.DiceOf(roll)...)
	}
	return all
}

// rolled draws a participant's dice and, at the right, what they come to. It returns the room between.
func (d *View) rolled(p *paint.Painter, r paint.Rect, participant table.Participant) paint.Rect {
	right := p.TextRight(r, paint.Style{Size: r.H * 0.98, Bold: true}.Of(participant.Value))
	right = p.TextRight(paint.At(r.X, r.Y+r.H*0.16, right-r.X-7, r.H), paint.Small.Of(participant.Aside))
	return r.From(p.Dice(r.To(right-4).Inset(0, r.H*0.06), facesOf(participant.Dice))).To(right - 4)
}

// seats draws a row for each participant: those around the current one, if not all fit.
func (d *View) seats(p *paint.Painter, r paint.Rect) (height float32) {
	all, step := d.page.Participants, d.either(42, 32)
	room := p.H - r.Y - 16
	if len(d.page.Choices.Cards) > 0 {
		room -= d.either(120, 70)
	}
	most := max(2, int(room/step))
	if len(all) == most+1 { // A count of the rest would take nearly its room.
		most++
	}
	current := slices.IndexFunc(all, func(participant table.Participant) bool { return participant.Current })
	first := max(0, min(current-most/2, len(all)-most))
	shown := all[first:min(first+most, len(all))]
	for _, participant := range shown {
		row, behind, look := paint.At(r.X, r.Y+height, r.W, step-2), p.Behind(), paint.Look{}
		if row.H = d.seat(p, row, participant); participant.Current {
			look = drawing.Chosen
			p.Reveal(row.Y, row.H)
		}
		behind(row, look)
		height += row.H + 2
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

// seat draws a row, and under it the states that its line has no room for. It returns the height of both.
func (d *View) seat(p *paint.Painter, r paint.Rect, participant table.Participant) (height float32) {
	who, c, in := participant.Who, &d.State().Combatants[participant.Who], r.Inset(8, 3)
	token := min(in.H, 32)
	face, states := d.TokenOf(who), d.States(who)
	if participant.Group != nil {
		face, states = face.OfKind(), nil
	}
	p.Token(in.X, in.Y+(in.H-token)/2, token, face)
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
	p.Text(paint.At(name.X, name.Y-2, name.W-28, name.H*0.66), p.Shrunk(name.W-28, title)...)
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
		if len(states) == 1 && p.PillWidth(states[0].Text) < rest.Right()-end-8 {
			d.Pills(p, paint.At(end+8, rest.Y+(rest.H-paint.PillHeight)/2, rest.Right()-end-8, 0), who, states)
			states = nil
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
	r.H += d.Pills(p, paint.At(name.X, r.Bottom()-2, in.Right()-name.X, 0), who, states)
	d.Combatant(p, r, "card", who, tap)
	if participant.Select != nil {
		d.AimKey(p, paint.At(name.X, name.Y-2, name.W-8, name.H*0.66), &d.page, who)
	}
	return r.H
}
