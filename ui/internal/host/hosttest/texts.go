package hosttest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"riposte/ui/internal/host"
)

// Drawn is like Texts, but lists each piece of text as it is drawn, so it also has those of painted panels.
// A Japanese line is a piece for each run of one script.
func Drawn(window fyne.Window) (texts []string) {
	for _, text := range Find[*canvas.Text](window) {
		texts = append(texts, text.Text)
	}
	return texts
}

// Shows reports whether any of the window's Texts holds this part.
func Shows(h *host.Host, part string) bool {
	return slices.ContainsFunc(Texts(h.Window), func(text string) bool { return strings.Contains(text, part) })
}
