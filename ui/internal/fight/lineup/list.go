// Package lineup is the left of the fight screen: a row for each combatant,
// as an initiative list or as the lanes of a timeline.
package lineup

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/widgets"
)

// Style is a system's own part of the list.
type Style interface {
	// Head returns what stands above the rows, or nil.
	Head() fyne.CanvasObject
	// Update is called with each new state, before any row is filled.
	Update(s *engine.State)
	// NewAside returns the right-hand part of a row, and what fills it for a combatant.
	NewAside() (aside fyne.CanvasObject, fill func(who int))
	// Share is how much of a row's width the aside takes; with 0, what it needs.
	Share() float32
	// Spent reports whether a standing combatant has nothing left to do this turn.
	Spent(who int) bool
}

// List is the combatants, in the board's order.
type List struct {
	// Content is what to put on screen.
	Content fyne.CanvasObject

	tr    *locale.Printer
	style Style
	list  *widgets.List
	state *engine.State
	order []int
	next  int
}

// New returns an empty list. Chosen is called with the combatant who is clicked.
func New(tr *locale.Printer, style Style, chosen func(who int)) *List {
	l := &List{tr: tr, style: style}
	l.list = widgets.NewList(
		func() int { return len(l.order) },
		func() fyne.CanvasObject { return newRow(style) },
		func(i int, o fyne.CanvasObject) { o.(*row).show(l.describe(l.order[i])) },
	)
	l.list.OnSelected = func(i int) {
		l.list.Mark(-1)
		chosen(l.order[i])
	}
	l.Content = l.list
	return l
}

// Show brings the list up to date, keeping whoever is next in sight.
func (l *List) Show(s *engine.State) {
	if s == l.state {
		return
	}
	l.state, l.order, l.next = s, s.Board.Lineup(s), s.Next().Who
	l.style.Update(s)
	l.list.Refresh()
	for i, who := range l.order {
		if rowTop := float32(i) * (rowHeight() + 4); who == l.next && l.list.Size().Height > 0 &&
			(rowTop < l.list.GetScrollOffset() || rowTop+rowHeight() > l.list.GetScrollOffset()+l.list.Size().Height) {
			l.list.ScrollTo(i)
		}
	}
}

// figure is all that a row shows, but for its aside.
type figure struct {
	who                      int
	key, name, hpText, marks string
	side                     engine.Side
	hp, maxHP                int
	next, faded, hidden      bool
}

func (l *List) describe(who int) figure {
	c := &l.state.Combatants[who]
	var marks []string
	if !c.Stands() {
		marks = append(marks, l.tr.T("health."+string(c.Health())))
	}
	if c.Hidden {
		marks = append(marks, l.tr.T("fight.hidden"))
	}
	if events := l.state.Marks(who); len(events) > 0 && !c.Left {
		names := l.state.Names()
		for _, e := range events {
			marks = append(marks, l.tr.Event(e, names))
		}
	}
	return figure{
		who: who, key: table.Letter(who), name: c.Name, side: c.Side, marks: strings.Join(marks, " · "),
		hp: c.HP, maxHP: c.MaxHP, hpText: strconv.Itoa(c.HP), next: who == l.next, faded: !c.Stands() || l.style.Spent(who), hidden: c.Hidden,
	}
}
