package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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

// placeholder is the content of a window that is being made. Fyne makes and shows
// a window in one call, and between the two it asks for the content's size.
type placeholder struct {
	window fyne.Window
	root   *fyne.Container
	fill   func(root *fyne.Container)
}

func holdPlace(window fyne.Window) *placeholder {
	p := &placeholder{window: window}
	p.root = container.NewStack(container.New(p))
	window.SetContent(p.root)
	return p
}

// show makes the window, calls fill to give it its content, and paints the first frame.
// With no OpenGL, Fyne either panics, or goes on with no window and would never end.
func (p *placeholder) show(fill func(root *fyne.Container)) (err error) {
	defer func() {
		if !exists(p.window) {
			_ = recover() // A panic in a window that exists is a fault of ours, and goes on.
			err = problem.New("shell.no_opengl")
		}
	}()
	p.fill = fill
	p.window.Show()
	p.giveWay()
	return nil
}

func (p *placeholder) Layout([]fyne.CanvasObject, fyne.Size) {}

func (p *placeholder) MinSize([]fyne.CanvasObject) fyne.Size {
	if p.giveWay() {
		return p.root.MinSize()
	}
	return fyne.Size{}
}

// giveWay fills the window if it exists and is still blank, and reports whether it did.
// It keeps the root, since Fyne lays a new content out three times.
func (p *placeholder) giveWay() bool {
	fill := p.fill
	if fill == nil || !exists(p.window) {
		return false
	}
	p.fill = nil
	fill(p.root)
	return true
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
