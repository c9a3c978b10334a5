// Empty is the window that BenchmarkStart sets beside Riposte's.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1200, 740))
	window.ShowAndRun()
}
