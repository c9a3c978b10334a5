package storage

import (
	"hash/crc32"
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
