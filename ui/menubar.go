package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"riposte/ui/internal/host"
)

// sharesMenuBar reports whether the window's menus stand in macOS's menu bar.
// That serves all of the app's windows, and takes its keys before any of them.
func sharesMenuBar(window fyne.Window) bool {
	_, native := window.(driver.NativeWindow)
	return native && runtime.GOOS == "darwin"
}

// appMenu holds what Fyne moves to macOS's menu under the app's name, which has
// its own Quit. Fyne knows these items only by their English labels, and drops
// the menu that they leave empty.
func (s *shell) appMenu() *fyne.Menu {
	return fyne.NewMenu("", fyne.NewMenuItem("About", s.showAbout), host.Item("Settings…", fyne.KeyComma, s.showSettings))
}

// keyless hides a shortcut's keys from the menu bar. The window that has the
// keyboard then gets them, and Fyne finds the item by name if that is this one.
type keyless struct{ fyne.Shortcut }

// inThisWindow returns a menu item's shortcut that other windows keep for their own use.
func (s *shell) inThisWindow(shortcut fyne.Shortcut) fyne.Shortcut {
	if s.menuBarIsShared {
		return keyless{shortcut}
	}
	return shortcut
}

// comeForward keeps a command of the shared menu bar from acting behind another window.
func (s *shell) comeForward() {
	if s.menuBarIsShared {
		s.Window.RequestFocus()
	}
}
