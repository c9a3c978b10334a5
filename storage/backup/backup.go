// Package backup keeps dated, verified copies of a folder's files, and thins them out with age.
package backup

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

const (
	// Dir is the folder of the backups, within the one that they copy.
	Dir = "backups"
	// Last holds the last good copy of each file, and is no dated backup.
	Last = Dir + "/last"

	layout = "2006-01-02T150405"
)

// Backup is the whole campaign as it was at one time.
type Backup struct {
	ID    string
	Taken time.Time
}

// File returns the name that a file has in the backup.
func (b Backup) File(name string) string { return path.Join(Dir, b.ID, name) }

// Of returns the backup that a file is in, if any.
func Of(name string) (Backup, bool) {
	parts := strings.SplitN(name, "/", 3)
	if len(parts) < 3 || parts[0] != Dir {
		return Backup{}, false
	}
	taken, err := time.ParseInLocation(layout, parts[1], time.Local)
	return Backup{parts[1], taken}, err == nil
}

// Shelf is the backups of one folder, whose files are named with slashes.
type Shelf struct {
	Disk disk.Disk
	Root string
	// Verify judges a file that no manifest describes.
	Verify func(name string, data []byte) error
}

func (s Shelf) path(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// List returns the backups, the latest first. Their manifests tell the order, since a clock can be set back.
func (s Shelf) List() (list []Backup) {
	entries, _ := os.ReadDir(s.path(Dir)) // Without the folder there are none.
	order := map[string]int{}
	for _, e := range slices.Backward(entries) {
		if b, dated := Of(Dir + "/" + e.Name() + "/"); dated && e.IsDir() {
			list, order[b.ID] = append(list, b), s.order(b)
		}
	}
	slices.SortStableFunc(list, func(a, b Backup) int { return cmp.Compare(order[b.ID], order[a.ID]) })
	return list
}

// Plan is what a backup is to hold.
type Plan struct {
	At time.Time
	// ForGood keeps it from ever being thinned out.
	ForGood bool
	Names   []string
	// Content returns a file's checked content, or nil to leave it out.
	Content func(name string) ([]byte, error)
}

// Take makes a backup that appears all at once, having read each file back,
// and then removes those that are no longer kept.
func (s Shelf) Take(p Plan) error {
	for disk.Occupied(s.path(path.Join(Dir, p.At.Format(layout)))) {
		p.At = p.At.Add(time.Second)
	}
	temp, final := Backup{ID: disk.Partial + disk.RandomName()}, s.path(path.Join(Dir, p.At.Format(layout)))
	err := s.fill(temp, p)
	if err == nil {
		err = s.Disk.Rename(s.path(temp.File("")), final)
	}
	if err != nil {
		_ = s.Disk.Remove(s.path(temp.File(""))) // What is left is swept up later.
		return problem.At(disk.Plainly(err), "storage.not_saved", final)
	}
	s.prune()
	return nil
}

func (s Shelf) fill(b Backup, p Plan) error {
	earlier, folders := s.List(), map[string]bool{}
	m := manifest{Order: 1, ForGood: p.ForGood, Files: map[string]fingerprint{}}
	if len(earlier) > 0 {
		m.Order = s.order(earlier[0]) + 1
	}
	for _, name := range p.Names {
		data, err := p.Content(name)
		if err == nil && data != nil && !s.share(b, name, data, earlier) {
			err = s.Disk.CreateVerified(s.path(b.File(name)), data)
		}
		if err != nil {
			return err
		}
		if data != nil {
			m.Files[name], folders[path.Dir(name)] = fingerprintOf(data), true
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		s.Disk.SettleFolder(s.path(b.File(dir)))
	}
	return s.saveManifest(b, m)
}

// share saves room by linking an unchanged fight or portrait to the backup
// before last. No file is shared with the live one, its spare or the last
// backup, so that one bad byte always leaves other copies.
func (s Shelf) share(b Backup, name string, data []byte, earlier []Backup) bool {
	if len(earlier) < 2 || path.Dir(name) == "." {
		return false
	}
	from, to := s.path(earlier[1].File(name)), s.path(b.File(name))
	kept, info, err := disk.ReadFile(from, disk.Largest)
	if err != nil || !bytes.Equal(kept, data) {
		return false
	}
	for _, other := range []string{name, path.Join(Last, name), earlier[0].File(name)} {
		if otherInfo, err := os.Stat(s.path(other)); err == nil && os.SameFile(info, otherInfo) {
			return false
		}
	}
	return s.Disk.Mkdir(filepath.Dir(to)) == nil && s.Disk.Link(from, to) == nil
}

func (s Shelf) prune() {
	for _, old := range expired(s.List()) {
		// Renaming first means that no crash leaves half a backup on the list.
		temp := s.path(path.Join(Dir, disk.Partial+disk.RandomName()))
		if !s.Open(old).ForGood && s.Disk.Rename(s.path(old.File("")), temp) == nil {
			_ = s.Disk.Remove(temp) // What is left is swept up later.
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
	}{{5, by(layout)}, {8, by(time.DateOnly)}, {6, week}, {12, by("2006-01")}} {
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
