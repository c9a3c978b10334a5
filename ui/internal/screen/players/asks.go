package players

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/story"
	"riposte/engine/typed"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

func (b *board) drawAsk(p *paint.Painter, r paint.Rect, ask story.Ask) {
	if len(ask.Options) > 1 {
		b.drawChoice(p, r, ask)
		return
	}
	const die = 46
	req := ask.Options[0].Roll
	p.Box(r, paint.Tint(theme.Brass, 10))
	if r.W > 300 {
		p.Die(r.X+16, r.Y+(r.H-die)/2, die, paint.Die{Sides: req.NextSides(nil)})
		r = r.From(r.X + die + 18)
	}
	r = r.Inset(14, (r.H-66)/2)
	b.drawCaption(p, paint.At(r.X, r.Y, r.W, 28), b.tr.T("join.owner", b.byIndex[ask.Who].Name, b.tr.RollName(req.Ask)), ask)
	p.Text(paint.At(r.X, r.Y+28, r.W, 36), fitted(p, bold(27).Of(b.instruction(req, false)), r.W, 13))
}

// drawCaption says whom an ask is for and, at the right, what they are up against.
func (b *board) drawCaption(p *paint.Painter, r paint.Rect, caption string, ask story.Ask) {
	r = r.To(p.TextRight(r, fitted(p, bold(22).In(theme.Danger).Of(b.tr.Values(ask.Against)), r.W*0.55, 12)) - 8)
	p.Text(r, fitted(p, bold(20).In(theme.PC).Of(caption), r.W, 13))
}

// drawChoice sets a defender's options side by side, each over what it would have them roll.
func (b *board) drawChoice(p *paint.Painter, r paint.Rect, ask story.Ask) {
	p.Box(r, paint.Tint(theme.Brass, 10))
	r = r.Inset(12, 6)
	b.drawCaption(p, paint.At(r.X, r.Y, r.W, 30), b.tr.T("players.chooses", b.byIndex[ask.Who].Name), ask)
	width := (r.W + 6) / float32(len(ask.Options))
	for i, o := range ask.Options {
		card := paint.At(r.X+float32(i)*width, r.Y+33, width-6, r.H-35)
		p.Box(card, paint.Look{Fill: theme.Panel, Radius: 8})
		p.TextCentred(paint.At(card.X, card.Y+3, card.W, 31), fitted(p, bold(23).Of(o.Name), card.W-8, 11))
		p.TextCentred(paint.At(card.X, card.Y+33, card.W, 24), fitted(p, plain(17).Of(b.cost(o)), card.W-8, 11))
	}
}

// cost is the roll that an option takes, in few words.
func (b *board) cost(o story.Option) string {
	switch {
	case o.Roll.Kind == "":
		return ""
	case o.Roll.Under():
		return b.times(b.tr.T("roll."+o.Roll.Why), o.Roll)
	}
	return b.instruction(o.Roll, true)
}

// drawAskList asks many at once, as for initiative. A roll is named in its row unless all are alike.
func (b *board) drawAskList(p *paint.Painter, r paint.Rect) {
	const title, mostRows = 44, 6
	name := b.tr.RollName(b.asks[0].Options[0].Roll.Ask)
	alike := !slices.ContainsFunc(b.asks, func(a story.Ask) bool { return len(a.Options) > 1 || b.tr.RollName(a.Options[0].Roll.Ask) != name })
	heading := bold(32).Of(b.tr.T("players.rolls"))
	if alike {
		heading.Text = typed.Capital(name)
	} else if b.actors != nil && len(b.targets) > 0 {
		heading = b.attackers(32).Of(b.attackers(32).Text + " → " + b.tr.T("players.targets", len(b.targets)))
	}
	p.TextCentred(paint.At(r.X, r.Y, r.W, title), fitted(p, heading, r.W, 18))
	columns := (len(b.asks) + mostRows - 1) / mostRows
	rows := (len(b.asks) + columns - 1) / columns
	width, height := r.W/float32(columns), min(46, (r.H-title)/float32(rows))
	for i, ask := range b.asks {
		row := paint.At(r.X+float32(i/rows)*width, r.Y+title+float32(i%rows)*height, width, height).Inset(10, 0)
		name, against := b.byIndex[ask.Who].name(22), bold(17).In(theme.Danger).Of("  "+b.tr.Values(ask.Against))
		what := plain(20).Of(b.wanted(ask, alike, columns > 1))
		if len(ask.Against) > 0 && height >= 44 { // The values go beside the name, and the options under both.
			p.Text(paint.At(row.X, row.Y, row.W, 24), name.Sized(19).Of(name.Text), against)
			p.Text(paint.At(row.X, row.Y+23, row.W, 21), fitted(p, what.Sized(17).Of(what.Text), row.W, 11))
			continue
		}
		row = row.To(p.TextRight(row, fitted(p, what, row.W*0.66, 11)) - 8)
		p.Text(row, fitted(p, name, row.W, 14), against.Sized(13).Of(against.Text))
	}
}

// wanted words an ask in one line.
func (b *board) wanted(ask story.Ask, named, short bool) string {
	if req := ask.Options[0].Roll; len(ask.Options) == 1 && named {
		return b.instruction(req, short)
	} else if len(ask.Options) == 1 {
		return b.tr.T("join.label", b.tr.RollName(req.Ask), b.instruction(req, true))
	}
	options := make([]string, len(ask.Options))
	for i, o := range ask.Options {
		if options[i] = o.Name; o.Roll.Kind != "" {
			options[i] += b.tr.T("join.aside", b.cost(o))
		}
	}
	return strings.Join(options, " / ")
}

func (b *board) instruction(req dice.Request, short bool) string {
	text := b.tr.T("players.ask.total", locale.DiceOf(req))
	switch {
	case req.Mechanic != nil:
		text = b.tr.WhatToRoll(req)
	case req.Kind == dice.KindCheck && short:
		text = b.tr.T("players.ask.short", req.Target)
	case req.Kind == dice.KindCheck:
		text = b.tr.T("players.ask.check", req.Target)
	case req.Formula == nil:
		text = b.tr.T("players.ask.die", req.Sides)
	}
	return b.times(text, req)
}

func (b *board) times(text string, req dice.Request) string {
	if req.Times > 1 {
		return b.tr.T("players.times", text, req.Times)
	}
	return text
}
