package players

import (
	"image"

	"fyne.io/fyne/v2"
)

func toggleFullScreen(window fyne.Window) {
	if window.FullScreen() {
		window.SetFullScreen(false)
	} else {
		fillScreen(window)
	}
}

// screenOf returns the index of the screen that shows most of a window, or -1 if none shows any.
func screenOf(window image.Rectangle, screens []image.Rectangle) int {
	best, most := -1, 0
	for i, screen := range screens {
		shown := window.Intersect(screen)
		if area := shown.Dx() * shown.Dy(); area > most {
			best, most = i, area
		}
	}
	return best
}
