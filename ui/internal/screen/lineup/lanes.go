package lineup

import (
	"iter"
	"strconv"
	"strings"

	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

// columns are where the clock starts and ends.
type columns struct{ from, to float32 }

// NameWidth is the part of a list's width that is not its lanes'.
func (*List) NameWidth(width float32) float32 { return min(240, max(170, width*0.48)) }

func (l *List) columnsOf(width float32) columns { return columns{l.NameWidth(width) + 4, width - 14} }

func (l *List) x(c columns, t sheet.Tenths) float32 {
	line := l.Timeline()
	return c.from + (c.to-c.from)*float32(min(max(t, line.Now), line.To)-line.Now)/float32(line.To-line.Now)
}

// ticks yields now, and then round times that are far enough apart to be labelled.
func (l *List) ticks(c columns) iter.Seq[sheet.Tenths] {
	line, step := l.Timeline(), sheet.Tenths(5)
	for i := 0; l.x(c, line.Now+step)-c.from < 44 && line.Now+step < line.To; i++ {
		step = step * []sheet.Tenths{4, 4, 5}[i%3] / 2
	}
	return func(yield func(sheet.Tenths) bool) {
		for t := line.Now; t <= line.To && yield(t); {
			t = (t/step + 1) * step
			if l.x(c, t)-c.from < 32 {
				t += step
			}
		}
	}
}

// Ruler draws the times over the list, in a place as wide as that.
func (l *List) Ruler(p *paint.Painter, r paint.Rect) {
	c := l.columnsOf(r.W)
	for t := range l.ticks(c) {
		style := paint.Small
		if t == l.Timeline().Now {
			style = paint.Small.In(theme.Accent)
		}
		p.TextCentred(paint.At(r.X+l.x(c, t)-20, r.Y, 40, r.H), style.Of(l.Tr.T("fight.seconds", t)))
	}
}

// gridLines shades what is left of the turn, and rules the seconds.
func (l *List) gridLines(p *paint.Painter) {
	c := l.columnsOf(p.W)
	p.Box(paint.At(c.from, p.Top(), l.x(c, l.Timeline().TurnEnd)-c.from, p.H), paint.Look{Fill: theme.Hover})
	for t := range l.ticks(c) {
		p.Box(paint.At(l.x(c, t), p.Top(), 1, p.H), paint.Look{Fill: theme.Line})
	}
	p.Box(paint.At(c.from, p.Top(), 2, p.H), paint.Look{Fill: theme.Accent})
}

func (l *List) lane(p *paint.Painter, r paint.Rect, who int) {
	c, lane := l.columnsOf(p.W), l.Timeline().Lane(who)
	if lane.Select != nil {
		p.Spot(r.From(c.from).Inset(0, 1), paint.Action{ID: "lane" + strconv.Itoa(who), Radius: 7, Tap: func() { l.Act(lane.Select) }})
	}
	l.bar(p, r, lane.Bar, len(lane.Later) == 0)
	for i, bar := range lane.Later {
		at := l.bar(p, r, bar, i == len(lane.Later)-1)
		p.Spot(at, paint.Action{ID: "later" + strconv.Itoa(who) + "." + strconv.Itoa(i), Radius: 5, Tap: func() { l.Act(bar.Select) }})
	}
}

// bar draws an action in a lane, and returns its place. The last has room for its label after it.
func (l *List) bar(p *paint.Painter, r paint.Rect, bar table.Bar, last bool) paint.Rect {
	c := l.columnsOf(p.W)
	if bar.Text == "" {
		return paint.Rect{}
	}
	at := paint.At(l.x(c, bar.From), r.Y+(r.H-26)/2, max(6, l.x(c, bar.To)-l.x(c, bar.From)-2), 26)
	var after float32
	if last {
		after = c.to - at.Right()
	}
	p.Box(at, paint.Look{Fill: theme.Panel, Radius: 5})
	text := paint.Body.Sized(12).Of(bar.Text)
	if long := text.Of(bar.Long); bar.Long != "" && p.Width(long) < at.W-12+after {
		text = long
	}
	// A label that is too long for its bar stands after it, or runs on past its end, or loses its target.
	label := at.Inset(5, 0)
	if p.Width(text) > label.W && p.Width(text) < after {
		label = at.From(at.Right() + 6).To(c.to + 8)
	} else if last {
		label = label.To(c.to + 8)
	} else if p.Width(text) > label.W {
		text.Text, _, _ = strings.Cut(text.Text, " →")
	}
	switch {
	case bar.Current:
		p.Box(at, drawing.Chosen)
	case bar.Planned:
		p.Box(at, paint.Look{Border: drawing.Color(bar.Color), Radius: 5})
	default:
		p.Box(at, paint.Look{Fill: drawing.Color(bar.Color), Tinted: true, Radius: 5})
		p.Box(at, paint.Look{Fill: drawing.Color(bar.Color), Tinted: true, Radius: 5})
		end := paint.At(at.Right()-4, at.Y, 4, at.H)
		if label.X < end.X && label.X+min(label.W, p.Width(text)) > end.X { // It keeps clear of the words.
			end.Y, end.H = at.Bottom()-6, 6
		}
		p.Box(end, paint.Look{Fill: drawing.Color(bar.Color), Radius: 2})
	}
	p.Text(label, text)
	return at
}
