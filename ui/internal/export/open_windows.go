package export

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// openFile shows a file in the user's viewer. The "print" verb is not used:
// the default viewer lacks it, and others print at once on the default printer.
func openFile(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	// A file's handler may need COM on the calling thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
