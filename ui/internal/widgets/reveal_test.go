package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

func TestWhatWasNeverDrawnIsRevealed(t *testing.T) {
	test.NewTempApp(t)
	last := NewEntry("")
	view := container.NewVScroll(Column(0, container.NewGridWrap(fyne.NewSize(10, 500), Column(0)), NewPanel("", last)))
	view.Resize(fyne.NewSize(200, 100))
	if Reveal(view, last, 0); view.Offset.Y <= 400 {
		t.Errorf("want it scrolled past 400, got %v", view.Offset.Y)
	}
}
