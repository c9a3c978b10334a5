package store

import (
	"cmp"
	"path"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

// Repair applies the remedy to a file, if it is still damaged, having first
// copied its bytes to the campaign's "damaged" folder. If the file is the
// current fight's, that fight must be resumed again. It returns what it did,
// which has no Remedy if an earlier repair had left nothing to do.
func (c *Campaign) Repair(d Damage) (done Damage, _ error) {
	if c.lock == nil {
		return done, errReadOnly
	}
	if err := cmp.Or(c.KeepShown(), c.keepRivals(true)); err != nil {
		return done, err
	}
	if cause := c.examine(d.File); cause != nil {
		var content []byte
		done, content = c.diagnose(d.File, cause)
		if d.Other != "" {
			done = done.Choose(d.Keeps())
		}
		if err := c.apply(done, content); err != nil {
			return done, err
		}
	}
	if c.cards = nil; isTracked(cmp.Or(conflictOf(d.File), d.File)) {
		if err := c.reload(); err != nil {
			return done, err
		}
	}
	if c.unresumed.damage != nil && c.examine(c.unresumed.name) == nil || c.unresumed.name == d.File {
		c.unresumed = document{}
	}
	return done, nil
}

// RepairAll repairs those that can be, up to a failure, and lists what it did.
func (c *Campaign) RepairAll(found []Damage) (all []Damage, _ error) {
	for _, d := range found {
		if !d.Repairable() {
			continue
		}
		done, err := c.Repair(d)
		if err != nil {
			return all, err
		}
		if done.Remedy != "" {
			all = append(all, done)
		}
	}
	return all, nil
}

func (c *Campaign) reload() error {
	if err := c.loadHead(); err != nil {
		return err
	}
	c.loadRoster()
	if !c.playing(c.Scene()) {
		c.release()
	}
	c.ready = false
	_ = c.writable() // As in Open.
	return nil
}

func (c *Campaign) apply(d Damage, content []byte) error {
	switch b, inBackup := backup.Of(d.File); {
	case !d.Repairable():
		return c.unusable(d.File, d.Cause)
	case d.Remedy == KeepEdit:
		return c.keepEdit(d.File)
	case isConflict(d.Cause) || conflictOf(d.File) != "":
		return c.settleConflict(d)
	case inBackup:
		return problem.At(c.mendBackup(c.shelf().Open(b), d.File, content), "storage.not_saved", d.Path)
	}
	return c.mendFile(d.File, content)
}

// mendBackup never takes a file out of a backup, which would then pass for whole.
func (c *Campaign) mendBackup(b backup.Opened, name string, content []byte) error {
	now := c.store.now()
	if content == nil && originalOf(name) != backup.Manifest {
		if err := c.BackUp(); err != nil || !disk.Exists(c.path(b.File(""))) {
			return err
		}
		if err := c.disk.Mkdir(c.path(damagedDir)); err != nil {
			return err
		}
		return c.disk.Rename(c.path(b.File("")), c.damagedPath(b.ID, now))
	}
	if err := c.keepDamaged(name, now); err != nil {
		return err
	}
	if content == nil {
		return b.RebuildManifest(filesIn(b))
	}
	return c.disk.PutVerified(c.path(name), content)
}

func (c *Campaign) mendFile(name string, content []byte) error {
	number, now := fightNumber(name), c.store.now()
	if isJournal(name) {
		c.abandon(number)
	}
	content, err := c.replacement(name, content)
	switch {
	case err != nil:
	case content != nil:
		err = c.supplant(name, content, now)
	case isJournal(name) || isPortrait(name):
		err = c.discard(now, spare(name), name)
	default:
		err = c.discard(now, name)
	}
	if err == nil && isJournal(name) {
		// The card counts the lines that were lost.
		err = c.discard(now, spare(cardFile(number)), cardFile(number))
	}
	if err != nil {
		return err
	}
	c.refreshSpares()
	c.updateCardOf(number)
	if c.headDoc.damage == nil && c.head.Current != 0 && !c.hasFight(c.head.Current) {
		return c.Pause()
	}
	return nil
}

// replacement gives content to the two files that a campaign cannot be without.
func (c *Campaign) replacement(name string, content []byte) ([]byte, error) {
	if content != nil || !isTracked(name) {
		return content, nil
	}
	data, err := c.head.Encode()
	if name == rosterFile {
		data, err = campaign.NewRoster(c.Ruleset()).Encode()
	}
	if err != nil {
		return nil, err
	}
	_, sealed := document{name: name}.sealed(data)
	return sealed, nil
}

func (f folder) damagedPath(name string, now time.Time) string {
	return f.path(path.Join(damagedDir, now.Format(time.DateOnly)+"-"+disk.RandomName()+"-"+path.Base(name)))
}

// keepDamaged copies a file, if it is there, to the folder of damaged files.
func (f folder) keepDamaged(name string, now time.Time) error {
	if !disk.Exists(f.path(name)) {
		return nil
	}
	kept := f.damagedPath(name, now)
	if err := f.disk.Mkdir(f.path(damagedDir)); err != nil {
		return err
	}
	// A link needs no room, and no right to read the file.
	if f.disk.Link(f.path(name), kept) == nil {
		return nil
	}
	data, _, err := disk.ReadFile(f.path(name), disk.Largest)
	if err != nil {
		return f.disk.Rename(f.path(name), kept)
	}
	return f.disk.Put(kept, data)
}

// supplant gives a file new content, keeping what it held.
func (f folder) supplant(name string, data []byte, now time.Time) error {
	err := f.keepDamaged(name, now)
	if err == nil {
		err = f.disk.Put(f.path(name), data)
	}
	if err != nil {
		return problem.At(err, "storage.not_saved", f.path(name))
	}
	f.keepSpare(name, data)
	return nil
}

// discard removes files, keeping what they held.
func (f folder) discard(now time.Time, names ...string) error {
	for _, name := range names {
		err := f.keepDamaged(name, now)
		if err == nil {
			err = f.disk.Remove(f.path(name))
		}
		if err != nil {
			return problem.At(err, "storage.not_saved", f.path(name))
		}
	}
	return nil
}
