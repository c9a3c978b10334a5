package storage

import (
	"bufio"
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

// disk makes every change to the file system. Each one passes a named point,
// at which tests make it fail.
type disk struct {
	around func(op, path string, change func() error) error
}

func (d disk) do(op, path string, change func() error) error {
	if d.around != nil {
		return d.around(op, path, change)
	}
	return change()
}

// partial starts the name of a file or folder that is still being written.
const partial = ".partial-"

func randomName() string { return strings.ToLower(rand.Text()[:8]) }

func partialBeside(path string) string {
	return filepath.Join(filepath.Dir(path), partial+randomName())
}

// replaceBy writes temp, and then renames it to path.
func (d disk) replaceBy(temp, path string, write func(io.Writer) error) error {
	err := d.create(temp, write)
	if old, statErr := os.Stat(path); err == nil && statErr == nil {
		_ = os.Chmod(temp, old.Mode().Perm()) // Not every file system has modes.
	}
	if err == nil {
		err = d.rename(temp, path)
	}
	if err != nil {
		_ = d.remove(temp) // What is left is swept up later.
	}
	return err
}

// create writes a new file through to the disk.
func (d disk) create(path string, write func(io.Writer) error) error {
	var f *os.File
	err := d.do("create", path, func() (err error) {
		f, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err != nil {
		return plainly(err)
	}
	err = d.do("write", path, func() error {
		w := bufio.NewWriter(f)
		return cmp.Or(write(w), w.Flush())
	})
	if err == nil {
		err = d.do("sync", path, f.Sync)
	}
	return plainly(cmp.Or(err, f.Close()))
}

func (d disk) writeAt(f *os.File, data []byte, offset int64) error {
	return d.do("write", f.Name(), func() error {
		_, err := f.WriteAt(data, offset)
		return err
	})
}

func (d disk) rename(from, to string) error {
	if err := d.do("rename", to, func() error { return patiently(func() error { return os.Rename(from, to) }) }); err != nil {
		return err
	}
	d.settle(to)
	return nil
}

// settle makes a new name last. It has no error: the change has happened by
// now, and many file systems cannot sync a folder.
func (d disk) settle(path string) { d.settleFolder(filepath.Dir(path)) }

func (d disk) settleFolder(dir string) {
	_ = d.do("sync folder", dir, func() error { return syncFolder(dir) })
}

// put replaces a file of the store, making its folder if need be.
func (d disk) put(path string, data []byte) error {
	if err := d.mkdir(filepath.Dir(path)); err != nil {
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

func (d disk) mkdir(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	}
	if err := d.do("mkdir", dir, func() error { return os.MkdirAll(dir, 0o777) }); err != nil {
		return plainly(err)
	}
	d.settle(dir)
	return nil
}

func (d disk) remove(path string) error {
	return d.do("remove", path, func() error { return removeTree(path) })
}

// removeTree is os.RemoveAll by the older calls, which Wine has too.
func removeTree(path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path) // If any are left, removing the folder fails.
		for _, e := range entries {
			err = cmp.Or(err, removeTree(filepath.Join(path, e.Name())))
		}
	}
	return cmp.Or(err, patiently(func() error { return os.Remove(path) }))
}

// sweep removes what a crash left half written in a folder that is locked.
func (d disk) sweep(dir string) {
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has nothing to sweep.
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), partial) {
			_ = d.remove(filepath.Join(dir, e.Name())) // It does no harm where it is.
		}
	}
}

// readFile reads a regular file of at most limit bytes. What it tells of the
// file is from before the reading, so a change made meanwhile is noticed later.
func readFile(path string, limit int64) (data []byte, info fs.FileInfo, err error) {
	switch info, err = os.Stat(path); {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, problem.New("system.folder")
	case info.Size() > limit:
		return nil, nil, problem.New("file_too_large", limit>>20)
	}
	err = patiently(func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	return data, info, err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// occupied is for seeking a free name. Unlike exists, it is false in a folder
// that cannot be read, so the search ends and the write reports the cause.
func occupied(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func unlessMissing(err error) error {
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
