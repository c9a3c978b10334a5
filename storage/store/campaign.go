package store

import (
	"bytes"
	"cmp"
	"path"
	"sync/atomic"

	"github.com/gofrs/flock"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

const (
	headFile   = "campaign.json"
	rosterFile = "roster.json"
)

// Campaign is an open campaign. It is for one goroutine, but for the methods
// that say otherwise.
type Campaign struct {
	folder
	store *Store
	id    string
	rules atomic.Pointer[fight.Ruleset]
	// opened is false if the campaign is only read; lock is nil then, and once it is closed.
	opened bool
	lock   *flock.Flock

	head               head
	roster             *campaign.Roster
	headDoc, rosterDoc document
	// ready is set once other versions of its files are kept, and older formats upgraded.
	ready bool
	// endingsMoved is set while the roster's file still has an ending under another fight's number.
	endingsMoved bool
	// moving are the conditions of an older roster, until campaign.json lists them.
	moving     []fight.Afflict
	undo, redo []campaign.Patch
	// run is the key of the latest change, if the next may join it.
	run string
	// plainGame is the game before ExtendGame, until undo is back to plainDepth changes.
	plainGame  *fight.Rulings
	plainDepth int

	// cards is nil until the fights are first listed.
	cards   map[int]card
	live    *liveFight
	unbegun *unbegun
	// read is the open scene until it is resumed, and followed its combatants as the roster last had them.
	read     *liveFight
	followed []fight.Combatant
	// unkept is set while the roster shows what only a scene's file has.
	unkept bool
	// unresumed is the current fight's journal, if Resume could not read it.
	unresumed document
	// backedUp is the day on which a backup was last due, and backupErr why it failed.
	backedUp  string
	backupErr error
	behind    behind
}

// Read opens a campaign without locking it, as it is now, even while another
// program has it open. Nothing can be changed, and it need not be closed.
func (s *Store) Read(id string) (*Campaign, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return nil, err
	}
	c := &Campaign{folder: f, store: s, id: id}
	if err := c.loadHead(); err != nil {
		return nil, err
	}
	c.loadRoster()
	if isNewer(c.rosterDoc.damage) {
		return nil, c.RosterDamage()
	}
	return c, nil
}

func (c *Campaign) loadHead() error {
	h, doc, err := loadHead(c.folder)
	if err != nil {
		return err
	}
	c.headDoc, err = doc, c.useHead(h)
	if problem.Has(doc.damage, "unknown_ruling") {
		c.headDoc.damage = c.whyGarbled(headFile) // It may be the system that was changed.
	}
	return err
}

func (c *Campaign) useHead(h head) error {
	rs, err := h.bound()
	if err != nil {
		return err
	}
	c.head, c.system = h, h.Ruleset
	c.rules.Store(&rs)
	return nil
}

// Open opens a campaign and locks it until Close, or until the program ends in
// any way. If another has it open, the error has the code "storage.locked".
// A campaign opens even if some files are damaged: see Damage.
func (s *Store) Open(id string) (*Campaign, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return nil, err
	}
	lock := flock.New(f.path(lockFile))
	if ok, err := lock.TryLock(); err != nil {
		return nil, problem.At(err, "at_file", f.dir)
	} else if !ok {
		h, _, _ := loadHead(f) // Only its name is wanted.
		return nil, problem.New("storage.locked", cmp.Or(h.Name, id))
	}
	c, err := s.Read(id)
	if err != nil {
		_ = lock.Close() // The first error says more.
		return nil, err
	}
	c.opened, c.lock = true, lock
	for _, dir := range []string{".", fightsDir, portraitsDir, backup.Dir} {
		c.disk.Sweep(c.path(dir))
		c.disk.Sweep(c.path(path.Join(backup.Last, dir)))
	}
	disk.SweepExports()
	_ = c.writable() // If that fails, the campaign can be seen and repaired, and a change says why.
	return c, nil
}

// Close unlocks the campaign. Its current fight stays current for the next Open.
func (c *Campaign) Close() error {
	if c.lock == nil {
		return nil
	}
	err := c.KeepShown()
	c.release()
	lock := c.lock
	c.lock = nil
	return cmp.Or(err, lock.Close())
}

var errReadOnly = problem.New("storage.read_only")

// writable is the first step of every change.
func (c *Campaign) writable() error {
	if c.lock == nil {
		return errReadOnly
	}
	if !c.ready {
		err := c.keepRivals(false)
		if err == nil && c.outdated() {
			err = problem.At(c.upgrade(), "storage.not_upgraded")
		}
		if err != nil {
			return err
		}
		c.ready = true
	}
	c.backUpDaily()
	return c.saveConditions()
}

// ID returns the campaign's Info.ID.
func (c *Campaign) ID() string { return c.id }

// Name returns the campaign's name.
func (c *Campaign) Name() string { return c.head.Name }

// Ruleset returns the campaign's system, bound to its rulings. Any goroutine may call it.
func (c *Campaign) Ruleset() fight.Ruleset { return *c.rules.Load() }

// Rulings returns the rulings that new fights start with.
func (c *Campaign) Rulings() fight.Rulings { return c.head.Rulings }

// SetRulings changes the rulings that new fights start with, and binds the
// ruleset again. If its sheets differ, the roster is read under the new one.
func (c *Campaign) SetRulings(rulings fight.Rulings) error {
	if err := rulings.Check(c.Ruleset()); err != nil {
		return err
	}
	rs, err := c.rebound(rulings)
	if err != nil {
		return err
	}
	roster, err := c.rosterUnder(rs)
	if err != nil {
		return err
	}
	if err := c.changeHead(func(h *head) { h.Rulings = rulings.Stated(rs) }); err != nil {
		return err
	}
	if rs.Schema() != c.Ruleset().Schema() {
		c.redo, c.run, c.plainGame, c.followed = nil, "", nil, nil
	}
	c.roster = roster
	c.rules.Store(&rs)
	return nil
}

// rebound keeps the ruleset, and so its schema, if the definitions are the same.
func (c *Campaign) rebound(rulings fight.Rulings) (fight.Ruleset, error) {
	if bytes.Equal(rulings.Game, c.head.Game) && bytes.Equal(rulings.Mechanics, c.head.Mechanics) {
		return c.Ruleset(), nil
	}
	return rulings.Bind(c.Ruleset())
}

// Rename gives the campaign a name that no other has.
func (c *Campaign) Rename(name string) error {
	return c.store.claim(name, c.id, func(name string) error {
		return c.changeHead(func(h *head) { h.Name = name })
	})
}

// SetArchived puts the campaign away, or takes it out again. No file is removed.
func (c *Campaign) SetArchived(archived bool) error {
	return c.changeHead(func(h *head) { h.Archived = archived })
}

func (c *Campaign) changeHead(change func(*head)) error {
	if err := c.writable(); err != nil {
		return err
	}
	h := c.head
	change(&h)
	if err := c.saveEncoded(&c.headDoc, h); err != nil {
		return err
	}
	c.head = h
	return nil
}
