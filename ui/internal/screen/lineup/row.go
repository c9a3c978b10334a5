package lineup

import (
	"slices"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/theme"
)

// row is a combatant in the list, or a folded group under its first member.
type row struct {
	who     int
	members []int
	marks   []drawing.Mark
}

// among returns the first of some combatants that the row stands for.
func (r row) among(some []int) (who int, found bool) {
	i := slices.IndexFunc(some, func(who int) bool { return who == r.who || slices.Contains(r.members, who) })
	if i < 0 {
		return 0, false
	}
	return some[i], true
}

// pillLines is how many lines the row's marks get.
func (l *List) pillLines(r row) int {
	if l.page.Timeline != nil {
		return 0
	}
	if l.state.Combatants[r.who].Down {
		return min(4, len(r.marks)) // The counts of the dying are never folded away.
	}
	return min(2, (len(r.marks)+1)/2)
}

// row draws one. Base is its height without the marks.
func (l *List) row(p *paint.Painter, r paint.Rect, base float32, of row) {
	who, c := of.who, &l.state.Combatants[of.who]
	own := r
	if l.page.Timeline != nil {
		own.W = columnsOf(p.W).name
	}
	name, status, faded := l.markRow(p, r, own, of)
	if of.members != nil {
		l.groupSpot(p, own.Inset(0, 1), of)
	} else {
		l.Combatant(p, own.Inset(0, 1), "row", who, func() { l.click(who) })
	}
	p.Faded = faded
	token := min(32, base-8)
	l.Token(p, r.X+7, r.Y+(base-token)/2, token, who)
	line := paint.At(r.X+token+16, r.Y+base/2-17, own.W-token-24, 19)
	rest := line.From(p.Text(line, name) + 8)
	// Of a word that is cut, too little may be left to read. The row's frame still marks it.
	place := l.lineup.Places[who]
	legible := rest.W >= 48 && status.Text != place.Note
	if status.Text == place.Note && p.Width(status) > rest.W {
		status.Text = place.Brief
	}
	if group := l.Group(who); of.members == nil && group != nil && group[0] == who {
		l.folder(p, rest, of)
	} else if legible || p.Width(status) <= rest.W {
		p.TextRight(rest, status)
	}
	line.Y, line.H = line.Y+18, 15
	bar := line.To(line.Right() - l.figuresWidth(p))
	if of.members != nil {
		l.members(p, bar, of.members)
		l.folder(p, line.From(bar.Right()), of)
	} else {
		p.TextRight(line, l.HP(12, who, 0)...)
		p.Bar(bar.Inset(0, 4), c.HP, c.MaxHP, 0)
	}
	l.Pills(p, paint.At(line.X, r.Y+base/2+17, line.W, 0), who, of.marks, l.pillLines(of))
	p.Faded = false
	if l.page.Timeline != nil {
		l.lane(p, r, who)
	}
}

// markRow frames a row that acts or is aimed at, and returns its name and the word beside that.
func (l *List) markRow(p *paint.Painter, whole, own paint.Rect, of row) (name, status paint.Span, faded bool) {
	_, acts := of.among(l.page.Acting)
	target, targeted := of.among(l.page.Targets)
	_, next := of.among([]int{l.lineup.Then})
	last := of.who
	name = paint.Body.Of(l.Name(of.who))
	if of.members != nil {
		name.Text, last = l.GroupName(of.who, len(of.members)), of.members[len(of.members)-1]
	}
	status = paint.Small.Of(l.lineup.Places[last].Note)
	switch {
	case acts:
		p.Box(whole.Inset(0, 1), drawing.Chosen)
		name.Bold, status = true, paint.Small.In(theme.Accent).Of(l.Tr.T("fight.mark.acts"))
		if l.page.Attacker == nil {
			status.Text = ""
		}
	case targeted:
		p.Box(own.Inset(0, 1), paint.Look{Border: theme.Danger, Radius: drawing.Radius})
		status = paint.Small.In(theme.Danger).Of(l.Tr.T("fight.mark.target"))
		if of.members != nil && len(l.page.Targets) == 1 {
			status.Text = "→ " + l.Name(target)
		}
		return name, status, false
	case next:
		status = paint.Small.In(theme.Text).Of(l.Tr.T("fight.mark.next"))
	case l.lineup.Places[last].Spent:
		status, faded = paint.Small.In(theme.Accent).Of("✓"), true
	}
	if l.page.Timeline != nil {
		status = paint.Span{}
		if len(of.marks) > 0 {
			status = paint.Small.In(drawing.Color(of.marks[0].Color)).Of(of.marks[0].Text)
		}
	}
	return name, status, faded
}

// figuresWidth is the same for every row, so that all bars have one length.
func (l *List) figuresWidth(p *paint.Painter) float32 {
	return max(50, p.Width(l.HP(12, l.hardiest, 0)[1])*2+2)
}
