package widgets

import "fyne.io/fyne/v2"

// framed draws a frame over one of Fyne's controls.
type framed struct {
	fyne.WidgetRenderer
	frame *Surface
	shown func() bool
}

func newFramed(control fyne.WidgetRenderer, frame *Surface, shown func() bool) fyne.WidgetRenderer {
	frame.Radius = 5
	return &framed{control, frame, shown}
}

func (f *framed) Layout(size fyne.Size) {
	f.WidgetRenderer.Layout(size)
	f.frame.Resize(size)
}

func (f *framed) Refresh() {
	f.WidgetRenderer.Refresh()
	if f.shown() {
		f.frame.Refresh()
	}
}

func (f *framed) Objects() []fyne.CanvasObject {
	objects := f.WidgetRenderer.Objects()
	if !f.shown() {
		return objects
	}
	return append(objects[:len(objects):len(objects)], f.frame)
}
