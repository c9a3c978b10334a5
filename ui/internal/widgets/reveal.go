package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Reveal scrolls until an object is in sight, with some room under it. Of one that is too tall, the top shows.
func Reveal(view *container.Scroll, o fyne.CanvasObject, room float32) {
	const margin = 24
	top, found := heightIn(view.Content, o)
	least := top + o.Size().Height + room - view.Size().Height
	if found && (view.Offset.Y > top || view.Offset.Y < least) {
		view.ScrollToOffset(fyne.NewPos(0, min(max(view.Offset.Y, least+margin), top-margin)))
	}
}

// heightIn says how far down in another an object is. The driver knows that only once it has drawn it.
func heightIn(parent, o fyne.CanvasObject) (y float32, found bool) {
	var children []fyne.CanvasObject
	switch p := parent.(type) {
	case *fyne.Container:
		children = p.Objects
	case interface{ held() fyne.CanvasObject }:
		children = []fyne.CanvasObject{p.held()}
	}
	for _, child := range children {
		if y, found := heightIn(child, o); found {
			return child.Position().Y + y, true
		}
	}
	return 0, parent == o
}

func (c *Compound) held() fyne.CanvasObject { return c.content }
