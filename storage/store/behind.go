package store

import (
	"time"

	"riposte/engine/campaign"
	"riposte/storage/disk"
)

// Past any of these, a write can take longer than a key may.
const (
	manyBytes   = 1 << 20
	manyEntries = 2000
	manyFiles   = 50
)

// retryAfter is the pause after a write in the background has failed.
const retryAfter = time.Second

// WorkBehind has the campaigns that are opened from now on leave long work to
// another goroutine: the write of a large roster, and a large daily backup. A
// change to such a roster is on disk only when CatchUp or Settle says so.
func (s *Store) WorkBehind() { s.behind.Store(true) }

// behind is a campaign's work in the background. Each channel is nil, or gives one result.
type behind struct {
	roster chan writtenRoster
	backup chan error
	// unwritten is set while the roster holds what is neither written nor being written.
	unwritten bool
	// failure is why the latest write of what is unwritten failed.
	failure  error
	failedAt time.Time
}

type writtenRoster struct {
	doc document
	err error
}

// Backlog is the work that a campaign has not finished.
type Backlog struct {
	Roster, Backup bool
	// Failure is why the roster's changes are not on disk. They are tried again.
	Failure error
}

// CatchUp takes in the work that has finished, starts what is next, and tells
// what is left. It never waits, and is to be called until nothing is.
func (c *Campaign) CatchUp() Backlog {
	b := &c.behind
	if len(b.roster) > 0 {
		c.awaitRoster()
	}
	if len(b.backup) > 0 {
		c.awaitBackup()
	}
	if b.unwritten && b.roster == nil && c.lock != nil && time.Since(b.failedAt) >= retryAfter {
		b.roster, b.unwritten = inBackground(c.rosterWriter(c.roster)), false
	}
	return Backlog{Roster: b.unwritten || b.roster != nil, Backup: b.backup != nil, Failure: b.failure}
}

// Settle returns when every change to the roster is on disk, or says why not.
func (c *Campaign) Settle() error {
	c.awaitRoster()
	if !c.behind.unwritten || c.lock == nil {
		return nil
	}
	c.behind.unwritten = false
	c.takeIn(c.rosterWriter(c.roster)())
	return c.behind.failure
}

func inBackground[T any](work func() T) chan T {
	result := make(chan T, 1)
	go func() { result <- work() }()
	return result
}

// rosterWriter returns the write of a roster, which any goroutine may run.
func (c *Campaign) rosterWriter(r *campaign.Roster) func() writtenRoster {
	f, doc := c.folder, c.rosterDoc
	return func() writtenRoster {
		err := f.saveEncoded(&doc, r)
		return writtenRoster{doc, err}
	}
}

func (c *Campaign) awaitRoster() {
	if c.behind.roster != nil {
		c.takeIn(<-c.behind.roster)
		c.behind.roster = nil
	}
}

func (c *Campaign) takeIn(w writtenRoster) {
	c.rosterDoc, c.behind.failure = w.doc, w.err
	if w.err != nil {
		c.behind.unwritten, c.behind.failedAt = true, time.Now()
	}
}

// saveRoster writes the roster that is to take the present one's place.
func (c *Campaign) saveRoster(next *campaign.Roster) error {
	c.awaitRoster()
	w := c.rosterWriter(next)()
	if w.err == nil {
		c.behind.unwritten, c.unkept = false, false
		c.takeIn(w)
	}
	return w.err
}

// rosterCanWait is false for moved endings, since other files are about to rely on them.
func (c *Campaign) rosterCanWait(next *campaign.Roster) bool {
	file := c.rosterDoc.stamp.info
	large := next.Len() > manyEntries || file != nil && file.Size() > manyBytes
	return large && c.store.behind.Load() && !c.endingsMoved
}

func (c *Campaign) awaitBackup() {
	if c.behind.backup != nil {
		c.backupErr, c.behind.backup = <-c.behind.backup, nil
	}
}

func (c *Campaign) backupCanWait() bool {
	if !c.store.behind.Load() {
		return false
	}
	names, _ := c.ownFiles() // The backup reports it.
	var size int64
	for _, name := range names[:min(len(names), manyFiles)] {
		size += c.size(name)
	}
	return len(names) > manyFiles || size > manyBytes
}

// backUpBehind backs up campaign.json and the roster as they are now. A journal
// only grows, so it does no harm if the backup has its next steps too.
func (c *Campaign) backUpBehind() {
	if c.rosterDoc.mark == "" {
		c.refreshSpare(rosterFile) // Otherwise its saves do that.
	}
	c.refreshOtherSpares()
	still := &Campaign{
		folder: c.folder, store: c.store, id: c.id,
		head: c.head, headDoc: c.headDoc, roster: c.roster, rosterDoc: c.rosterDoc,
	}
	still.rules.Store(c.rules.Load())
	head, headErr := c.bestOf(headFile)
	taken := c.store.now()
	content := func(name string) ([]byte, error) {
		switch {
		case name == headFile:
			return head, headErr
		case name == rosterFile && still.rosterDoc.damage == nil:
			data, err := still.roster.Encode()
			sealed, _ := disk.Seal(still.rosterDoc.saves.into(data), 0)
			return sealed, err
		}
		return still.bestOf(name)
	}
	c.behind.backup = inBackground(func() error { return still.writeBackup(taken, false, content) })
}
