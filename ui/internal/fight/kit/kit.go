// Package kit draws what the panels of the fight screen have in common:
// combatants' tokens and marks, and the controls of a page.
package kit

import (
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/engine"
	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// Kit ties a panel to its screen.
type Kit struct {
	*table.Table
	Portraits *paint.Portraits
	// Act runs an input and then brings the screen up to date.
	Act func(input func())
	// Explain says why a control that was pressed is refused.
	Explain func(refusal string)
	// Menu lists what can be done to a combatant, and Read shows their sheet.
	Menu func(who int) []*fyne.MenuItem
	Read func(who int)

	// known holds the names that the players see, in a state.
	known   []string
	knownIn *engine.State
}

// knownAs returns what the players call a combatant.
func (k *Kit) knownAs(who int) string {
	if k.knownIn != k.State() {
		k.knownIn, k.known = k.State(), engine.Snapshot{State: k.State(), Log: k.Fight.Log()}.PublicNames()
	}
	return k.known[who]
}

// Token draws a combatant's portrait or letter.
func (k *Kit) Token(p *paint.Painter, x, y, size float32, who int) {
	if c := &k.State().Combatants[who]; p.Sees(y, size) {
		p.Token(x, y, size, paint.Token{Side: c.Side, Letter: table.Letter(who), Portrait: k.Portraits.Of(c.Portrait)})
	}
}

// Named returns a combatant's name in their side's colour.
func (k *Kit) Named(style paint.Style, who int) paint.Span {
	c := &k.State().Combatants[who]
	return style.In(theme.SideColor(c.Side)).Of(c.Name)
}

// HP writes a combatant's HP out of their maximum, or what a loss would leave.
func (k *Kit) HP(size float32, who, loss int) []paint.Span {
	c, strong := &k.State().Combatants[who], paint.Strong.Sized(size)
	if loss > 0 {
		return []paint.Span{strong.In(theme.Danger).Of(strconv.Itoa(c.HP) + " → " + strconv.Itoa(c.HP-loss))}
	}
	return []paint.Span{strong.Of(strconv.Itoa(c.HP)), paint.Small.Sized(size).Of(" / " + strconv.Itoa(c.MaxHP))}
}

// Marks lists a combatant's passing states.
func (k *Kit) Marks(who int) (marks []table.Remark) {
	s := k.State()
	c := &s.Combatants[who]
	if !c.Stands() {
		marks = append(marks, table.Remark{Text: k.Tr.T("health." + string(c.Health())), Color: theme.Danger})
	}
	if c.Hidden {
		marks = append(marks, table.Remark{Text: k.Tr.T("fight.hidden"), Color: theme.Muted})
	} else if name := k.knownAs(who); name != c.Name {
		marks = append(marks, table.Remark{Text: k.Tr.T("fight.known_as", name), Color: theme.Muted})
	}
	for _, e := range s.Marks(who) {
		var names []string
		if e.Target != engine.Nobody {
			names = make([]string, e.Target+1)
			names[e.Target] = k.Name(e.Target)
		}
		marks = append(marks, table.Alert(k.Tr.Event(e, names)))
	}
	return marks
}

// Pills draws marks on at most so many lines, and returns their height. Those
// that find no room are counted.
func Pills(p *paint.Painter, r paint.Rect, marks []table.Remark, lines int) (height float32) {
	const gap, counter = 4, 38
	x := r.X
	for i, mark := range marks {
		room := r.Right() - x
		if lines == 1 && i < len(marks)-1 {
			room -= counter
		}
		if x > r.X && p.PillWidth(mark.Text) > room {
			if lines == 1 {
				p.Pill(paint.At(x, r.Y+height, counter, 0), "+"+strconv.Itoa(len(marks)-i), mark.Color)
				break
			}
			x, height, room, lines = r.X, height+paint.PillHeight+gap, r.W, lines-1
		}
		x = p.Pill(paint.At(x, r.Y+height, room, 0), mark.Text, mark.Color) + gap
	}
	if len(marks) == 0 {
		return 0
	}
	return height + paint.PillHeight
}

// Combatant makes a place answer for a combatant: a click does tap, and a right-click opens their menu.
func (k *Kit) Combatant(p *paint.Painter, r paint.Rect, id string, who int, tap func()) {
	p.Spot(r, paint.Action{
		ID: id + strconv.Itoa(who), Radius: 8, Tap: func() { k.Act(tap) }, Menu: func() []*fyne.MenuItem { return k.Menu(who) },
	})
}
