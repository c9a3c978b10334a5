package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/storage/backup"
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

func wantRestorable(t *testing.T, s *Store, id string, backups []backup.Backup) {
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
		rot(t, f.path(all[0].File(name)))
		must(f.shelf().Open(all[1]).Read(name))
		wantRestorable(t, s, id, all[:5])
		repairAll(t, s, id)
		if !slices.Equal(all, s.Backups(id)) {
			t.Error("a backup has gone")
		}
	}
}

func TestABackupThatCannotBeMadeWholeIsReplaced(t *testing.T) {
	s, id := played(t)
	f, old := must(s.folderOf(id)), s.Backups(id)[0]
	rot(t, f.path(old.File(rosterFile)))
	if _, err := s.RestoreBackup(id, old, ""); err == nil || must(s.Check(id))[0].Remedy != ReplaceBackup {
		t.Fatalf("it restores with %v", err)
	}
	repairAll(t, s, id)
	if all := s.Backups(id); len(all) != 1 || len(must(filepath.Glob(f.path(damagedDir+"/*"+old.ID+"/fights/*")))) != 1 {
		t.Errorf("backups %v", all)
	}
	wantRestorable(t, s, id, s.Backups(id))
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
