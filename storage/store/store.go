// Package store keeps campaigns on disk. Whatever a call reports as done has
// been written through, unless Store.WorkBehind is asked for; whatever fails
// leaves the data as it was.
package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"golang.org/x/text/unicode/norm"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

const (
	campaignsDir = "campaigns"
	lockFile     = "lock"
)

// Store is a data directory. Any goroutine may use it.
type Store struct {
	folder
	now func() time.Time

	settingsLock sync.Mutex
	behind       atomic.Bool
}

// New returns the store in dir, or in the user's data directory if dir is
// empty. Nothing is created until something is saved.
func New(dir string) *Store {
	dir = cmp.Or(dir, filepath.Join(xdg.DataHome, "riposte"))
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return &Store{folder: folder{dir: dir}, now: time.Now}
}

// Dir returns the data directory.
func (s *Store) Dir() string { return s.dir }

// Info describes a campaign without opening it.
type Info struct {
	// ID is the name of its folder, which never changes.
	ID   string
	Name string
	// System is the key of its ruleset.
	System   string
	Archived bool
	// Err is why it cannot be opened. Name is then the ID, if no better is known.
	Err error
}

func (s *Store) folderOf(id string) (folder, error) {
	f := folder{disk: s.disk, dir: filepath.Join(s.dir, campaignsDir, id)}
	if !filepath.IsLocal(id) || filepath.Base(id) != id || id == "." || !disk.Exists(f.dir) {
		return f, problem.New("storage.no_campaign", id)
	}
	return f, nil
}

// Campaigns lists the campaigns by name, archived ones included.
func (s *Store) Campaigns() ([]Info, error) {
	entries, err := os.ReadDir(s.path(campaignsDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, problem.At(err, "at_file", s.dir)
	}
	var list []Info
	for _, e := range entries {
		f, err := s.folderOf(e.Name())
		if err != nil || strings.HasPrefix(e.Name(), ".") || !disk.Exists(f.path(headFile)) && !disk.Exists(f.path(backup.Dir)) {
			continue
		}
		h, _, err := loadHead(f)
		list = append(list, Info{e.Name(), cmp.Or(h.Name, e.Name()), h.Ruleset, h.Archived, err})
	}
	slices.SortStableFunc(list, func(a, b Info) int { return strings.Compare(typed.Fold(a.Name), typed.Fold(b.Name)) })
	return list, nil
}

// Find returns the campaign with this name; case counts. If there is none, the
// error has the code "storage.no_campaign".
func (s *Store) Find(name string) (Info, error) {
	list, err := s.Campaigns()
	if err != nil {
		return Info{}, err
	}
	var names []string
	for _, info := range list {
		if info.Name == tidy(name) {
			return info, nil
		}
		names = append(names, info.Name)
	}
	return Info{}, problem.New("storage.no_campaign", name, strings.Join(names, ", "))
}

// tidy gives one form to names that look alike, as macOS and Windows type them.
func tidy(name string) string {
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(norm.NFC.String(name), unicode.IsControl), " "))
}

// Create makes a campaign and opens it. Any name will do that no other has.
func (s *Store) Create(name string, rs fight.Ruleset) (*Campaign, error) {
	id, err := s.build(name, func(f folder, name string) error {
		if err := f.saveEncoded(&document{name: rosterFile}, campaign.NewRoster(rs)); err != nil {
			return err
		}
		return f.saveEncoded(&document{name: headFile}, head{Name: name, Ruleset: rs.Key(), Rulings: fight.Rulings{}.Stated(rs)})
	})
	if err != nil {
		return nil, err
	}
	return s.Open(id)
}

// build fills a hidden folder and then shows it as a campaign, all at once.
func (s *Store) build(name string, fill func(f folder, name string) error) (id string, _ error) {
	err := s.claim(name, "", func(name string) error {
		root := s.path(campaignsDir)
		s.disk.Sweep(root)
		f := folder{disk: s.disk, dir: filepath.Join(root, disk.Partial+disk.RandomName())}
		id = slug(name) + "-" + disk.RandomName()
		err := fill(f, name)
		if err == nil {
			err = problem.At(s.disk.Rename(f.dir, filepath.Join(root, id)), "storage.not_saved", root)
		}
		if err != nil {
			_ = s.disk.Remove(f.dir) // What is left is swept up later.
		}
		return err
	})
	return id, err
}

// claim calls use with a tidied name that no campaign but owner has, while no
// other program can take it.
func (s *Store) claim(name, owner string, use func(name string) error) error {
	if err := valid.Text(name, valid.MaxName); err != nil {
		return err
	}
	if name = tidy(name); name == "" {
		return problem.New("storage.name_needed")
	}
	if err := s.disk.Mkdir(s.path(campaignsDir)); err != nil {
		return problem.At(err, "storage.not_saved", s.dir)
	}
	lock := flock.New(s.path(lockFile))
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return problem.New("storage.busy")
	} else if err != nil {
		return problem.At(err, "storage.not_saved", s.dir)
	}
	defer lock.Close()
	if other, err := s.Find(name); err == nil && other.ID != owner {
		return problem.New("name_taken", name)
	}
	return use(name)
}

// slug is the part of a folder's name that helps people to know it: plain
// lower-case letters and digits, which are safe on every system.
func slug(name string) string {
	words := strings.FieldsFunc(typed.Fold(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	text := strings.Join(words, "-")
	return cmp.Or(strings.TrimRight(text[:min(len(text), 24)], "-"), "campaign")
}
