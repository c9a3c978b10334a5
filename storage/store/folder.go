package store

import (
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

const (
	// maxDocument is the most bytes in a file that is replaced whole.
	maxDocument = 512 << 20
	damagedDir  = "damaged"
)

// folder is the data directory or one campaign's. Its files are named with slashes.
type folder struct {
	disk disk.Disk
	dir  string
	// system is the key of the campaign's ruleset, once that is known.
	system string
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// size is 0 for a file that is not there.
func (f folder) size(name string) int64 {
	if info, err := os.Stat(f.path(name)); err == nil {
		return info.Size()
	}
	return 0
}

// spare names a file's last good copy.
func spare(name string) string { return path.Join(backup.Last, name) }

// stamp is a file as it was last read or written. The zero stamp is no file.
type stamp struct {
	info fs.FileInfo
	sum  uint32
}

func stampOf(data []byte, info fs.FileInfo) stamp { return stamp{info, crc32.ChecksumIEEE(data)} }

// verify fails if another program has changed the file. One that was only
// touched, as synced folders do, is read once and passes.
func (s *stamp) verify(path string) error {
	info, err := os.Stat(path)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && s.info == nil:
		return nil
	case err != nil && !missing:
		return err
	case missing || s.info == nil || info.Size() != s.info.Size():
		return errChangedOutside
	case info.ModTime().Equal(s.info.ModTime()):
		return nil
	}
	data, info, err := disk.ReadFile(path, disk.Largest)
	if err != nil {
		return err
	}
	if crc32.ChecksumIEEE(data) != s.sum {
		return errChangedOutside
	}
	s.info = info
	return nil
}

var errChangedOutside = problem.New("storage.changed_outside")

func (f folder) shelf() backup.Shelf {
	return backup.Shelf{Disk: f.disk, Root: f.dir, Verify: checkSums}
}

// isNewer reports whether a file is sound, but holds what only a later program
// understands. It is then neither written nor replaced by an older copy.
func isNewer(err error) bool {
	return problem.Has(err, "storage.newer") || problem.Has(err, "storage.not_understood")
}

func notUnderstood(cause error) error { return problem.At(cause, "storage.not_understood") }

// unusable names a file that cannot be read, and the way out.
func (f folder) unusable(name string, cause error) error {
	if isNewer(cause) {
		return problem.At(cause, "at_file", f.path(name))
	}
	if errors.Is(cause, errEdited) {
		return problem.At(cause, "storage.undecided", f.path(name))
	}
	return problem.At(cause, "storage.damaged", f.path(name))
}
