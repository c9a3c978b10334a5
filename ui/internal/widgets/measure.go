package widgets

import (
	"fyne.io/fyne/v2"

	"riposte/assets/wrap"
)

// Face is a size and weight of text, for widgets that draw their own.
type Face struct {
	Size float32
	Bold bool
}

// Width measures one line.
func (f Face) Width(text string) float32 {
	return fyne.MeasureText(text, f.Size, fyne.TextStyle{Bold: f.Bold}).Width
}

// Height is that of one line.
func (f Face) Height() float32 {
	return fyne.MeasureText("M", f.Size, fyne.TextStyle{Bold: f.Bold}).Height
}

// Fit returns text as one line, ending in an ellipsis if it is too wide.
func (f Face) Fit(text string, width float32) string { return shorten(oneLine(text), width, f.Width) }

// Lines wraps text to a width.
func (f Face) Lines(text string, width float32) []string { return wrap.Lines(text, width, f.Width) }
