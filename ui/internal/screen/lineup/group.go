package lineup

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// groupMarks counts the members' conditions; what else marks them shows when the group is opened.
func (l *List) groupMarks(members []int) (marks []drawing.Mark) {
	var names []string
	counts := map[string]int{}
	for _, who := range members {
		for _, condition := range l.state.Combatants[who].Conditions {
			if counts[condition.Name] == 0 {
				names = append(names, condition.Name)
			}
			counts[condition.Name]++
		}
	}
	for _, name := range names {
		marks = append(marks, drawing.Mark{Remark: table.Alert(l.Tr.T("fight.group", name, counts[name]))})
	}
	return marks
}

// members draws a folded group's HP, a piece for each, which a click targets.
func (l *List) members(p *paint.Painter, r paint.Rect, members []int) {
	for i, piece := range l.GroupBar(p, r.Inset(0, 4), members) {
		who := members[i]
		if slices.Contains(l.page.Targets, who) {
			p.Box(piece.Inset(-1, -2.5), paint.Look{Border: theme.Danger, Radius: 4})
		}
		if piece.W > 9 {
			l.Combatant(p, piece.Inset(0, -4), "member", who, func() { l.click(who) })
		}
	}
}

// groupSpot makes a folded row answer: each click aims at the next of its members.
func (l *List) groupSpot(p *paint.Painter, r paint.Rect, of row) {
	tap := func() {
		if l.page.Aim == nil || slices.Contains(l.page.Acting, of.who) {
			l.Fold(of.who)
		} else {
			l.ClickAmong(of.members)
		}
	}
	p.Spot(r, paint.Action{
		ID: "row" + strconv.Itoa(of.who), Radius: 8, Tap: func() { l.Act(tap) }, Menu: func() []*fyne.MenuItem { return l.GroupMenu(of.who) },
	})
}

// folder draws the link that opens a group, or folds it from its first member's row.
func (l *List) folder(p *paint.Painter, r paint.Rect, of row) {
	label := "fight.group.fold"
	if of.members != nil {
		label = "fight.group.open"
	}
	link := table.Action("fold"+strconv.Itoa(of.who), "", l.Tr.T(label), func() { l.Fold(of.who) })
	link.Untabbed = true
	l.Links(p, r, []table.Control{link})
}

const stripLine = 28

// Party keeps every PC in sight, at the foot of a place too low for the whole list. It returns its height.
func (l *List) Party(p *paint.Painter, r paint.Rect) (height float32) {
	var party []int
	for who := range l.state.Combatants {
		if c := &l.state.Combatants[who]; c.Side == sheet.PC && !c.Left {
			party = append(party, who)
		}
	}
	across := min(max(1, int(r.W/46)), max(len(party), 4))
	height = stripLine * float32((len(party)+across-1)/across)
	if len(party) == 0 || l.Needs(p, r.W+9) <= r.H+lowestRow || height > r.H/2 {
		return 0
	}
	p.Box(paint.At(r.X, r.Bottom()-height-1, r.W, 1), paint.Look{Fill: theme.Line})
	for i, who := range party {
		c, width := &l.state.Combatants[who], min(170, r.W/float32(across))
		cell := paint.At(r.X+width*float32(i%across), r.Bottom()-height+stripLine*float32(i/across), width, stripLine)
		l.Token(p, cell.X+2, cell.Y+4, 20, who)
		line := paint.At(cell.X+25, cell.Y+2, cell.W-28, 15)
		spans := []paint.Span{paint.Strong.Sized(12).Of(locale.Whole(c.HP))}
		if name := paint.Small.Of(" " + c.Name); p.Width(append(spans, name)...) <= line.W {
			spans = append(spans, name)
		}
		p.Text(line, spans...)
		p.Bar(paint.At(line.X, line.Bottom()+1, line.W, 5), c.HP, c.MaxHP, 0)
		l.Combatant(p, cell, "party", who, func() { l.click(who) })
	}
	return height + 2
}
