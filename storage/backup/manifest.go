package backup

import (
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/goccy/go-json"
	"github.com/tidwall/gjson"

	"riposte/storage/disk"
)

// Manifest is the file that says what a backup holds. A backup can do without it.
const Manifest = "backup.json"

type manifest struct {
	// Order counts the campaign's backups from 1.
	Order   int                    `json:"order"`
	ForGood bool                   `json:"before_raise,omitempty"`
	Files   map[string]fingerprint `json:"files"`
}

type fingerprint struct {
	Size int    `json:"size"`
	Sum  uint32 `json:"crc"`
}

func fingerprintOf(data []byte) fingerprint { return fingerprint{len(data), crc32.ChecksumIEEE(data)} }

func (s Shelf) saveManifest(b Backup, m manifest) error {
	data, _ := json.Marshal(m) // Text and numbers cannot fail.
	sealed, _ := disk.Seal(data, 0)
	return s.Disk.PutVerified(s.path(b.File(Manifest)), sealed)
}

// order reads no more of a manifest than its start.
func (s Shelf) order(b Backup) int {
	return int(gjson.GetBytes(disk.ReadStart(s.path(b.File(Manifest)), 128), "data.order").Int())
}

// Opened is a backup with its manifest, which is empty if it cannot be read.
type Opened struct {
	Backup
	manifest
	shelf  Shelf
	damage error
}

// Open reads a backup's manifest.
func (s Shelf) Open(b Backup) Opened {
	sealed, _, err := disk.ReadFile(s.path(b.File(Manifest)), disk.Largest)
	var c disk.Content
	if err == nil {
		c, err = disk.Unseal(sealed, 0)
	}
	var m manifest
	if err == nil && json.Unmarshal(c.Data, &m) != nil {
		m, err = manifest{}, disk.ErrGarbled
	}
	return Opened{b, m, s, disk.UnlessMissing(err)}
}

// Names lists the files that it must have or, without a manifest, those that it has.
func (o Opened) Names() (names []string) {
	if o.Files != nil {
		return slices.Sorted(maps.Keys(o.Files))
	}
	_ = fs.WalkDir(os.DirFS(o.shelf.path(o.File(""))), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			names = append(names, name)
		}
		return nil // A file that is needed says why it cannot be read.
	})
	return names
}

// Size returns the length of one of its files, or 0 if the manifest has none.
func (o Opened) Size(name string) int64 { return int64(o.Files[name].Size) }

// Begins reports whether data starts with one of its files.
func (o Opened) Begins(name string, data []byte) bool {
	want := o.Files[name]
	return fingerprintOf(data[:min(len(data), max(want.Size, 0))]) == want
}

// Read returns one of its files, if that is as it was backed up.
func (o Opened) Read(name string) ([]byte, error) {
	if name == Manifest {
		return nil, o.damage
	}
	data, _, err := disk.ReadFile(o.shelf.path(o.File(name)), disk.Largest)
	switch want, listed := o.Files[name]; {
	case err != nil:
	case !listed:
		err = o.shelf.Verify(name, data)
	case fingerprintOf(data) != want:
		err = disk.ErrGarbled
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

// Recover is like Read, but takes a damaged file from wherever the same is sound.
func (o Opened) Recover(name string) ([]byte, error) {
	data, cause := o.Read(name)
	want, listed := o.Files[name]
	if cause == nil || !listed {
		return data, cause
	}
	others := []string{name, path.Join(Last, name)}
	for _, b := range o.shelf.List() {
		others = append(others, b.File(name))
	}
	for _, other := range others {
		data, _, _ := disk.ReadFile(o.shelf.path(other), disk.Largest) // One that is gone is not the same.
		// A fight may have grown since.
		if o.Begins(name, data) && o.shelf.Verify(name, data[:want.Size]) == nil {
			return data[:want.Size], nil
		}
	}
	return nil, cause
}

// RebuildManifest describes these files of a backup as they now are, and places it by its date.
func (o Opened) RebuildManifest(names []string) error {
	m := manifest{Files: map[string]fingerprint{}}
	for _, other := range o.shelf.List() {
		if other.ID < o.ID {
			m.Order = max(m.Order, o.shelf.order(other))
		}
	}
	for _, name := range names {
		data, err := o.Read(name)
		if m.Files[name] = fingerprintOf(data); err != nil {
			m.Files[name] = fingerprint{Size: -1} // A check goes on naming it.
		}
	}
	return o.shelf.saveManifest(o.Backup, m)
}
