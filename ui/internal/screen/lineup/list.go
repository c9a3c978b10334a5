// Package lineup is the left of the fight screen: a row for each combatant,
// with a lane of the timeline where there is a clock.
package lineup

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// List is the combatants, in the board's order.
type List struct {
	*drawing.Drawer
	// Canvas is what to put on screen.
	Canvas *paint.Canvas

	page table.Page
	// The rest follows from the state alone.
	state  *fight.State
	lineup table.Lineup
	folds  int
	rows   []row
	out    []int
	// measured is the width for which the rows' marks were last laid out.
	measured float32
	// hardiest has the highest maximum of HP.
	hardiest int
	// fights has whom each is engaged with, in a fight with no ground to show it.
	fights map[int][]int
}

// New returns an empty list.
func New(k *drawing.Drawer) *List {
	l := &List{Drawer: k}
	l.Canvas = paint.New(l.draw)
	return l
}

// Set takes the page whose actors and targets are to be marked.
func (l *List) Set(page table.Page) {
	if l.Covered() && page.Timeline == nil && l.State() == l.state {
		page.Timeline = l.page.Timeline // What is planned stays in sight under a passing dialog.
	}
	l.page = page
	s := l.State()
	if page.Acting == nil && s.Next().Who != fight.Nobody {
		l.page.Acting = []int{s.Next().Who}
	}
	if s == l.state && l.folds == l.Folds() {
		return
	}
	l.state, l.folds, l.lineup, l.rows, l.out = s, l.Folds(), l.System.Lineup(l.Table), nil, nil
	l.hardiest, l.fights, l.measured = 0, map[int][]int{}, 0
	if len(s.Places) == 0 {
		for _, stand := range story.TellGround(s, story.GM).Stands {
			l.fights[stand.Who] = stand.Fights
		}
	}
	listed := map[int]bool{}
	for _, who := range l.Order() {
		if s.Combatants[who].MaxHP > s.Combatants[l.hardiest].MaxHP {
			l.hardiest = who
		}
		switch members := l.Folded(who); {
		case !s.Combatants[who].Stands() && !table.Lingers(s, who):
			l.out = append(l.out, who)
		case members == nil:
			l.rows = append(l.rows, row{who: who, marks: l.Marks(who, false)})
		case !listed[members[0]]:
			listed[members[0]] = true
			l.rows = append(l.rows, row{who: members[0], members: members, marks: l.groupMarks(members)})
		}
	}
}

// Timeline returns the clock that is drawn, if any.
func (l *List) Timeline() *table.Timeline { return cmp.Or(l.page.Timeline, l.lineup.Timeline) }

// A row's height gives way before the list scrolls.
const (
	tallestRow, lowestRow = 48, 35
	outRoom               = 28
)

// extra is the room that the marks and the fallen take in a width.
func (l *List) extra(p *paint.Painter, width float32) (height float32) {
	stale := max(width-l.measured, l.measured-width) > 1 // The panel and the list round it differently.
	if stale {
		l.measured = width
	}
	for i := range l.rows {
		if r := &l.rows[i]; stale {
			r.pills = drawing.PillsHeight(p, l.pillsWidth(), r.marks)
		}
		height += l.rows[i].pills
	}
	if len(l.out) > 0 {
		height += outRoom * float32(min(3, 1+len(l.out)/3))
	}
	return height
}

func (l *List) pillsWidth() float32 { return l.measured - 58 }

// Needs returns the least height that shows everyone in a width.
func (l *List) Needs(p *paint.Painter, width float32) float32 {
	return lowestRow*float32(len(l.rows)) + l.extra(p, width)
}

func (l *List) draw(p *paint.Painter) (y float32) {
	if l.state != l.State() {
		l.Set(l.page)
	}
	base := min(tallestRow, max(lowestRow, (p.H-l.extra(p, p.W)-2)/float32(max(1, len(l.rows)))))
	if l.Timeline() != nil {
		l.gridLines(p)
	}
	y = 1
	for i, r := range l.rows {
		at := paint.At(1, y, p.W-7, base+r.pills)
		if _, acts := r.among(l.page.Acting[:min(1, len(l.page.Acting))]); acts {
			p.Reveal(max(0, y-base/2), at.H+base)
		}
		if p.Sees(y, at.H) {
			l.row(p, at, base, r)
			l.tie(p, at, i)
		}
		y += at.H
	}
	return y + l.fallen(p, paint.At(8, y+6, min(p.W, 620)-16, 0))
}

// tie draws a bracket beside those who act at once. Two groups that meet have a gap between them.
func (l *List) tie(p *paint.Painter, r paint.Rect, i int) {
	group := func(i int) int {
		if i < 0 || i >= len(l.rows) {
			return 0
		}
		return l.lineup.Places[l.rows[i].who].Tie
	}
	above, below := group(i-1) == group(i), group(i+1) == group(i)
	if group(i) == 0 || !above && !below {
		return
	}
	top, bottom := r.Y+r.H/3, r.Bottom()-r.H/3
	if above {
		top = r.Y - 1
	}
	if below {
		bottom = r.Bottom() + 1
	}
	line := paint.Look{Fill: theme.Brass}
	p.Box(paint.At(r.Right()+1, top, 1.5, bottom-top), line)
	if !above {
		p.Box(paint.At(r.Right()-3, top, 5, 1.5), line)
	}
	if !below {
		p.Box(paint.At(r.Right()-3, bottom-1, 5, 1.5), line)
	}
}

// fallen lists those who are out of the fight, in little room.
func (l *List) fallen(p *paint.Painter, r paint.Rect) (height float32) {
	if len(l.out) == 0 {
		return 0
	}
	at := paint.At(r.X, r.Y, r.W, 22)
	at.X = p.Text(at, paint.Small.Of(l.Tr.T("fight.out"))) + 6
	for _, who := range l.out {
		c := &l.state.Combatants[who]
		name := paint.Small.Of(c.Name)
		if c.Left {
			name.Text += l.Tr.T("join.aside", l.Tr.T("health."+string(story.HealthOf(c))))
		}
		at.W = min(r.W, p.Width(name)+14)
		if at.Right() > r.Right() {
			at.X, at.Y = r.X, at.Y+at.H+3
		}
		look := paint.Look{Fill: theme.Inset, Radius: 6}
		if slices.Contains(l.page.Targets, who) {
			look.Border = theme.Danger
		}
		p.Box(at, look)
		p.Text(at.Inset(6, 0), name)
		l.Combatant(p, at, "row", who, func() { l.click(who) })
		at.X += at.W + 4
	}
	return at.Bottom() - r.Y + 8
}

// ClickAmong clicks the next of several, after any who is a target.
func (l *List) ClickAmong(all []int) {
	next := slices.IndexFunc(all, func(who int) bool { return slices.Contains(l.page.Targets, who) }) + 1
	l.click(all[next%len(all)])
}

// click targets a combatant if the page wants a target, and otherwise shows their sheet. Only its key turns a blow on a friend.
func (l *List) click(who int) {
	c, striker := &l.state.Combatants[who], l.page.Attacker
	friend := striker != nil && !l.page.Declared && l.state.Combatants[striker.Who].Side == c.Side
	switch {
	case l.page.Click != nil && !c.Left:
		l.page.Click(who)
	case l.page.Aim == nil || c.Left || friend || slices.Contains(l.page.Acting, who):
		l.Read(who)
	default:
		l.page.Aim(who)
	}
}
