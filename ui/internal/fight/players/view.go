package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/engine"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type view struct {
	content fyne.CanvasObject

	title        *widgets.Text
	figures, log *fyne.Container
	order        *container.Scroll
}

func newView() *view {
	v := &view{title: widgets.NewTitle("").In(theme.Accent), figures: widgets.Column(4), log: container.New(fromFoot{})}
	v.order = container.NewVScroll(v.figures)
	order := widgets.NewCard(container.NewBorder(v.title, nil, nil, nil, v.order))
	v.content = widgets.Pad(8, 8, container.NewGridWithColumns(2, order, widgets.NewCard(v.log)))
	return v
}

func (v *view) show(b board) {
	v.title.SetText(b.title)
	for len(v.figures.Objects) < len(b.figures) {
		v.figures.Objects = append(v.figures.Objects, newRow())
	}
	v.figures.Objects = v.figures.Objects[:len(b.figures)]
	for i, shown := range b.figures {
		v.figures.Objects[i].(*row).show(shown)
	}
	v.order.Refresh()
	for i, shown := range b.figures {
		if o := v.figures.Objects[i]; shown.Next {
			v.order.ScrollToOffset(fyne.NewPos(0, max(0, o.Position().Y+2*o.Size().Height-v.order.Size().Height)))
		}
	}
	for len(v.log.Objects) < len(b.lines) {
		v.log.Objects = append(v.log.Objects, widgets.NewTitle("").Wrapped())
	}
	v.log.Objects = v.log.Objects[:len(b.lines)]
	for i, line := range b.lines {
		t := v.log.Objects[i].(*widgets.Text)
		t.Text, t.Bold, t.Color = line.Text, line.Turn != 0, theme.Muted
		if line.Turn != 0 {
			t.Color = theme.Accent
		} else if i >= len(b.lines)-2 {
			t.Color = theme.Text
		}
	}
	v.log.Refresh()
}

type row struct {
	widget.BaseWidget
	band               *widgets.Surface
	side               *widget.Icon
	name, state, marks *widgets.Text
	bar                *widgets.HPBar
}

func newRow() *row {
	r := &row{
		band: widgets.NewSurface("", ""), side: widget.NewIcon(nil), name: widgets.NewTitle("").Truncated(), state: widgets.NewTitle(""),
		marks: widgets.NewHeading("").Truncated().In(theme.Warning), bar: widgets.NewHPBar(0, 1),
	}
	r.state.Bold, r.state.Align, r.marks.Bold = false, fyne.TextAlignTrailing, false
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(f figure) {
	r.band.Fill, r.band.Border, r.name.Color = "", "", theme.Text
	if f.Next {
		r.band.Fill, r.band.Border = theme.Selection, theme.Accent
	}
	if f.Health == engine.Fallen || f.Health == engine.Gone {
		r.name.Color = theme.Muted
	}
	r.side.Resource, r.name.Text, r.state.Text, r.marks.Text = theme.SideIcon(f.Side), f.Name, f.state, f.marks
	r.bar.Hidden, r.marks.Hidden = f.Side != engine.PC, f.marks == ""
	r.bar.Set(f.HP, f.MaxHP)
}

// CreateRenderer implements fyne.Widget.
func (r *row) CreateRenderer() fyne.WidgetRenderer {
	side := container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(theme.Scaled(28)), r.side))
	line := container.NewBorder(nil, nil, side, widgets.Row(8, widgets.Wide(100, r.bar), widgets.Wide(110, r.state)), r.name)
	return widget.NewSimpleRenderer(container.NewStack(r.band, widgets.Pad(5, 8, widgets.Column(0, line, r.marks))))
}

// fromFoot shows as many of the last lines as fit whole.
type fromFoot struct{}

func (fromFoot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, 200) }

func (fromFoot) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := size.Height
	for i := len(objects) - 1; i >= 0; i-- {
		t := objects[i].(*widgets.Text)
		height := t.HeightFor(size.Width)
		y -= height + 10
		t.Hidden = y < 0 && i < len(objects)-1
		t.Move(fyne.NewPos(0, max(y, 0)))
		t.Resize(fyne.NewSize(size.Width, height))
	}
}
