package store

import (
	"cmp"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

// Limits of stored files, in bytes.
const (
	maxDocument = 512 << 20
	maxJournal  = 1 << 30
)

const (
	backupsDir = "backups"
	// spareDir holds the last good copy of each file.
	spareDir   = backupsDir + "/last"
	damagedDir = "damaged"
)

// folder is the data directory or one campaign's. Its files are named with slashes.
type folder struct {
	disk disk.Disk
	dir  string
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func spare(name string) string { return path.Join(spareDir, name) }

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
	data, info, err := disk.ReadFile(path, maxJournal)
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

// document is a sealed JSON file that is replaced whole.
type document struct {
	name  string
	stamp stamp
	// version is that of the file, or of the copy that was read in its place.
	version int
	// damage is why it could not be read. It is then never written.
	damage error
}

// readSealed reads a document, and leaves its name to the caller.
func readSealed[T any](path string, parse func([]byte) (T, error)) (v T, _ document, _ error) {
	sealed, info, err := disk.ReadFile(path, maxDocument)
	if err != nil {
		return v, document{}, err
	}
	data, _, err := unseal(sealed, 0)
	if err != nil {
		return v, document{}, err
	}
	v, err = parse(data)
	return v, document{stamp: stampOf(sealed, info), version: versionOf(sealed)}, err
}

// load reads a document. If it is damaged, the value is that of its last good
// copy, or else of a valid edit; found is false if there is neither.
func load[T any](f folder, name string, parse func([]byte) (T, error)) (v T, doc document, found bool) {
	v, doc, err := readSealed(f.path(name), parse)
	doc.name, doc.damage = name, err
	if err == nil {
		return v, doc, true
	}
	var edited T
	if errors.Is(err, errGarbled) && !isCard(name) && name != storiesFile {
		edited, doc.version, err = readEdited(f.path(name), parse)
		doc.damage = cmp.Or(err, errEdited)
	}
	for _, other := range f.copies(name) {
		if v, kept, err := readSealed(f.path(other), parse); err == nil {
			doc.version = max(doc.version, kept.version)
			return v, doc, true
		}
	}
	if err == nil {
		return edited, doc, true
	}
	return *new(T), doc, false
}

// copies lists where a file's copies may be, the latest first.
func (f folder) copies(name string) []string {
	names := []string{spare(name)}
	if isCard(name) {
		return names
	}
	for _, b := range f.backups() {
		names = append(names, b.file(name))
	}
	return names
}

func (f folder) save(doc *document, data []byte, version int) error {
	path := f.path(doc.name)
	if doc.damage != nil {
		return f.unusable(doc.name, doc.damage)
	}
	sealed, _ := seal(version, data, 0)
	err := doc.stamp.verify(path)
	if len(sealed) > maxDocument {
		err = problem.New("file_too_large", maxDocument>>20)
	}
	if err == nil {
		err = f.disk.Put(path, sealed)
	}
	if err != nil {
		return problem.At(err, "storage.not_saved", path)
	}
	info, _ := os.Stat(path) // Without it, the next save reports a change from outside.
	doc.stamp, doc.version = stampOf(sealed, info), version
	f.keepSpare(doc.name, sealed)
	return nil
}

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
