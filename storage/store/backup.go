package store

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// Backups lists a campaign's dated backups, the latest first.
func (s *Store) Backups(id string) []backup.Backup {
	f, err := s.folderOf(id)
	if err != nil {
		return nil
	}
	return f.shelf().List()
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
	all := c.shelf().List()
	if len(all) > 0 && all[0].Taken.Format(time.DateOnly) == today || c.isEmpty() {
		return
	}
	c.awaitBackup()
	if c.backupCanWait() {
		c.backUpBehind()
	} else {
		c.backupErr = c.BackUp()
	}
}

// BackUp takes a dated backup now, and removes those that are no longer kept.
// Each file is checked before it is copied, and read back afterwards.
func (c *Campaign) BackUp() error { return c.backUp(false) }

func (c *Campaign) isEmpty() bool { return c.roster.Empty() && !disk.Exists(c.path(fightsDir)) }

// BackUpEvening takes a backup unless the latest has everything, as at the end of an evening.
func (c *Campaign) BackUpEvening() error {
	if c.lock == nil || c.isEmpty() || c.outdated() {
		return nil
	}
	c.awaitBackup()
	if all := c.shelf().List(); len(all) > 0 && c.Settle() == nil && c.isAllIn(c.shelf().Open(all[0])) {
		return nil
	}
	return c.BackUp()
}

func (f folder) isAllIn(b backup.Opened) bool {
	names, _ := f.ownFiles() // The backup reports it.
	return !slices.ContainsFunc(names, func(name string) bool {
		return f.size(name) != b.Size(name) || isTracked(name) && !f.lineageOf(b.File(name)).covers(f.lineageOf(name))
	})
}

func (c *Campaign) backUp(forGood bool) error {
	if c.lock == nil {
		return errReadOnly
	}
	c.awaitBackup()
	if err := c.Settle(); err != nil {
		return err
	}
	c.refreshSpares()
	if err := c.writeBackup(c.store.now(), forGood, c.bestOf); err != nil {
		return err
	}
	c.backupErr = nil
	return nil
}

func (c *Campaign) writeBackup(taken time.Time, forGood bool, content func(name string) ([]byte, error)) error {
	names, err := c.ownFiles()
	if err != nil {
		return err
	}
	if c.outdated() {
		names = append(names, upgrade.StoriesFile)
	}
	return c.shelf().Take(backup.Plan{At: taken, ForGood: forGood, Names: names, Content: func(name string) ([]byte, error) {
		data, err := content(name)
		if err != nil && !isTracked(name) {
			return nil, nil // Nothing of it is left to back up, and Check says so.
		}
		return data, c.unusable(name, err)
	}})
}

// filesIn lists what a backup must hold.
func filesIn(b backup.Opened) []string {
	others := slices.DeleteFunc(b.Names(), func(name string) bool {
		return !isJournal(name) && !isPortrait(name) && name != upgrade.StoriesFile
	})
	return append([]string{headFile, rosterFile}, others...)
}

// ownFiles lists what makes up the campaign, missing files included.
func (f folder) ownFiles() ([]string, error) {
	names := append([]string{headFile, rosterFile}, f.portraitFiles(".", backup.Last)...)
	numbers, err := f.fightNumbers()
	for _, n := range numbers {
		names = append(names, journalFile(n))
	}
	return names, err
}

// bestOf returns a file's checked content, or else what a repair would put in its place.
func (c *Campaign) bestOf(name string) ([]byte, error) {
	if name == upgrade.StoriesFile {
		return c.stories(), nil
	}
	data, err := c.readSound(name)
	if err == nil {
		return data, nil
	}
	d, content := c.diagnose(name, err)
	if content != nil {
		return content, nil
	}
	if errors.Is(err, errEdited) && d.Remedy == KeepEdit {
		return c.edited(name)
	}
	return nil, err
}

// readSound reads one of the campaign's own files, without a journal's torn line.
func (c *Campaign) readSound(name string) ([]byte, error) {
	if isJournal(name) {
		_, l, err := c.readJournal(fightNumber(name))
		return l.text, err
	}
	data, _, err := disk.ReadFile(c.path(name), maxDocument)
	if err == nil {
		err = c.checkContent(name, data)
	}
	if errors.Is(err, disk.ErrGarbled) && isTracked(name) {
		err = c.whyGarbled(name)
	}
	return data, err
}

// RestoreBackup makes a new campaign from one of a campaign's backups, which
// stays as it is. If the name is taken, a number is added. A damaged file is
// taken from wherever the same is sound.
func (s *Store) RestoreBackup(id string, b backup.Backup, name string) (Info, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return Info{}, err
	}
	from := f.shelf().Open(backup.Backup{ID: filepath.Base(b.ID)})
	info, err := s.adopt(source{filesIn(from), from.Recover}, name)
	return info, problem.At(err, "at_file", f.path(from.File("")))
}
