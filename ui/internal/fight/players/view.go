package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

type view struct {
	content fyne.CanvasObject

	title        *widgets.Text
	figures, log *fyne.Container
	order        *container.Scroll
	halves       *container.Split
}

func newView() *view {
	v := &view{title: widgets.NewTitle("").In(theme.Accent), figures: widgets.Column(4), log: container.New(fromFoot{})}
	v.order = container.NewVScroll(v.figures)
	order := widgets.NewCard(container.NewBorder(v.title, nil, nil, nil, v.order))
	v.halves = container.NewHSplit(order, widgets.NewCard(v.log))
	widgets.QuietDivider(v.halves)
	v.content = widgets.Pad(8, 8, v.halves)
	return v
}

func (v *view) show(b board) {
	if b.timed && len(v.figures.Objects) == 0 {
		v.halves.SetOffset(0.68)
	}
	v.title.SetText(b.title)
	for len(v.figures.Objects) < len(b.figures) {
		v.figures.Objects = append(v.figures.Objects, newRow())
	}
	v.figures.Objects = v.figures.Objects[:len(b.figures)]
	for i, shown := range b.figures {
		v.figures.Objects[i].(*row).show(shown, b.timed)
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
