package widgets

import (
	"math"

	"fyne.io/fyne/v2"
)

// clickSlip is how far the mouse may move between press and release.
const clickSlip = 16

// Click keeps a widget's clicks inside a scroller, where Fyne takes a slip of
// two pixels for a drag. Embed it, and call KeepClicks in the constructor.
type Click struct {
	target   fyne.Tappable
	pressed  fyne.PointEvent
	slip     fyne.Position
	dragging bool
}

// KeepClicks names the widget that a short drag taps.
func (c *Click) KeepClicks(target fyne.Tappable) { c.target = target }

// Dragged implements fyne.Draggable.
func (c *Click) Dragged(e *fyne.DragEvent) {
	if !c.dragging {
		c.dragging = true
		c.slip = fyne.Position{}
		c.pressed = fyne.PointEvent{Position: e.Position.Subtract(e.Dragged), AbsolutePosition: e.AbsolutePosition.Subtract(e.Dragged)}
	}
	c.slip = c.slip.Add(e.Dragged)
}

// DragEnd implements fyne.Draggable.
func (c *Click) DragEnd() {
	short := c.dragging && math.Hypot(float64(c.slip.X), float64(c.slip.Y)) <= clickSlip
	c.dragging = false
	if short {
		c.target.Tapped(&c.pressed)
	}
}
