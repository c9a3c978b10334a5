package lineup

import (
	"slices"

	"riposte/ui/internal/fight/kit"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// row draws one combatant. Base is its height without the marks.
func (l *List) row(p *paint.Painter, r paint.Rect, base float32, of row) {
	who, c := of.who, &l.state.Combatants[of.who]
	acts, targeted, place := slices.Contains(l.page.Acting, who), slices.Contains(l.page.Targets, who), l.lineup.Places[who]
	own := r
	if l.page.Timeline != nil {
		own.W = columnsOf(p.W).name
	}
	name, status := paint.Body, paint.Small.Of(place.Note)
	switch {
	case acts:
		p.Box(r.Inset(0, 1), kit.Chosen)
		name, status = paint.Strong, paint.Small.In(theme.Accent).Of(l.Tr.T("fight.mark.acts"))
		if l.page.Attacker == nil {
			status.Text = ""
		}
	case targeted:
		p.Box(own.Inset(0, 1), paint.Look{Border: theme.Danger, Radius: kit.Radius})
		status = paint.Small.In(theme.Danger).Of(l.Tr.T("fight.mark.target"))
	case who == l.lineup.Then:
		status = paint.Small.In(theme.Text).Of(l.Tr.T("fight.mark.next"))
	case place.Spent:
		status = paint.Small.In(theme.Accent).Of("✓")
	}
	if l.page.Timeline != nil && !targeted {
		status = paint.Span{}
		if len(of.marks) > 0 {
			status = paint.Small.In(of.marks[0].Color).Of(of.marks[0].Text)
		}
	}
	p.Faded = place.Spent && !acts && !targeted
	token := min(32, base-8)
	l.Token(p, r.X+7, r.Y+(base-token)/2, token, who)
	line := paint.At(r.X+token+16, r.Y+base/2-17, own.W-token-24, 19)
	if rest := line.From(p.Text(line, name.Of(c.Name)) + 8); p.Width(status) <= rest.W || status.Text != place.Note {
		p.TextRight(rest, status)
	}
	line.Y, line.H = line.Y+18, 15
	p.TextRight(line, l.HP(12, who, 0)...)
	p.Bar(line.To(line.Right()-l.figuresWidth(p)).Inset(0, 4), c.HP, c.MaxHP, 0)
	if l.page.Timeline == nil {
		kit.Pills(p, paint.At(line.X, r.Y+base/2+17, line.W, 0), of.marks, 1)
	}
	p.Faded = false
	l.Combatant(p, own.Inset(0, 1), "row", who, func() { l.click(who) })
	if l.page.Timeline != nil {
		l.lane(p, r, who)
	}
}

// figuresWidth is the same for every row, so that all bars have one length.
func (l *List) figuresWidth(p *paint.Painter) float32 {
	return p.Width(l.HP(12, l.hardiest, 0)[1])*2 + 2
}
