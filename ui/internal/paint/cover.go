package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"riposte/ui/internal/widgets"
)

// Cover keeps the mouse from whatever was drawn under a place. A drawing has one.
func (p *Painter) Cover(r Rect) { p.Place(p.on.cover, r) }

type cover struct{ widgets.Compound }

func newCover() *cover {
	c := &cover{}
	c.Hold(c, canvas.NewRectangle(nil))
	return c
}

func (*cover) Tapped(*fyne.PointEvent)        {}
func (*cover) Scrolled(*fyne.ScrollEvent)     {}
func (*cover) MouseIn(*desktop.MouseEvent)    {}
func (*cover) MouseMoved(*desktop.MouseEvent) {}
func (*cover) MouseOut()                      {}
