package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"path"
	"regexp"
	"strings"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

// Every sync service names a conflicted copy by adding to the file's stem, each
// in its own way and in the user's language.
var conflictName = regexp.MustCompile(`^(fights/\d{6}|roster|campaign)[^0-9A-Za-z/][^/]*(\.jsonl?)$`)

// conflictOf returns the file that name is a conflicted copy of, or "".
func conflictOf(name string) string {
	m := conflictName.FindStringSubmatch(name)
	if m == nil {
		return ""
	}
	if original := m[1] + m[2]; original == headFile || original == rosterFile || fightNumber(original) > 0 {
		return original
	}
	return ""
}

func conflicted(original string) error { return problem.New("storage.conflicted", original) }

func isConflict(err error) bool { return problem.Has(err, "storage.conflicted") }

// conflicts lists the conflicted copies, those of fights first.
func (f folder) conflicts() (names []string) {
	for _, dir := range []string{fightsDir, "."} {
		entries, _ := os.ReadDir(f.path(dir)) // Its fights report a folder that cannot be read.
		for _, e := range entries {
			if name := path.Join(dir, e.Name()); conflictOf(name) != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// keepVersion saves another version of a file as a conflicted copy. It is
// named after its content, so that to keep it twice keeps it once.
func (f folder) keepVersion(name string, data []byte) error {
	extension := path.Ext(name)
	kept := f.path(fmt.Sprintf("%s (kept %08x)%s", strings.TrimSuffix(name, extension), crc32.ChecksumIEEE(data), extension))
	return problem.At(f.disk.Put(kept, data), "storage.not_saved", kept)
}

// disputedFile returns the file that a conflicted copy or a spare is another version of.
func disputedFile(name string) string {
	if original := conflictOf(name); original != "" {
		return original
	}
	return originalOf(name)
}

// judgeConflict finds what a conflicted copy holds that the campaign lacks.
func (c *Campaign) judgeConflict(d Damage) Damage {
	var err error
	switch original := disputedFile(d.File); {
	case isCard(original):
		d.Remedy = Redundant
	case isJournal(original):
		d, _, err = c.judgeFight(d)
	default:
		d, err = c.judgeDocument(d, original)
	}
	if err != nil {
		d.Cause, d.Remedy = err, SetAside
	}
	if isNewer(err) {
		d.Remedy = Update
	}
	return d
}

// judgeFight also returns the number of the fight that the copy continues, if any.
func (c *Campaign) judgeFight(d Damage) (_ Damage, continued int, _ error) {
	text, _, err := disk.ReadFile(d.Path, maxJournal)
	if err != nil {
		return d, 0, err
	}
	theirs, err := splitLines(text)
	if isNewer(err) {
		return d, 0, err
	}
	first, fight, err := replay(c.Ruleset(), theirs.data, nil)
	if err != nil {
		return d, 0, err
	}
	d.Remedy, d.Other, d.Saved, d.Steps = AdoptFight, Discard, first.Started, len(fight.Log())-1
	for _, n := range c.fightsByIdentity()[first.identity()] {
		ours := c.soundLines(journalFile(n))
		if ours.continues(theirs) {
			d.Remedy, d.Other = Redundant, ""
			return d, 0, nil
		}
		if theirs.continues(ours) {
			d.Remedy, continued = RestoreSteps, n
		}
	}
	return d, continued, nil
}

func (c *Campaign) judgeDocument(d Damage, original string) (Damage, error) {
	theirs, info, err := disk.ReadFile(d.Path, maxDocument)
	if err == nil {
		err = c.checkContent(original, theirs)
	}
	if err != nil {
		return d, err
	}
	d.Remedy, d.Other, d.Saved = AdoptCampaign, Discard, info.ModTime()
	ours, _, _ := disk.ReadFile(c.path(original), maxDocument) // If it is gone, the copy differs.
	if bytes.Equal(ours, theirs) || original == headFile && c.sameHead(d.Path) {
		d.Remedy, d.Other = Redundant, ""
	}
	return d, nil
}

// sameHead reports whether a campaign.json differs in no more than the current fight.
func (c *Campaign) sameHead(path string) bool {
	h, _, err := readSealed(path, parseHead)
	h.Current = c.head.Current
	theirs, err1 := h.encode()
	ours, err2 := c.head.encode()
	return err == nil && err1 == nil && err2 == nil && bytes.Equal(ours, theirs)
}

// settleConflict applies a remedy, and only then puts the copy aside: after a
// crash between the two, it is still there.
func (c *Campaign) settleConflict(d Damage) error {
	var err error
	switch d.Remedy {
	case AdoptFight, RestoreSteps:
		err = c.adoptFight(d)
	case AdoptCampaign:
		err = c.adoptCampaign(d.File)
	}
	if err != nil {
		return err
	}
	if err := c.discard(c.store.now(), d.File); err != nil {
		return err
	}
	c.updateCardOf(fightNumber(disputedFile(d.File)))
	return nil
}

func (c *Campaign) adoptFight(d Damage) error {
	_, number, err := c.judgeFight(d)
	if err != nil {
		return err
	}
	theirs := c.soundLines(d.File)
	if _, err := c.versionFor(func() bool { return theirs.version == firstVersion }); err != nil {
		return err
	}
	if number == 0 {
		if number, err = c.numberFor(theirs.opening()); err != nil {
			return err
		}
	}
	c.abandon(number)
	if err := c.supplant(journalFile(number), theirs.text, c.store.now()); err != nil {
		return err
	}
	c.updateCardOf(number)
	// What told an old ending's fight was the copy, which is about to go.
	if c.endingsMoved && c.rosterDoc.damage == nil {
		return c.commit(c.roster, campaign.Patch{})
	}
	return nil
}

// adoptCampaign makes a new campaign of this one, with a conflicted copy in
// place of its roster.json or campaign.json.
func (c *Campaign) adoptCampaign(conflict string) error {
	names, err := c.ownFiles()
	if err != nil {
		return err
	}
	read := func(name string) ([]byte, error) {
		if name == conflictOf(conflict) {
			return c.readChecked(conflict, name)
		}
		return c.bestOf(name)
	}
	_, err = c.store.adopt(source{names, read}, "")
	return err
}
