//go:build !cgo || ci || darwin || wayland

package players

import "fyne.io/fyne/v2"

// fillScreen leaves the choice of screen to the system.
func fillScreen(window fyne.Window) { window.SetFullScreen(true) }
