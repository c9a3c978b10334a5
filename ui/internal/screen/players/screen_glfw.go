//go:build cgo && !ci && !darwin && !wayland

package players

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// fillScreen fills the screen that the window is on. Fyne takes a screen above
// 120 DPI to be smaller than it is, and picks the primary one for a window in
// the rest of it, so its choice is put right afterwards.
func fillScreen(window fyne.Window) {
	view := viewOf(window)
	monitor := monitorOf(view)
	window.SetFullScreen(true)
	if monitor != nil {
		mode := monitor.GetVideoMode()
		view.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
	// Software OpenGL draws the first frame at the old size, and a still stage would keep it.
	time.AfterFunc(time.Second/2, func() {
		fyne.Do(func() { window.Canvas().Refresh(window.Content()) })
	})
}

// viewOf returns GLFW's window, which Fyne gives away only as the current
// context. It is nil under another driver.
func viewOf(window fyne.Window) (view *glfw.Window) {
	if drawn, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { view = glfw.GetCurrentContext() })
	}
	return view
}

func monitorOf(view *glfw.Window) *glfw.Monitor {
	if view == nil {
		return nil
	}
	monitors := glfw.GetMonitors()
	screens := make([]image.Rectangle, len(monitors))
	for i, monitor := range monitors {
		if mode := monitor.GetVideoMode(); mode != nil {
			screens[i] = image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))
		}
	}
	frame := image.Rectangle{Max: image.Pt(view.GetSize())}.Add(image.Pt(view.GetPos()))
	if i := screenOf(frame, screens); i >= 0 {
		return monitors[i]
	}
	return nil
}
