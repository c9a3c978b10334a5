package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// PassWheel sends the mouse wheel over a field to scrolled. A text field has a
// scroller of its own, at which the page around it would otherwise stop.
func PassWheel(field fyne.CanvasObject, scrolled func(*fyne.ScrollEvent)) *fyne.Container {
	w := &wheel{scrolled: scrolled}
	w.ExtendBaseWidget(w)
	return container.NewStack(field, w)
}

type wheel struct {
	widget.BaseWidget
	scrolled func(*fyne.ScrollEvent)
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.scrolled(e) }

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
