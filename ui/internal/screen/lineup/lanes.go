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

// nameWidth is the part of a list's width that is not its lanes'.
func (*List) nameWidth(width float32) float32 { return min(240, max(170, width*0.48)) }

func (l *List) columnsOf(width float32) columns { return columns{l.nameWidth(width) + 4, width - 14} }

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
	bars := append([]table.Bar{lane.Bar}, lane.Later...)
	for i, bar := range bars {
		room := r.From(l.x(c, bar.From)).To(c.to + 8)
		if i+1 < len(bars) {
			room = room.To(l.x(c, bars[i+1].From) - 2)
		}
		if l.bar(p, room, bar, l.x(c, bar.To)); i > 0 {
			p.Spot(room.Inset(0, 3), paint.Action{ID: "later" + strconv.Itoa(who) + "." + strconv.Itoa(i-1), Radius: 5, Tap: func() { l.Act(bar.Select) }})
		}
	}
}

// bar draws an action under as many of its words as the room holds. One that is not declared yet is an outline.
func (l *List) bar(p *paint.Painter, room paint.Rect, bar table.Bar, end float32) {
	if bar.Text == "" {
		return
	}
	text, look := paint.Body.Sized(12), paint.Look{Fill: drawing.Color(bar.Color), Radius: 3}
	if bar.Planned {
		look.Border, look.Tinted = look.Fill, true
	}
	if bar.Current {
		text.Bold, text.Color = true, theme.Accent
	}
	line := paint.At(room.X+5, room.Y+room.H/2-15, room.W-5, 18)
	words, _, _ := strings.Cut(bar.Text, " →")
	for _, fuller := range []string{bar.Text, bar.Long} {
		if fuller != "" && p.Width(text.Of(fuller)) <= line.W {
			words = fuller
		}
	}
	p.Text(line, text.Of(words))
	p.Box(paint.At(room.X, line.Bottom()+1, max(6, end-room.X-2), 8), look)
}
