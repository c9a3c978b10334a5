package store

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

func planning(ids ...string) func(*campaign.Roster) error {
	return func(r *campaign.Roster) error {
		for _, id := range ids {
			must(r.PutEncounter(campaign.Encounter{ID: id, Name: id, Notes: strings.Repeat("n", 600)}))
		}
		return nil
	}
}

// large returns an open campaign whose roster and backups are written in the background.
func large(t *testing.T) (*Store, *Campaign) {
	s, c := fighting(t)
	var ids []string
	for i := range manyEntries {
		ids = append(ids, strconv.Itoa(i))
	}
	ok(t, c.Change(planning(ids...)))
	s.WorkBehind()
	return s, c
}

func planned(s *Store, id, encounter string) bool {
	_, found := must(s.Read(id)).Roster().Encounter(encounter)
	return found
}

func TestALargeRosterIsOwedUntilItsLastEditIsOnDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c := large(t)
		var full atomic.Bool
		c.disk.Around = func(op, path string, change func() error) error {
			if op == "write" {
				time.Sleep(time.Second)
			}
			if op == "write" && full.Load() {
				return errors.New("full")
			}
			return unsynced(op, path, change)
		}
		after := func(seconds int) (left Backlog) {
			for range seconds * 5 {
				time.Sleep(time.Second / 5)
				left = c.CatchUp()
				if !left.Roster && !planned(s, c.ID(), "second") {
					t.Fatal("it is called saved too soon")
				}
				if !left.Roster {
					break
				}
			}
			return left
		}
		ok(t, c.Change(planning("first")))
		c.CatchUp()
		ok(t, c.Change(planning("second")))
		full.Store(true)
		if left := after(5); left.Failure == nil || c.KeepShown() == nil {
			t.Errorf("on a full disk, %+v is left", left)
		}
		full.Store(false)
		if left := after(9); left != (Backlog{}) {
			t.Errorf("%+v is left", left)
		}
		ok(t, errors.Join(c.Undo(), c.Close()))
		if !planned(s, c.ID(), "first") || planned(s, c.ID(), "second") {
			t.Error("closing drops what was unwritten")
		}
		wantSound(t, s, c.ID())
	})
}

func TestAnOwedRosterIsKeptBesideAnotherProgramsFile(t *testing.T) {
	s, c := large(t)
	ok(t, c.Change(planning("shown")))
	write(t, c.path(rosterFile), "{")
	if err := c.Settle(); !problem.Has(err, "storage.changed_outside") {
		t.Fatal(err)
	}
	ok(t, c.Close())
	repairAll(t, s, c.ID())
	if !planned(s, c.ID(), "shown") {
		t.Error("the roster that was shown is lost")
	}
}

func TestTheDaysFirstChangeNeitherWaitsForItsBackupNorIsInIt(t *testing.T) {
	s, c := large(t)
	goOn := make(chan struct{})
	c.disk.Around = func(op, path string, change func() error) error {
		if strings.Contains(filepath.ToSlash(path), backup.Dir+"/"+disk.Partial) {
			<-goOn
		}
		return unsynced(op, path, change)
	}
	s.now = func() time.Time { return noon.AddDate(0, 0, 1) }
	ok(t, errors.Join(c.Change(planning("today")), c.Settle()))
	notes(t, c, "today", 2)
	if !c.CatchUp().Backup {
		t.Error("no backup is under way")
	}
	close(goOn)
	ok(t, errors.Join(c.Close(), c.BackupFailure()))
	restored := must(s.RestoreBackup(c.ID(), s.Backups(c.ID())[0], "Yesterday"))
	if planned(s, restored.ID, "today") || !planned(s, restored.ID, "1") {
		t.Error("the backup is not of the day's start")
	}
	wantSound(t, s, c.ID())
}
