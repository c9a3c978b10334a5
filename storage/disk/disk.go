// Package disk writes files so that a crash leaves the old content or the new.
package disk

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"riposte/engine/problem"
)

// Disk makes every change to the file system. Each one passes a named point,
// at which tests make it fail.
type Disk struct {
	Around func(op, path string, change func() error) error
}

// Do makes one change.
func (d Disk) Do(op, path string, change func() error) error {
	if d.Around != nil {
		return d.Around(op, path, change)
	}
	return change()
}

// Partial starts the name of a file or folder that is still being written.
const Partial = ".partial-"

// RandomName returns eight letters and digits.
func RandomName() string { return strings.ToLower(rand.Text()[:8]) }

func partialBeside(path string) string {
	return filepath.Join(filepath.Dir(path), Partial+RandomName())
}

// replaceBy writes temp, and then renames it to path.
func (d Disk) replaceBy(temp, path string, write func(io.Writer) error) error {
	err := d.create(temp, write)
	if old, statErr := os.Stat(path); err == nil && statErr == nil {
		_ = os.Chmod(temp, old.Mode().Perm()) // Not every file system has modes.
	}
	if err == nil {
		err = d.Rename(temp, path)
	}
	if err != nil {
		_ = d.Remove(temp) // What is left is swept up later.
	}
	return err
}

// create writes a new file through to the disk.
func (d Disk) create(path string, write func(io.Writer) error) error {
	var f *os.File
	err := d.Do("create", path, func() (err error) {
		f, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err != nil {
		return Plainly(err)
	}
	err = d.Do("write", path, func() error {
		w := bufio.NewWriter(f)
		return cmp.Or(write(w), w.Flush())
	})
	if err == nil {
		err = d.Do("sync", path, f.Sync)
	}
	return Plainly(cmp.Or(err, f.Close()))
}

// WriteAt writes into a file that is open.
func (d Disk) WriteAt(f *os.File, data []byte, offset int64) error {
	return d.Do("write", f.Name(), func() error {
		_, err := f.WriteAt(data, offset)
		return err
	})
}

// Rename moves a file or folder, and makes that last.
func (d Disk) Rename(from, to string) error {
	err := d.Do("rename", to, func() error { return Patiently(func() error { return os.Rename(from, to) }) })
	switch {
	case err != nil && held(to):
		return problem.New("system.held")
	case err != nil:
		return err
	}
	d.settle(to)
	return nil
}

// settle makes a new name last. It has no error: the change has happened by
// now, and many file systems cannot sync a folder.
func (d Disk) settle(path string) { d.SettleFolder(filepath.Dir(path)) }

// SettleFolder makes all the names in a folder last.
func (d Disk) SettleFolder(dir string) {
	_ = d.Do("sync folder", dir, func() error { return syncFolder(dir) })
}

// Put replaces a file of the store, making its folder if need be.
func (d Disk) Put(path string, data []byte) error {
	if err := d.Mkdir(filepath.Dir(path)); err != nil {
		return err
	}
	return d.replaceBy(partialBeside(path), path, writing(data))
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Mkdir makes a folder, if it is not there.
func (d Disk) Mkdir(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	}
	if err := d.Do("mkdir", dir, func() error { return os.MkdirAll(dir, 0o777) }); err != nil {
		return Plainly(err)
	}
	d.settle(dir)
	return nil
}

// Remove removes a file, or a folder with all that it holds.
func (d Disk) Remove(path string) error {
	return d.Do("remove", path, func() error { return RemoveTree(path) })
}

// RemoveTree is os.RemoveAll by the older calls, which Wine has too.
func RemoveTree(path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path) // If any are left, removing the folder fails.
		for _, e := range entries {
			err = cmp.Or(err, RemoveTree(filepath.Join(path, e.Name())))
		}
	}
	return cmp.Or(err, Patiently(func() error { return os.Remove(path) }))
}

// Sweep removes what a crash left half written in a folder that is locked.
func (d Disk) Sweep(dir string) {
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has nothing to sweep.
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), Partial) {
			_ = d.Remove(filepath.Join(dir, e.Name())) // It does no harm where it is.
		}
	}
}

// ReadFile reads a regular file of at most limit bytes. What it tells of the
// file is from before the reading, so a change made meanwhile is noticed later.
func ReadFile(path string, limit int64) (data []byte, info fs.FileInfo, err error) {
	switch info, err = os.Stat(path); {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, problem.New("system.folder")
	case info.Size() > limit:
		return nil, nil, problem.New("file_too_large", limit>>20)
	}
	err = Patiently(func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	return data, info, err
}

// ReadStart returns up to so many of a file's first bytes, or none if it cannot be read.
func ReadStart(path string, limit int64) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, limit))
	return start
}

// Exists is false only for what is known to be missing.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Occupied is for seeking a free name. Unlike Exists, it is false in a folder
// that cannot be read, so the search ends and the write reports the cause.
func Occupied(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// UnlessMissing is nil for the error of a missing file.
func UnlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// pathless drops the path from a system's error, since our own names the file.
func pathless(err error) error {
	if e, ok := err.(*fs.PathError); ok { //nolint:errorlint // One that is wrapped is about another file.
		return e.Err
	}
	return err
}

// Link gives a file another name.
func (d Disk) Link(from, to string) error {
	return d.Do("link", to, func() error { return os.Link(from, to) })
}

// CreateVerified writes a new file in a folder that is itself unfinished, and reads it back.
func (d Disk) CreateVerified(path string, data []byte) error {
	if err := d.Mkdir(filepath.Dir(path)); err != nil {
		return err
	}
	if err := d.create(path, writing(data)); err != nil {
		return err
	}
	return readBack(path, data)
}

// PutVerified is like Put, and reads the file back.
func (d Disk) PutVerified(path string, data []byte) error {
	if err := d.Put(path, data); err != nil {
		return err
	}
	return readBack(path, data)
}

func readBack(path string, data []byte) error {
	written, _, err := ReadFile(path, Largest)
	if err == nil && !bytes.Equal(written, data) {
		return ErrGarbled
	}
	return err
}

// Largest is the size in bytes past which no stored file is read.
const Largest = 1 << 30
