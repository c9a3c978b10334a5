package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Cover keeps the mouse from whatever was drawn under a place. A drawing has one.
func (p *Painter) Cover(r Rect) { p.Place(p.on.cover, r) }

type cover struct{ widget.BaseWidget }

func newCover() *cover {
	c := &cover{}
	c.ExtendBaseWidget(c)
	return c
}

func (*cover) Tapped(*fyne.PointEvent)        {}
func (*cover) Scrolled(*fyne.ScrollEvent)     {}
func (*cover) MouseIn(*desktop.MouseEvent)    {}
func (*cover) MouseMoved(*desktop.MouseEvent) {}
func (*cover) MouseOut()                      {}

func (*cover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(nil))
}
