package storage

import (
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/problem"
)

// originalOf returns the name of the file that a spare or a backup's file copies.
func originalOf(name string) string {
	if parts := strings.SplitN(name, "/", 3); len(parts) == 3 && parts[0] == backupsDir {
		return parts[2]
	}
	return name
}

// diagnose chooses the remedy for a damaged file, and finds the content to put
// in its place, if any.
func (c *Campaign) diagnose(name string, cause error) (d Damage, content []byte) {
	d = Damage{File: name, Path: c.path(name), Cause: cause, Remedy: SetAside}
	switch original := originalOf(name); {
	case isNewer(cause):
		d.Remedy = Update
	case isCard(original) || name == spare(original):
		d.Remedy = Rebuild
	case original != name:
	case isJournal(name):
		if content, d.Steps = c.salvage(name); content != nil {
			d.Remedy = RestoreSteps
		}
	default:
		for _, other := range c.copies(name) {
			if data, info, err := readFile(c.path(other), maxDocument); err == nil && c.checkContent(name, data) == nil {
				d.Remedy, d.Saved = RestoreCopy, info.ModTime()
				return d, data
			}
		}
	}
	return d, content
}

// salvage returns the longest journal that can be made from a damaged one. A
// copy may cover the damage, and the file's later lines then go on from it.
func (c *Campaign) salvage(name string) (best []byte, steps int) {
	own, _, _ := readFile(c.path(name), maxJournal) // If it is gone, only copies count.
	most := 0
	consider := func(text []byte) {
		l, _ := splitLines(text) // Its sound start is what is wanted.
		if len(l.data) <= most {
			return
		}
		if _, fight, err := replay(c.Ruleset(), l.data, nil); err == nil {
			best, steps, most = l.text, len(fight.Log())-1, len(l.data)
		}
	}
	consider(own)
	for _, other := range c.copies(name) {
		if text, err := c.readChecked(other, name); err == nil {
			consider(text)
			consider(slices.Concat(text, own[min(len(text), len(own)):]))
			break
		}
	}
	return best, steps
}

// Repair applies the remedy to a file, if it is still damaged, having first
// copied its bytes to the campaign's "damaged" folder. If the file is the
// current fight's, that fight must be resumed again.
func (c *Campaign) Repair(d Damage) error {
	if c.lock == nil {
		return errReadOnly
	}
	name := d.File
	cause := c.examine(name)
	if cause != nil {
		if err := c.mend(name, cause); err != nil {
			return err
		}
	}
	switch c.cards = nil; name {
	case headFile:
		return c.loadHead()
	case rosterFile:
		c.loadRoster()
	case c.unresumed.name:
		c.unresumed = document{}
	}
	return nil
}

func (c *Campaign) mend(name string, cause error) error {
	d, content := c.diagnose(name, cause)
	if !d.Repairable() {
		return c.unusable(name, cause)
	}
	number, now := fightNumber(name), c.store.now()
	if isJournal(name) && c.live != nil && c.live.number == number {
		c.live.journal.closed, c.live = true, nil
	}
	content, err := c.replacement(name, content)
	switch {
	case err != nil:
	case content != nil:
		err = c.supplant(name, content, now)
	case isJournal(name) || isPortrait(name):
		err = c.discard(now, spare(name), name)
	default:
		err = c.discard(now, name)
	}
	if err == nil && isJournal(name) {
		// The card counts the lines that were lost.
		err = c.discard(now, spare(cardFile(number)), cardFile(number))
	}
	if err != nil {
		return err
	}
	c.refreshSpares()
	if live, err := c.openFight(number, false); err == nil {
		c.shelve(live)
	}
	if c.headDoc.damage == nil && c.head.Current != 0 && !c.hasFight(c.head.Current) {
		return c.Pause()
	}
	return nil
}

// replacement gives content to the two files that a campaign cannot be without.
func (c *Campaign) replacement(name string, content []byte) ([]byte, error) {
	switch {
	case content != nil:
	case name == headFile:
		data, err := c.head.encode()
		sealed, _ := seal(max(c.headDoc.version, lowestForHead(data)), data, 0)
		return sealed, err
	case name == rosterFile:
		data, err := campaign.NewRoster(c.Ruleset()).Encode()
		sealed, _ := seal(firstVersion, data, 0)
		return sealed, err
	}
	return content, nil
}

// keepDamaged copies a file, if it is there, to the folder of damaged files.
func (f folder) keepDamaged(name string, now time.Time) error {
	if !exists(f.path(name)) {
		return nil
	}
	kept := f.path(path.Join(damagedDir, now.Format(time.DateOnly)+"-"+randomName()+"-"+path.Base(name)))
	if err := f.mkdir(f.path(damagedDir)); err != nil {
		return err
	}
	// A link needs no room, and no right to read the file.
	if f.do("link", kept, func() error { return os.Link(f.path(name), kept) }) == nil {
		return nil
	}
	data, _, err := readFile(f.path(name), maxJournal)
	if err != nil {
		return f.rename(f.path(name), kept)
	}
	return f.put(kept, data)
}

// supplant gives a file new content, keeping what it held.
func (f folder) supplant(name string, data []byte, now time.Time) error {
	err := f.keepDamaged(name, now)
	if err == nil {
		err = f.put(f.path(name), data)
	}
	if err != nil {
		return problem.At(err, "storage.not_saved", f.path(name))
	}
	f.keepSpare(name, data)
	return nil
}

// discard removes files, keeping what they held.
func (f folder) discard(now time.Time, names ...string) error {
	for _, name := range names {
		err := f.keepDamaged(name, now)
		if err == nil {
			err = f.remove(f.path(name))
		}
		if err != nil {
			return problem.At(err, "storage.not_saved", f.path(name))
		}
	}
	return nil
}
