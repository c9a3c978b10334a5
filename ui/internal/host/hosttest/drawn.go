package hosttest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Drawn is like Texts, but lists each piece of text as it is drawn, so it also has those of painted panels.
func Drawn(window fyne.Window) (texts []string) {
	for _, text := range Find[*canvas.Text](window) {
		texts = append(texts, text.Text)
	}
	return texts
}
