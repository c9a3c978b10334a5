package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/storage/disk"
)

// backedUp returns a played campaign with six backups, of which the latest five are alike.
func backedUp(t *testing.T) (*Store, folder, string) {
	s, id := played(t)
	c := must(s.Open(id))
	for range 5 {
		ok(t, c.BackUp())
	}
	ok(t, c.Close())
	return s, c.folder, id
}

// rot changes a byte where it is, and so under every name that the file has.
func rot(t *testing.T, path string) {
	write(t, path, harms["middle byte"](string(must(os.ReadFile(path)))))
}

func wantRestorable(t *testing.T, s *Store, id string, backups []Backup) {
	t.Helper()
	for _, b := range backups {
		if stored(s, must(s.RestoreBackup(id, b, "")).ID).rest != stored(s, id).rest {
			t.Errorf("backup %s differs", b.ID)
		}
	}
}

func TestOneBadByteNeverSpoilsEveryBackup(t *testing.T) {
	for _, name := range []string{rosterFile, journalFile(1)} {
		s, f, id := backedUp(t)
		rot(t, f.path(spare(name)))
		c := must(s.Open(id))
		ok(t, errors.Join(c.BackUp(), c.Close()))
		for _, d := range must(s.Check(id)) {
			if d.File != spare(name) {
				t.Errorf("the spare spoils %s", d.File)
			}
		}
		all := s.Backups(id)
		rot(t, f.path(all[0].file(name)))
		ok(t, f.openBackup(all[1]).examine(name))
		wantRestorable(t, s, id, all[:5])
		repairAll(t, s, id)
		if !slices.Equal(all, s.Backups(id)) {
			t.Error("a backup has gone")
		}
	}
}

func TestLinkedBackupsOfTheFirstReleaseAreMendedNotStripped(t *testing.T) {
	s, f, id := backedUp(t)
	all := s.Backups(id)[:5]
	for _, name := range []string{rosterFile, journalFile(1)} {
		for _, b := range all {
			ok(t, errors.Join(disk.RemoveTree(f.path(b.file(manifestFile))), os.Remove(f.path(b.file(name)))))
			ok(t, os.Link(f.path(spare(name)), f.path(b.file(name))))
		}
		rot(t, f.path(spare(name)))
	}
	found := must(s.Check(id))
	if len(found) != 12 || slices.ContainsFunc(found, func(d Damage) bool { return d.Remedy != Rebuild }) {
		t.Fatalf("check finds %+v", found)
	}
	repairAll(t, s, id)
	wantRestorable(t, s, id, all)
}

func TestABackupThatCannotBeMadeWholeIsReplaced(t *testing.T) {
	s, id := played(t)
	f, old := must(s.folderOf(id)), s.Backups(id)[0]
	rot(t, f.path(old.file(rosterFile)))
	if _, err := s.RestoreBackup(id, old, ""); err == nil || must(s.Check(id))[0].Remedy != ReplaceBackup {
		t.Fatalf("it restores with %v", err)
	}
	repairAll(t, s, id)
	if all := s.Backups(id); len(all) != 1 || len(must(filepath.Glob(f.path(damagedDir+"/*"+old.ID+"/fights/*")))) != 1 {
		t.Errorf("backups %v", all)
	}
	wantRestorable(t, s, id, s.Backups(id))
}

func TestABackupThatReadsBackWrongIsRefused(t *testing.T) {
	s, c := fighting(t)
	c.disk.Around = func(op, path string, change func() error) error {
		err := unsynced(op, path, change)
		if op == "sync" && filepath.Base(path) == rosterFile {
			rot(t, path)
		}
		return err
	}
	if c.BackUp() == nil || innovate(c) == nil || len(s.Backups(c.ID())) != 0 || versionOn(s, c.ID()) != 1 {
		t.Error("a bad backup passes")
	}
}

func TestBackupsAreKeptWhenTheClockIsSetBack(t *testing.T) {
	s, c := created(t)
	change := func(day time.Time) {
		s.now = func() time.Time { return day }
		ok(t, c.Change(func(r *campaign.Roster) error { _, err := r.Duplicate("aya"); return err }))
	}
	ok(t, c.Change(addCast))
	for month := range 14 {
		change(noon.AddDate(0, month+1, 0))
	}
	latest := s.Backups(c.ID())[0]
	for day := range 3 {
		change(noon.AddDate(-5, 0, day))
	}
	if all := s.Backups(c.ID()); !all[0].Taken.Equal(noon.AddDate(-5, 0, 2)) || !all[2].Taken.Equal(noon.AddDate(-5, 0, 0)) || all[3] != latest {
		t.Errorf("backups %v", all)
	}
}
