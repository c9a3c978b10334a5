package widgets

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	icons "fyne.io/fyne/v2/theme"
	"github.com/adrg/xdg"

	"riposte/assets/locale"
)

// place is a folder that the chooser reaches in one click.
type place struct {
	label, path string
	icon        fyne.Resource
}

// usualFolders leaves out those that are missing, or that the system has made the same as another.
func usualFolders(p *locale.Printer) (places []place) {
	for _, usual := range []place{
		{p.T("chooser.home"), xdg.Home, icons.HomeIcon()},
		{p.T("chooser.desktop"), xdg.UserDirs.Desktop, icons.DesktopIcon()},
		{p.T("chooser.documents"), xdg.UserDirs.Documents, icons.DocumentIcon()},
		{p.T("chooser.downloads"), xdg.UserDirs.Download, icons.DownloadIcon()},
		{p.T("chooser.pictures"), xdg.UserDirs.Pictures, icons.MediaPhotoIcon()},
	} {
		usual.path = filepath.Clean(usual.path)
		listed := slices.ContainsFunc(places, func(other place) bool { return other.path == usual.path })
		if !listed && isFolder(usual.path) {
			places = append(places, usual)
		}
	}
	return places
}

// mountedIn lists the volumes under some folders. It looks into none of them,
// since one whose server is gone would keep the window waiting.
func mountedIn(parents ...string) (places []place) {
	for _, parent := range parents {
		entries, _ := os.ReadDir(parent) // Most systems lack some of them.
		for _, e := range entries {
			path := filepath.Join(parent, e.Name())
			if e.IsDir() && !strings.HasPrefix(e.Name(), ".") && !slices.Contains(parents, path) {
				places = append(places, place{e.Name(), path, icons.StorageIcon()})
			}
		}
	}
	return places
}
