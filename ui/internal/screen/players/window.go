// Package players is the second window, a stage for the table's TV. It
// draws a story.Stage, and nothing else.
package players

import (
	"reflect"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
)

// Window is the players' window, open or not. Its zero value is closed.
type Window struct {
	window fyne.Window
	stage  *stage

	// What it shows, so that a key press that changes nothing costs nothing.
	scene Scene
	state *fight.State
}

// Scene is the fight as the GM's screen has it now. It may hold secrets.
type Scene struct {
	Fight     *fight.Fight
	Tr        *locale.Printer
	Portraits *paint.Portraits
	Pending   story.Pending
	// Between fights, Roster has what the party owns, what it won Today and what the GM shows.
	Roster *campaign.Roster
	Today  campaign.Day
}

// Open shows the window. F11 fills the screen with it, except on macOS, which has
// that key for itself and its own button for this. Closed runs if the user closes it.
func (w *Window) Open(app fyne.App, title string, closed func()) {
	if w.window != nil {
		w.window.RequestFocus()
		return
	}
	window := app.NewWindow(title)
	*w = Window{window: window, stage: newStage()}
	window.SetPadded(false)
	window.SetContent(container.New(w.stage, w.stage.canvas))
	window.SetOnClosed(func() {
		if w.window == window {
			*w = Window{}
			closed()
		}
	})
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyF11 && runtime.GOOS != "darwin" || key.Name == fyne.KeyEscape && window.FullScreen() {
			toggleFullScreen(window)
		}
	})
	window.Resize(fyne.NewSize(1100, 680))
	window.Show()
}

// IsOpen reports whether there is anything to bring up to date.
func (w *Window) IsOpen() bool { return w.window != nil }

// Show brings the window up to date, if it is open.
func (w *Window) Show(scene Scene) {
	if w.window == nil {
		return
	}
	var state *fight.State
	if scene.Fight != nil {
		state = scene.Fight.State()
	}
	if state == w.state && w.scene.same(scene) {
		return
	}
	w.scene, w.state = scene, state
	if title := scene.Tr.T("fight.players.title"); title != w.window.Title() {
		w.window.SetTitle(title)
	}
	w.stage.board = describe(scene)
	w.stage.Layout(nil, w.stage.canvas.Size()) // The ground may have come or gone.
	w.stage.canvas.Redraw()
}

// Follow shows a change that was made to the roster on another page.
func (w *Window) Follow(roster *campaign.Roster) {
	if scene := w.scene; scene.Roster != nil {
		scene.Roster = roster
		w.Show(scene)
	}
}

// Clear shows that there is no fight, if the window is open.
func (w *Window) Clear(tr *locale.Printer) { w.Show(Scene{Tr: tr}) }

// Close closes the window, if it is open.
func (w *Window) Close() {
	if window := w.window; window != nil {
		*w = Window{}
		window.Close()
	}
}

func (s Scene) same(o Scene) bool {
	return s.Tr != nil && s.Tr.Language() == o.Tr.Language() && s.Portraits == o.Portraits && s.Roster == o.Roster && s.Today == o.Today && reflect.DeepEqual(s.Pending, o.Pending)
}
