package lineup

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/ctb"
	ctbplay "riposte/ui/internal/systems/ctb"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	laneShare = 0.6
	mostMarks = 4
)

// Timeline is the CTB clock: a lane for each combatant, under a ruler of turns.
type Timeline struct {
	Tr    *locale.Printer
	state *engine.State
	names locale.Names
	span  ctbplay.Span
	next  *widgets.Text
	ruler *fyne.Container
}

// Head implements Style.
func (t *Timeline) Head() fyne.CanvasObject {
	t.next, t.ruler = widgets.NewMuted("").Truncated().In(theme.Text), container.New(ruler{t})
	for range mostMarks {
		t.ruler.Add(widgets.NewMuted("").Truncated())
	}
	return widgets.Column(2, t.next, t.ruler)
}

// Share implements Style.
func (*Timeline) Share() float32 { return laneShare }

// Spent implements Style.
func (*Timeline) Spent(int) bool { return false }

// Update implements Style.
func (t *Timeline) Update(s *engine.State) {
	t.state, t.names, t.span = s, s.Names(), ctbplay.SpanOf(s)
	t.next.SetText(ctbplay.NextToLand(s, t.Tr, t.names))
	for i, o := range t.ruler.Objects {
		label := ""
		if i < len(t.span.Turns) && s.Turn > 0 {
			label = t.Tr.T("fight.ruler", t.span.FirstTurn+i, t.span.Turns[i])
		}
		o.(*widgets.Text).SetText(label)
	}
	ruler{t}.Layout(t.ruler.Objects, t.ruler.Size())
}

type ruler struct{ *Timeline }

func (ruler) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (r ruler) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := size.Width*laneShare - margin
	for i, at := range r.span.Turns {
		objects[i].Move(fyne.NewPos(size.Width*(1-laneShare)+width*r.span.At(at), 0))
		objects[i].Resize(fyne.NewSize(width/float32(len(r.span.Turns)), size.Height))
	}
}

// lane draws one combatant's action among the marks for the turns and for now.
type lane struct {
	span  ctbplay.Span
	bar   ctbplay.Bar
	marks [mostMarks]*widgets.Surface
	now   *widgets.Surface
	// back keeps the marks from showing through the tinted body.
	back, body *widgets.Surface
	text       *widgets.Text
}

// NewAside implements Style.
func (t *Timeline) NewAside() (fyne.CanvasObject, func(who int)) {
	l := &lane{now: widgets.NewSurface(theme.Accent, ""), body: widgets.NewSurface("", ""), text: widgets.NewMuted("").Truncated().In(theme.Text)}
	l.back = widgets.NewSurface(theme.Panel, "")
	l.now.Radius, l.back.Radius, l.body.Radius = 0, 4, 4
	box := container.New(l)
	for i := range l.marks {
		l.marks[i] = widgets.NewSurface(theme.Line, "")
		l.marks[i].Radius = 0
		box.Add(l.marks[i])
	}
	box.Objects = append(box.Objects, l.now, l.back, l.body, l.text)
	return box, func(who int) {
		bar, color := ctbplay.BarOf(t.state, who, t.Tr, t.names), theme.Muted
		switch bar.Doing {
		case "":
			color = ""
		case ctb.Attacking:
			color = theme.SideColor(t.state.Combatants[who].Side)
		case ctb.InStance:
			color = theme.HPGood
		case ctb.Recovering:
			color = theme.Warning
		}
		if bar == l.bar && color == l.body.Border && t.span.Now == l.span.Now && t.span.To == l.span.To && slices.Equal(t.span.Turns, l.span.Turns) {
			return
		}
		l.span, l.bar = t.span, bar
		l.body.Fill, l.body.Border, l.body.Tinted = color, color, true
		l.body.Refresh()
		l.text.SetText(bar.Text)
		l.Layout(nil, box.Size())
	}
}

func (*lane) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l *lane) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if l.span.To <= l.span.From {
		return
	}
	x := func(t engine.Tenths) float32 { return (size.Width - margin) * l.span.At(t) }
	for i, mark := range l.marks {
		if mark.Hidden = i >= len(l.span.Turns); !mark.Hidden {
			mark.Move(fyne.NewPos(x(l.span.Turns[i]), 0))
			mark.Resize(fyne.NewSize(1, size.Height))
		}
	}
	l.now.Move(fyne.NewPos(x(l.span.Now), 0))
	l.now.Resize(fyne.NewSize(2, size.Height))
	from, to, height := x(l.bar.From), x(l.bar.To), size.Height/2
	l.body.Move(fyne.NewPos(from, 2))
	l.body.Resize(fyne.NewSize(max(to-from, 4), height))
	l.back.Move(l.body.Position())
	l.back.Resize(fyne.NewSize(to-from, height))
	// A label starts in its bar, and moves left if the lane ends too soon for it.
	width := fyne.MeasureText(l.bar.Text, theme.Size(theme.SizeSmall), fyne.TextStyle{}).Width + 1
	left := max(0, min(from+margin, size.Width-width))
	l.text.Move(fyne.NewPos(left, 2))
	l.text.Resize(fyne.NewSize(size.Width-left, height))
}
