package store

import (
	"bytes"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"

	"riposte/storage/disk"
)

const manifestFile = "backup.json"

// manifest says what a backup holds. Those of the first release have none.
type manifest struct {
	// Order counts the campaign's backups from 1.
	Order int `json:"order"`
	// BeforeRaise marks the backup taken before the campaign left version 1.
	BeforeRaise bool                   `json:"before_raise,omitempty"`
	Files       map[string]fingerprint `json:"files"`
}

type fingerprint struct {
	Size int    `json:"size"`
	Sum  uint32 `json:"crc"`
}

func fingerprintOf(data []byte) fingerprint { return fingerprint{len(data), crc32.ChecksumIEEE(data)} }

// manifest returns a backup's manifest, or an empty one if it cannot be read.
func (f folder) manifest(b Backup) manifest {
	m, _, err := readSealed(f.path(b.file(manifestFile)), decode[manifest])
	if err != nil {
		return manifest{}
	}
	return m
}

func (f folder) saveManifest(b Backup, m manifest) error {
	sealed, _, err := sealValue(m, 0)
	if err != nil {
		return err
	}
	return f.putVerified(b.file(manifestFile), sealed)
}

// backupOf returns the dated backup that a file is in, if any.
func backupOf(name string) (Backup, bool) {
	parts := strings.SplitN(name, "/", 3)
	if len(parts) < 3 || parts[0] != backupsDir || name == spare(parts[2]) {
		return Backup{}, false
	}
	return Backup{ID: parts[1]}, true
}

// openBackup is a backup with its manifest.
type openBackup struct {
	folder
	Backup
	manifest
}

func (f folder) openBackup(b Backup) openBackup { return openBackup{f, b, f.manifest(b)} }

// names lists the files that it must have, campaign.json first.
func (b openBackup) names() ([]string, error) {
	if b.Files == nil {
		return contents(os.DirFS(b.path(b.file(""))))
	}
	names := []string{headFile, rosterFile}
	for _, name := range slices.Sorted(maps.Keys(b.Files)) {
		if isJournal(name) || isPortrait(name) || name == storiesFile {
			names = append(names, name)
		}
	}
	return names, nil
}

// read returns one of its files, if that is as it was backed up.
func (b openBackup) read(name string) ([]byte, error) {
	want, listed := b.Files[name]
	if !listed {
		return b.readChecked(b.file(name), name)
	}
	data, _, err := disk.ReadFile(b.path(b.file(name)), maxJournal)
	if err == nil && fingerprintOf(data) != want {
		return nil, errGarbled
	}
	return data, err
}

// recover is like read, but takes a damaged file from wherever the same is sound.
func (b openBackup) recover(name string) ([]byte, error) {
	data, cause := b.read(name)
	if cause == nil {
		return data, nil
	}
	damaged, _, _ := disk.ReadFile(b.path(b.file(name)), maxJournal) // If it is gone, only the manifest tells.
	want, listed := b.Files[name]
	size := len(damaged)
	if listed {
		size = want.Size
	}
	for _, other := range append([]string{name}, b.copies(name)...) {
		data, _, _ := disk.ReadFile(b.path(other), maxJournal) // One that is gone is not the same.
		if isJournal(name) {
			data = throughLine(data, size)
		}
		same := listed && fingerprintOf(data) == want || !listed && sealedAlike(name, damaged, data)
		if same && checkSums(name, data) == nil {
			return data, nil
		}
	}
	return nil, cause
}

// throughLine returns a journal as it was when it had about size bytes.
func throughLine(text []byte, size int) []byte {
	from := max(0, min(size, len(text))-1)
	return text[:from+bytes.IndexByte(text[from:], '\n')+1]
}

// sealedAlike knows a damaged file without a manifest: by its last checksum,
// which covers all of it, or by the rest if that is where the damage is.
func sealedAlike(name string, damaged, sound []byte) bool {
	if isPortrait(name) {
		return true // It is named after its content.
	}
	last := 0
	if isJournal(name) {
		last = bytes.LastIndexByte(bytes.TrimSuffix(sound, []byte("\n")), '\n') + 1
	}
	data := last + sealSize
	if min(len(damaged), len(sound)) < data {
		return false
	}
	return bytes.Equal(damaged[last:data], sound[last:data]) || bytes.Equal(damaged[data:], sound[data:])
}

// examine says why one of its files, or its manifest, cannot be used, if so.
func (b openBackup) examine(name string) error {
	if name != manifestFile {
		_, err := b.read(name)
		return err
	}
	_, _, err := readSealed(b.path(b.file(name)), decode[manifest])
	return disk.UnlessMissing(err)
}

// rebuildManifest describes a backup as it now is, and places it by its date.
func (b openBackup) rebuildManifest() error {
	m := manifest{Files: map[string]fingerprint{}}
	for _, other := range b.backups() {
		if other.ID < b.ID {
			m.Order = max(m.Order, b.folder.manifest(other).Order)
		}
	}
	names, err := b.names()
	if err != nil {
		return err
	}
	for _, name := range names {
		if data, err := b.recover(name); err == nil {
			m.Files[name] = fingerprintOf(data)
		} else if name != headFile && name != rosterFile {
			m.Files[name] = fingerprint{} // Check goes on naming it.
		}
	}
	return b.saveManifest(b.Backup, m)
}
