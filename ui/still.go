package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// stopAnimations gives text fields a steady cursor. A blinking one repaints the
// whole window many times a second, and a field has the focus all evening.
//
// Fyne has no setter for it. On macOS it needs its own settings type back, so
// there the cursor blinks unless the program is built with the tag no_animations.
func stopAnimations(app fyne.App) {
	if runtime.GOOS != "darwin" {
		fyne.SetCurrentApp(stillApp{app, stillSettings{app.Settings()}})
	}
}

type stillApp struct {
	fyne.App
	settings fyne.Settings
}

func (a stillApp) Settings() fyne.Settings { return a.settings }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
