package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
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

// keepMenuClicks does the same for the menu that has just dropped on a canvas, whose
// items are in a scroller too. Those with a submenu open on hover, and need nothing.
func keepMenuClicks(c fyne.Canvas, hasSubmenu func(index int) bool) {
	menu, ok := c.Focused().(*widget.PopUpMenu)
	if !ok {
		return
	}
	// Fyne draws from the slice that it was given, and steers the keys by the field.
	drawn := menu.Items
	menu.Items = slices.Clone(drawn)
	for i, item := range menu.Items {
		if target, ok := item.(fyne.Tappable); ok && !hasSubmenu(i) {
			drawn[i] = newClickKeeper(item, target)
		}
	}
}

// clickKeeper takes the place of a widget that cannot embed Click, and holds it.
type clickKeeper struct {
	Compound
	Click
}

func newClickKeeper(content fyne.CanvasObject, target fyne.Tappable) *clickKeeper {
	k := &clickKeeper{}
	k.Hold(k, content)
	k.KeepClicks(target)
	k.Move(content.Position())
	k.Resize(content.Size())
	content.Move(fyne.Position{})
	return k
}
