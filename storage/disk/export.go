package disk

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"riposte/engine/problem"
)

// WriteFile replaces a file with what write produces, all at once. If write or
// the disk fails, an older file of that name stays as it was. What a killed
// program left half written is removed at the next export, or when a campaign opens.
func WriteFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path)
	switch {
	case err != nil || info.Mode().IsRegular():
		SweepExports()
		temp := partialBeside(path)
		defer noteExport(temp)()
		err = Disk{}.replaceBy(temp, path, write)
	case info.IsDir():
		err = problem.New("system.folder")
	default:
		err = stream(path, write)
	}
	return problem.At(err, "at_file", path)
}

// stream writes to a pipe or a device, which must not be replaced by a file.
func stream(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(f), f.Close())
}

// discard removes a file, or a folder of files. Unlike RemoveTree it waits for no other program.
func discard(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path)
		for _, e := range entries {
			_ = os.Remove(filepath.Join(path, e.Name())) // If any are left, removing the folder fails.
		}
	}
	return UnlessMissing(os.Remove(path))
}

// exportNotes is the folder in which each export under way notes its unfinished
// file. A lock beside the note lasts as long as the program does.
func exportNotes() string { return filepath.Join(xdg.CacheHome, "riposte", "exports") }

const noteLock = ".lock"

// noteExport notes an unfinished file. An export goes on even if it cannot.
func noteExport(temp string) (forget func()) {
	note := filepath.Join(exportNotes(), filepath.Base(temp))
	lock := flock.New(note + noteLock)
	temp, err := filepath.Abs(temp)
	if err == nil && os.MkdirAll(exportNotes(), 0o700) == nil {
		if locked, _ := lock.TryLock(); locked {
			_ = os.WriteFile(note, []byte(temp), 0o600)
		}
	}
	return func() { forgetExport(note, lock) }
}

// forgetExport has no error: a note that stays is looked at again by the next sweep.
func forgetExport(note string, lock *flock.Flock) {
	_ = os.Remove(note)
	_ = lock.Close()
	_ = os.Remove(lock.Path())
}

// SweepExports removes the unfinished files and the printouts of programs that have ended.
func SweepExports() {
	entries, _ := os.ReadDir(exportNotes()) // Without the folder there are none.
	for _, e := range entries {
		ours := strings.HasPrefix(e.Name(), Partial) || strings.HasPrefix(e.Name(), printouts)
		if !ours || strings.HasSuffix(e.Name(), noteLock) {
			continue
		}
		note := filepath.Join(exportNotes(), e.Name())
		lock := flock.New(note + noteLock)
		if locked, _ := lock.TryLock(); !locked {
			continue
		}
		temp, err := os.ReadFile(note)
		if err == nil && filepath.Base(string(temp)) == e.Name() {
			err = discard(string(temp))
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			forgetExport(note, lock)
		} else {
			_ = lock.Close()
		}
	}
}
