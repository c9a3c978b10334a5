package players

import (
	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/dice"
	"riposte/ui/internal/paint"
)

// Window is the players' window, open or not. Its zero value is closed.
type Window struct {
	window fyne.Window
	view   *view

	// What it shows, so that a key press that changes nothing costs nothing.
	state *engine.State
	tr    *locale.Printer
}

// Open shows the window. F11 fills the screen with it.
func (w *Window) Open(app fyne.App, title string) {
	if w.window != nil {
		w.window.RequestFocus()
		return
	}
	window := app.NewWindow(title)
	*w = Window{window: window, view: newView()}
	window.SetContent(w.view.content)
	window.SetOnClosed(func() { *w = Window{} })
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyF11 || key.Name == fyne.KeyEscape && window.FullScreen() {
			window.SetFullScreen(!window.FullScreen())
		}
	})
	window.Resize(fyne.NewSize(1100, 680))
	window.Show()
}

// Scene is the fight as the GM's screen has it now.
type Scene struct {
	Fight     *engine.Fight
	Tr        *locale.Printer
	Portraits *paint.Portraits
	// Targets are those at whom whoever is next now aims, once that is declared.
	Targets []int
	// Asked lists the rolls that the table is being asked for.
	Asked []dice.Request
}

// Show brings the window up to date, if it is open.
func (w *Window) Show(scene Scene) {
	f, tr := scene.Fight, scene.Tr
	if w.window != nil && (w.state != f.State() || w.tr != tr) {
		w.state, w.tr = f.State(), tr
		w.view.show(describe(f, tr))
	}
}

// Close closes the window, if it is open.
func (w *Window) Close() {
	if w.window != nil {
		w.window.Close()
	}
}
