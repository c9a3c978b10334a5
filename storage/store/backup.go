package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

const backupLayout = "2006-01-02T150405"

// Backup is the whole campaign as it was at one time.
type Backup struct {
	ID    string
	Taken time.Time
}

func (b Backup) file(name string) string { return path.Join(backupsDir, b.ID, name) }

// backups lists the dated backups, the latest first. Their manifests tell the
// order, since a clock can be set back.
func (f folder) backups() []Backup {
	entries, _ := os.ReadDir(f.path(backupsDir)) // Without the folder there are none.
	var list []Backup
	order := map[string]int{}
	for _, e := range slices.Backward(entries) {
		taken, err := time.ParseInLocation(backupLayout, e.Name(), time.Local)
		if err == nil && e.IsDir() {
			b := Backup{e.Name(), taken}
			list = append(list, b)
			order[b.ID] = f.manifest(b).Order
		}
	}
	slices.SortStableFunc(list, func(a, b Backup) int { return cmp.Compare(order[b.ID], order[a.ID]) })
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
	all := c.backups()
	taken := len(all) > 0 && all[0].Taken.Format(time.DateOnly) == today
	if taken || c.roster.Empty() && !disk.Exists(c.path(fightsDir)) {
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

func (c *Campaign) backUp(beforeRaise bool) error {
	if c.lock == nil {
		return errReadOnly
	}
	c.awaitBackup()
	if err := c.Settle(); err != nil {
		return err
	}
	c.refreshSpares()
	if err := c.writeBackup(c.store.now(), beforeRaise, c.bestOf); err != nil {
		return err
	}
	c.backupErr = nil
	return nil
}

func (c *Campaign) writeBackup(taken time.Time, beforeRaise bool, content func(name string) ([]byte, error)) error {
	for disk.Occupied(c.path(Backup{ID: taken.Format(backupLayout)}.file(""))) {
		taken = taken.Add(time.Second)
	}
	temp, final := Backup{ID: disk.Partial + disk.RandomName()}, c.path(Backup{ID: taken.Format(backupLayout)}.file(""))
	err := c.fillBackup(temp, beforeRaise, content)
	if err == nil {
		err = c.disk.Rename(c.path(temp.file("")), final)
	}
	if err != nil {
		_ = c.disk.Remove(c.path(temp.file(""))) // What is left is swept up later.
		return problem.At(disk.Plainly(err), "storage.not_saved", final)
	}
	c.prune()
	return nil
}

func (c *Campaign) fillBackup(b Backup, beforeRaise bool, content func(name string) ([]byte, error)) error {
	names, err := c.ownFiles()
	if err != nil {
		return err
	}
	earlier := c.backups()
	m := manifest{Order: 1, BeforeRaise: beforeRaise, Files: map[string]fingerprint{}}
	if len(earlier) > 0 {
		m.Order = c.manifest(earlier[0]).Order + 1
	}
	for _, name := range names {
		data, err := content(name)
		if err != nil && (name == headFile || name == rosterFile) {
			return c.unusable(name, err)
		}
		if err != nil {
			continue // Nothing of it is left to back up, and Check says so.
		}
		if !c.share(b, name, data, earlier) {
			if err := c.createVerified(b.file(name), data); err != nil {
				return err
			}
		}
		m.Files[name] = fingerprintOf(data)
	}
	for _, dir := range []string{fightsDir, portraitsDir} {
		c.disk.SettleFolder(c.path(b.file(dir)))
	}
	return c.saveManifest(b, m)
}

// ownFiles lists what makes up the campaign, missing files included.
func (f folder) ownFiles() ([]string, error) {
	names := f.wholeFiles()
	numbers, err := f.fightNumbers()
	for _, n := range numbers {
		names = append(names, journalFile(n))
	}
	return names, err
}

// bestOf returns a file's checked content, or else what a repair would put in its place.
func (c *Campaign) bestOf(name string) ([]byte, error) {
	data, err := c.readSound(name)
	if err == nil {
		return data, nil
	}
	d, content := c.diagnose(name, err)
	if content != nil {
		return content, nil
	}
	if errors.Is(err, errEdited) && d.Remedy == KeepEdit {
		data, _, err := c.edited(name)
		sealed, _ := seal(c.headDoc.version, data, 0)
		return sealed, err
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
	if errors.Is(err, errGarbled) && (name == headFile || name == rosterFile) {
		err = c.whyGarbled(name)
	}
	return data, err
}

// share saves room by linking an unchanged fight or portrait to the backup
// before last. No file is shared with the live one, its spare or the last
// backup, so that one bad byte always leaves other copies.
func (f folder) share(b Backup, name string, data []byte, earlier []Backup) bool {
	if len(earlier) < 2 || !isJournal(name) && !isPortrait(name) {
		return false
	}
	from, to := f.path(earlier[1].file(name)), f.path(b.file(name))
	kept, info, err := disk.ReadFile(from, maxJournal)
	if err != nil || !bytes.Equal(kept, data) {
		return false
	}
	for _, other := range []string{name, spare(name), earlier[0].file(name)} {
		if otherInfo, err := os.Stat(f.path(other)); err == nil && os.SameFile(info, otherInfo) {
			return false
		}
	}
	return f.disk.Mkdir(f.path(b.file(path.Dir(name)))) == nil && f.disk.Do("link", to, func() error { return os.Link(from, to) }) == nil
}

// createVerified writes a file of an unfinished backup, which needs no temporary name.
func (f folder) createVerified(name string, data []byte) error {
	if err := f.disk.Mkdir(f.path(path.Dir(name))); err != nil {
		return err
	}
	if err := f.disk.Create(f.path(name), disk.Writing(data)); err != nil {
		return err
	}
	return f.readBack(name, data)
}

func (f folder) putVerified(name string, data []byte) error {
	if err := f.disk.Put(f.path(name), data); err != nil {
		return err
	}
	return f.readBack(name, data)
}

func (f folder) readBack(name string, data []byte) error {
	written, _, err := disk.ReadFile(f.path(name), maxJournal)
	if err == nil && !bytes.Equal(written, data) {
		return errGarbled
	}
	return err
}

// prune removes the backups that have expired, but never the last one that an
// older program can restore.
func (f folder) prune() {
	all := f.backups()
	raised := slices.IndexFunc(all, func(b Backup) bool { return f.manifest(b).BeforeRaise })
	for _, old := range expired(all) {
		if raised >= 0 && old == all[raised] {
			continue
		}
		// Renaming first means that no crash leaves half a backup on the list.
		temp := f.path(path.Join(backupsDir, disk.Partial+disk.RandomName()))
		if f.disk.Rename(f.path(old.file("")), temp) == nil {
			_ = f.disk.Remove(temp) // What is left is swept up later.
		}
	}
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
// stays as it is. If the name is taken, a number is added. A damaged file is
// taken from wherever the same is sound.
func (s *Store) RestoreBackup(id string, b Backup, name string) (Info, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return Info{}, err
	}
	from := f.openBackup(Backup{ID: filepath.Base(b.ID)})
	names, err := from.names()
	var info Info
	if err == nil {
		info, err = s.adopt(source{names, from.recover}, name)
	}
	return info, problem.At(err, "at_file", f.path(from.file("")))
}
