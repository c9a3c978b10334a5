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
	// pills is the height that the marks take.
	pills float32
}

// among returns the first of some combatants that the row stands for.
func (r row) among(some []int) (who int, found bool) {
	i := slices.IndexFunc(some, func(who int) bool { return who == r.who || slices.Contains(r.members, who) })
	if i < 0 {
		return 0, false
	}
	return some[i], true
}

// row draws one. Base is its height without the marks.
func (l *List) row(p *paint.Painter, r paint.Rect, base float32, of row) {
	who, c := of.who, &l.state.Combatants[of.who]
	own := r
	if l.Timeline() != nil {
		own.W = l.nameWidth(p.W)
	}
	name, status, faded := l.markRow(p, r, of)
	if l.Timeline() != nil {
		l.lane(p, paint.At(r.X, r.Y, r.W, base), who)
	}
	if of.members != nil {
		l.groupSpot(p, own.Inset(0, 1), of)
	} else {
		l.Combatant(p, own.Inset(0, 1), "row", who, func() { l.click(who) })
	}
	p.Faded = faded
	token, face := min(32, base-8), l.TokenOf(who)
	if of.members != nil {
		face = face.OfKind()
	}
	p.Token(r.X+7, r.Y+(base-token)/2, token, face)
	line := paint.At(r.X+token+15, r.Y+base/2-17, own.W-token-22, 19)
	rest := line.To(l.AimKey(p, line.Inset(0, 1), &l.page, who))
	rest = rest.From(p.Text(rest, p.Shrunk(rest.W, name)...) + 8)
	rest = rest.From(l.foes(p, rest, of))
	// Of a word that is cut, too little may be left to read. The row's frame still marks it.
	legible := rest.W >= 48 && status.Text != l.lineup.Places[who].Note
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
	l.Pills(p, paint.At(line.X, r.Y+base/2+17, l.pillsWidth(), 0), who, of.marks)
	p.Faded = false
}

// foes draws the tokens of those with whom a row is engaged, as far as there is room, and returns where they end.
func (l *List) foes(p *paint.Painter, r paint.Rect, of row) (end float32) {
	const size, most = 18, 3
	var drawn []string
	for _, who := range append([]int{of.who}, of.members...) {
		for _, foe := range l.fights[who] {
			face := l.TokenOf(foe)
			if l.Folded(foe) != nil {
				face = face.OfKind()
			}
			if r.W > size+12 && len(drawn) < most && !slices.Contains(drawn, face.Letter) {
				if drawn = append(drawn, face.Letter); len(drawn) == 1 {
					p.Box(paint.At(r.X-4, r.Y+r.H/2-1, 10, 2), paint.Look{Fill: theme.Danger})
					r = r.From(r.X + 6)
				}
				p.Token(r.X, r.Y+1, size, paint.Token{Side: face.Side, Letter: face.Letter})
				r = r.From(r.X + size + 2)
			}
		}
	}
	return r.X
}

// markRow frames a row that acts or is aimed at, and returns its name and the word beside that.
func (l *List) markRow(p *paint.Painter, whole paint.Rect, of row) (name, status paint.Span, faded bool) {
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
		p.Box(whole.Inset(0, 1), paint.Look{Border: theme.Danger, Radius: drawing.Radius})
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
	return name, status, faded
}

// figuresWidth is the same for every row, so that all bars have one length.
func (l *List) figuresWidth(p *paint.Painter) float32 {
	return max(50, p.Width(l.HP(12, l.hardiest, 0)[1])*2+2)
}
