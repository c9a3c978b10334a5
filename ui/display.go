package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"riposte/engine/problem"
)

// newWindow reaches the display. Fyne panics if there is none.
func newWindow(app fyne.App) (window fyne.Window, err error) {
	defer func() {
		if recover() != nil {
			err = problem.New("shell.no_display")
		}
	}()
	return app.NewWindow("Riposte"), nil
}

// show paints the first frame. With no OpenGL, Fyne either panics, or goes on
// with no window and would never end.
func show(window fyne.Window) (err error) {
	defer func() {
		if !exists(window) {
			_ = recover() // A panic in a window that exists is a fault of ours, and goes on.
			err = problem.New("shell.no_opengl")
		}
	}()
	window.Show()
	return nil
}

// exists reports whether the system has made the window.
func exists(window fyne.Window) bool {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return true
	}
	made := true
	native.RunNative(func(context any) {
		switch context {
		case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
			made = false
		}
	})
	return made
}
