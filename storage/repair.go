package storage

import (
	"path"
	"time"

	"riposte/engine/problem"
)

// supplant gives a file new content, having first copied what it holds to the
// folder of damaged files.
func (f folder) supplant(name string, data []byte, now time.Time) error {
	var err error
	if exists(f.path(name)) {
		var old []byte
		if old, _, err = readFile(f.path(name), maxJournal); err == nil {
			kept := now.Format(time.DateOnly) + "-" + randomName() + "-" + path.Base(name)
			err = f.put(f.path(path.Join(damagedDir, kept)), old)
		}
	}
	if err == nil {
		err = f.put(f.path(name), data)
	}
	if err != nil {
		return problem.At(err, "storage.not_saved", f.path(name))
	}
	f.keepSpare(name, data)
	return nil
}
