package store

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

// Limits of an archive.
const (
	maxArchiveFiles = 500_000
	maxArchiveSize  = 16 << 30
)

// ExportArchive writes a campaign as one zip file, without its backups. It may
// be open meanwhile. A damaged file stops the export, which would not import.
func (s *Store) ExportArchive(id string, w io.Writer) error {
	c, err := s.Read(id)
	if err != nil {
		return err
	}
	names, err := c.ownFiles()
	if err != nil {
		return err
	}
	out := zip.NewWriter(w)
	for _, name := range names {
		data, err := c.exported(name)
		if err != nil {
			return c.unusable(name, err)
		}
		file, err := out.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: s.now()})
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}

// exported returns a file in the present format.
func (c *Campaign) exported(name string) (data []byte, err error) {
	switch {
	case isJournal(name):
		_, l, err := c.readJournal(fightNumber(name))
		return l.current(), err
	case name == headFile:
		data, err = encoded(c.head, c.headDoc.damage)
	case name == rosterFile:
		data, err = encoded(c.roster, c.rosterDoc.damage)
	default:
		return c.readChecked(name, name)
	}
	sealed, _ := disk.Seal(data, 0)
	return sealed, err
}

// ImportArchive adds the campaign in a zip file as a new one. If its name is
// taken, a number is added. All of it is checked before it appears.
func (s *Store) ImportArchive(file string) (Info, error) {
	info, err := s.importArchive(file)
	return info, problem.At(err, "at_file", file)
}

func (s *Store) importArchive(file string) (Info, error) {
	if stat, err := os.Stat(file); err != nil {
		return Info{}, err
	} else if stat.IsDir() {
		return Info{}, problem.New("system.folder")
	}
	archive, err := zip.OpenReader(file)
	if errors.Is(err, fs.ErrPermission) {
		return Info{}, err
	} else if archive == nil {
		return Info{}, errNotArchive
	}
	defer archive.Close()
	root, err := archiveRoot(archive.File)
	if err != nil {
		return Info{}, err
	}
	from, err := fs.Sub(archive, root)
	if err != nil {
		return Info{}, errNotArchive
	}
	names, err := contents(from)
	if err != nil {
		return Info{}, err
	}
	return s.adopt(source{names, func(name string) ([]byte, error) { return readEntry(from, name) }}, "")
}

var errNotArchive = problem.New("storage.not_archive")

// archiveRoot finds the campaign's folder, which is not at the top of an
// archive that someone zipped by hand.
func archiveRoot(files []*zip.File) (string, error) {
	if len(files) > maxArchiveFiles {
		return "", problem.New("too_many_rows", maxArchiveFiles)
	}
	var roots []string
	left := uint64(maxArchiveSize)
	for _, f := range files {
		name := path.Clean(strings.ReplaceAll(f.Name, `\`, "/"))
		if !fs.ValidPath(name) || strings.Index(name, ":") == 1 || f.Mode()&fs.ModeSymlink != 0 {
			return "", problem.New("storage.unsafe_entry", f.Name)
		}
		if f.UncompressedSize64 > left {
			return "", problem.New("file_too_large", int64(maxArchiveSize>>20))
		}
		left -= f.UncompressedSize64
		if path.Base(name) == headFile && path.Base(path.Dir(path.Dir(name))) != backup.Dir {
			roots = append(roots, path.Dir(name))
		}
	}
	if len(roots) > 1 {
		return "", problem.New("storage.several_campaigns", len(roots))
	}
	if len(roots) == 0 {
		return "", errNotArchive
	}
	return roots[0], nil
}

// contents lists the files that make up a campaign. Cards follow from them.
// Only names of our own making are listed, so none can lead out of a folder.
func contents(from fs.FS) ([]string, error) {
	names := []string{headFile, rosterFile}
	for _, dir := range []string{fightsDir, portraitsDir} {
		entries, err := fs.ReadDir(from, dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, e := range entries {
			if name := path.Join(dir, e.Name()); isJournal(name) || isPortrait(name) {
				names = append(names, name)
			}
		}
	}
	return names, nil
}

func isJournal(name string) bool {
	number := fightNumber(name)
	return number > 0 && name == journalFile(number)
}

func isPortrait(name string) bool {
	return path.Dir(name) == portraitsDir && portraitName.MatchString(path.Base(name))
}

// portraitFiles lists the portraits under any of these folders, each once.
func (f folder) portraitFiles(roots ...string) []string {
	var all []string
	for _, root := range roots {
		names, _ := contents(os.DirFS(f.path(root))) // Its fights report a folder that cannot be read.
		all = append(all, slices.DeleteFunc(names, func(name string) bool { return !isPortrait(name) })...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// readEntry reads a file of an archive or a backup, looking at its start first
// so that a huge file of anything else is refused at once.
func readEntry(from fs.FS, name string) ([]byte, error) {
	limit := int64(maxDocument)
	if isJournal(name) {
		limit = disk.Largest
	} else if isPortrait(name) {
		limit = maxImage
	}
	f, err := from.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err != nil || info.Size() > limit {
		return nil, cmp.Or(err, problem.New("file_too_large", limit>>20))
	}
	start, err := io.ReadAll(io.LimitReader(f, 64))
	if _, foreign := disk.Version(start); err == nil && !isPortrait(name) && foreign != nil {
		return nil, foreign
	}
	rest, err2 := io.ReadAll(io.LimitReader(f, limit))
	if err != nil || err2 != nil {
		return nil, disk.ErrGarbled
	}
	return append(start, rest...), nil
}
