package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// PassWheel sends the mouse wheel over a field to scrolled. A text field has a
// scroller of its own, at which the page around it would otherwise stop.
func PassWheel(field fyne.CanvasObject, scrolled func(*fyne.ScrollEvent)) *fyne.Container {
	w := &wheel{scrolled: scrolled}
	w.Hold(w, container.NewWithoutLayout())
	return container.NewStack(field, w)
}

type wheel struct {
	Compound
	scrolled func(*fyne.ScrollEvent)
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.scrolled(e) }
