package storage

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"riposte/engine/problem"
)

const backupLayout = "2006-01-02T150405"

// Backup is the whole campaign as it was at one time.
type Backup struct {
	ID    string
	Taken time.Time
}

// backups lists the dated backups, the latest first.
func (f folder) backups() []Backup {
	entries, _ := os.ReadDir(f.path(backupsDir)) // Without the folder there are none.
	var list []Backup
	for _, e := range slices.Backward(entries) {
		if taken, err := time.ParseInLocation(backupLayout, e.Name(), time.Local); err == nil && e.IsDir() {
			list = append(list, Backup{e.Name(), taken})
		}
	}
	return list
}

// Backups lists a campaign's dated backups, the latest first.
func (s *Store) Backups(id string) []Backup {
	f, err := s.folderOf(id)
	if err != nil {
		return nil
	}
	return f.backups()
}

// BackupFailure tells why today's backup could not be taken, if so.
func (c *Campaign) BackupFailure() error { return c.backupErr }

// backUpDaily takes a backup before the day's first change. Play goes on if it fails.
func (c *Campaign) backUpDaily() {
	today := c.store.now().Format(time.DateOnly)
	if c.backedUp == today {
		return
	}
	c.backedUp = today
	isToday := func(b Backup) bool { return b.Taken.Format(time.DateOnly) == today }
	if !slices.ContainsFunc(c.backups(), isToday) && (!c.roster.Empty() || exists(c.path(fightsDir))) {
		c.backupErr = c.BackUp()
	}
}

// BackUp takes a dated backup now, and removes those that are no longer kept.
// It shares files with the last good copies, so it costs only what has changed.
func (c *Campaign) BackUp() error {
	if c.lock == nil {
		return errReadOnly
	}
	c.refreshSpares()
	root := c.path(backupsDir)
	temp, final := filepath.Join(root, partial+randomName()), filepath.Join(root, c.store.now().Format(backupLayout))
	if exists(final) {
		return nil
	}
	err := c.linkSpares(temp)
	if err == nil {
		err = c.rename(temp, final)
	}
	if err != nil {
		_ = c.remove(temp) // What is left is swept up later.
		return problem.At(plainly(err), "storage.not_saved", final)
	}
	for _, old := range expired(c.backups()) {
		// Renaming first means that no crash leaves half a backup on the list.
		if c.rename(filepath.Join(root, old.ID), temp) == nil {
			_ = c.remove(temp) // As above.
		}
	}
	c.backupErr = nil
	return nil
}

// refreshSpares makes good the spares that a crash or a full disk left behind.
func (c *Campaign) refreshSpares() {
	for _, name := range append([]string{headFile, rosterFile}, c.portraitFiles(".")...) {
		if path.Dir(name) == portraitsDir && exists(c.path(spare(name))) {
			continue
		}
		data, _, err := readFile(c.path(name), maxDocument)
		if kept, _ := os.ReadFile(c.path(spare(name))); err == nil && !bytes.Equal(data, kept) && checkSums(name, data) == nil {
			c.keepSpare(name, data)
		}
	}
	numbers, _ := c.fightNumbers() // Without them, the spares are backed up as they are.
	for _, n := range numbers {
		now, err1 := os.Stat(c.path(journalFile(n)))
		kept, err2 := os.Stat(c.path(spare(journalFile(n))))
		if err1 != nil || err2 == nil && now.Size() == kept.Size() {
			continue
		}
		if live, err := c.openFight(n, false); err == nil {
			c.shelve(live)
		}
	}
}

// linkSpares can share files because a spare is replaced, never changed.
func (c *Campaign) linkSpares(dir string) error {
	names, err := contents(os.DirFS(c.path(spareDir)))
	if err != nil {
		return err
	}
	for _, name := range names {
		from, to := c.path(spare(name)), filepath.Join(dir, filepath.FromSlash(name))
		if err := c.mkdir(filepath.Dir(to)); err != nil {
			return err
		}
		if c.do("link", to, func() error { return os.Link(from, to) }) == nil {
			continue
		}
		data, _, err := readFile(from, maxJournal)
		if err == nil {
			err = c.put(to, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// expired lists the backups that are not kept, given the latest first. Only
// periods that have a backup count, so a campaign left alone loses none.
func expired(all []Backup) []Backup {
	week := func(t time.Time) string { return fmt.Sprint(t.ISOWeek()) }
	by := func(layout string) func(time.Time) string {
		return func(t time.Time) string { return t.Format(layout) }
	}
	kept := map[string]bool{}
	for _, rule := range []struct {
		periods int
		period  func(time.Time) string
	}{{5, by(backupLayout)}, {8, by(time.DateOnly)}, {6, week}, {12, by("2006-01")}} {
		first := map[string]string{}
		for _, b := range all {
			if p := rule.period(b.Taken); first[p] != "" || len(first) < rule.periods {
				first[p] = b.ID
			}
		}
		for _, id := range first {
			kept[id] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(b Backup) bool { return kept[b.ID] })
}

// RestoreBackup makes a new campaign from one of a campaign's backups, which
// stays as it is. If the name is taken, a number is added.
func (s *Store) RestoreBackup(id string, b Backup, name string) (Info, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return Info{}, err
	}
	dir := f.path(path.Join(backupsDir, filepath.Base(b.ID)))
	info, err := s.adopt(os.DirFS(dir), name)
	return info, problem.At(err, "at_file", dir)
}
