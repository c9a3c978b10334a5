//go:build !windows

package widgets

import (
	"io/fs"
	"os"
	"path/filepath"

	icons "fyne.io/fyne/v2/theme"

	"riposte/assets/locale"
)

// drives lists the root, and the volumes where Linux's desktops and macOS mount them.
func drives(p *locale.Printer) []place {
	parents := []string{"/Volumes", "/media", "/mnt"}
	if user := os.Getenv("USER"); user != "" {
		parents = append(parents, filepath.Join("/media", user), filepath.Join("/run/media", user))
	}
	return append([]place{{p.T("chooser.computer"), "/", icons.ComputerIcon()}}, mountedIn(parents...)...)
}

// markedHidden is false, since here a file's name is what hides it.
func markedHidden(fs.DirEntry) bool { return false }
