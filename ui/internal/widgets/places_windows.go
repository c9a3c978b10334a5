package widgets

import (
	"io/fs"
	"syscall"

	icons "fyne.io/fyne/v2/theme"
	"golang.org/x/sys/windows"

	"riposte/assets/locale"
)

// drives lists the drive letters in use.
func drives(*locale.Printer) (places []place) {
	inUse, _ := windows.GetLogicalDrives() // A path can still be typed.
	for i := range 26 {
		if inUse&(1<<i) == 0 {
			continue
		}
		letter := string(rune('A'+i)) + ":"
		root := letter + `\`
		label := letter
		if name := volumeName(root); name != "" {
			label += " " + name
		}
		places = append(places, place{label, root, icons.StorageIcon()})
	}
	return places
}

// volumeName does not ask a network drive or a disc, which can keep the window waiting.
func volumeName(root string) string {
	path, err := windows.UTF16PtrFromString(root)
	if err != nil {
		return ""
	}
	kind := windows.GetDriveType(path)
	if kind != windows.DRIVE_FIXED && kind != windows.DRIVE_REMOVABLE {
		return ""
	}
	var name [windows.MAX_PATH + 1]uint16
	_ = windows.GetVolumeInformation(path, &name[0], uint32(len(name)), nil, nil, nil, nil, 0) // An empty slot has no name.
	return windows.UTF16ToString(name[:])
}

// markedHidden is true of what Explorer does not show, such as a drive's recycle bin.
func markedHidden(e fs.DirEntry) bool {
	info, err := e.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
