package disk

import (
	"errors"
	"time"

	"golang.org/x/sys/windows"

	"riposte/engine/problem"
)

// syncFolder does nothing: Windows cannot sync a folder, and NTFS logs renames.
func syncFolder(string) error { return nil }

// Patiently tries again for two seconds while another program, such as a virus
// scanner or one of our own commands, has the file open.
func Patiently(try func() error) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := try()
		if wait > time.Second || !errors.Is(err, windows.ERROR_SHARING_VIOLATION) && !errors.Is(err, windows.ERROR_ACCESS_DENIED) {
			return err
		}
		time.Sleep(wait)
	}
}

// held reports whether a file is open elsewhere, as in Excel. Replacing it then fails only as "access denied".
func held(path string) bool {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	alone, err := windows.CreateFile(name, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(alone)
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}

// Plainly names a failure that the catalogues would not know.
func Plainly(err error) error {
	switch {
	case errors.Is(err, windows.ERROR_DISK_FULL), errors.Is(err, windows.ERROR_HANDLE_DISK_FULL):
		return problem.New("system.full")
	case errors.Is(err, windows.ERROR_WRITE_PROTECT):
		return problem.New("system.denied")
	}
	return pathless(err)
}
