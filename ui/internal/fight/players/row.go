package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/engine"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type row struct {
	widget.BaseWidget
	band               *widgets.Surface
	side               *widget.Icon
	name, state, marks *widgets.Text
	bar                *widgets.HPBar
	barRoom            *fyne.Container
	lane               *lane
}

func newRow() *row {
	r := &row{
		band: widgets.NewSurface("", ""), side: widget.NewIcon(nil), name: widgets.NewTitle("").Truncated(), state: widgets.NewTitle(""),
		marks: widgets.NewHeading("").Truncated().In(theme.Warning), bar: widgets.NewHPBar(0, 1), lane: newLane(),
	}
	r.state.Bold, r.state.Align, r.marks.Bold = false, fyne.TextAlignTrailing, false
	r.barRoom = widgets.Wide(80, r.bar)
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(f figure, timed bool) {
	r.band.Fill, r.band.Border, r.name.Color = "", "", theme.Text
	if f.Next {
		r.band.Fill, r.band.Border = theme.Selection, theme.Accent
	}
	if f.Health == engine.Fallen || f.Health == engine.Gone {
		r.name.Color = theme.Muted
	}
	r.side.Resource, r.name.Text, r.state.Text, r.marks.Text = theme.SideIcon(f.Side), f.Name, f.state, f.marks
	r.barRoom.Hidden, r.marks.Hidden = f.Side != engine.PC, f.marks == ""
	r.bar.Set(f.HP, f.MaxHP)
	r.lane.show(f, timed)
}

// CreateRenderer implements fyne.Widget.
func (r *row) CreateRenderer() fyne.WidgetRenderer {
	side := container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(theme.Scaled(28)), r.side))
	line := container.NewBorder(nil, nil, side, widgets.Row(8, r.barRoom, widgets.Wide(100, r.state), r.lane.box), r.name)
	return widget.NewSimpleRenderer(container.NewStack(r.band, widgets.Pad(5, 8, widgets.Column(0, line, r.marks))))
}

// lane shows what is left of an action, as a bar that starts now.
type lane struct {
	box  *fyne.Container
	bar  *widgets.Surface
	text *widgets.Text
	left float32
}

func newLane() *lane {
	l := &lane{bar: widgets.NewSurface("", ""), text: widgets.NewHeading("").Truncated().In(theme.Text)}
	l.bar.Tinted, l.bar.Radius, l.text.Bold = true, 4, false
	l.box = container.New(l, l.bar, l.text)
	return l
}

func (l *lane) show(f figure, timed bool) {
	l.box.Hidden, l.bar.Hidden, l.left, l.text.Text = !timed, f.Busy == nil, f.left, f.doing
	l.bar.Fill, l.bar.Border = theme.SideColor(f.Side), theme.SideColor(f.Side)
}

func (*lane) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(theme.Scaled(270), 0) }

func (l *lane) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const inset = 10
	l.bar.Resize(fyne.NewSize(max(size.Width*l.left, inset/2), size.Height))
	l.text.Move(fyne.NewPos(inset, 0))
	l.text.Resize(size.SubtractWidthHeight(inset, 0))
}
