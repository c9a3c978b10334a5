package store

import (
	"fmt"
	"hash/crc32"
	"os"
	"path"
	"regexp"
	"riposte/engine/campaign"
	"strings"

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
	if original := m[1] + m[2]; isTracked(original) || fightNumber(original) > 0 {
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

// keptName names a conflicted copy after its content, so that to keep it twice keeps it once.
func keptName(name string, data []byte) string {
	extension := path.Ext(name)
	return fmt.Sprintf("%s (kept %08x)%s", strings.TrimSuffix(name, extension), crc32.ChecksumIEEE(data), extension)
}

// keepVersion saves another version of a file as a conflicted copy.
func (f folder) keepVersion(name string, data []byte) error {
	kept := f.path(keptName(name, data))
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
	text, _, err := disk.ReadFile(d.Path, disk.Largest)
	if err != nil {
		return d, 0, err
	}
	theirs, err := splitLines(c.system, text)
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
	switch differs, err := c.differs(original, theirs); {
	case err != nil:
		return d, nil //nolint:nilerr // The file itself is damaged, so the copy may be all that there is.
	case !differs || c.lineageOf(original).follows(lineageIn(theirs)):
		d.Remedy, d.Other = Redundant, ""
	case lineageIn(theirs).follows(c.lineageOf(original)):
		d.Remedy = TakeLater
	}
	return d, nil
}

// settleConflict applies a remedy, and only then puts the copy aside: after a
// crash between the two, it is still there.
func (c *Campaign) settleConflict(d Damage) error {
	var err error
	original := disputedFile(d.File)
	switch d.Remedy {
	case AdoptFight, RestoreSteps:
		err = c.adoptFight(d)
	case AdoptCampaign:
		err = c.adoptCampaign(d.File)
	case TakeLater:
		var later []byte
		if later, err = c.readChecked(d.File, original); err == nil {
			err = c.supplant(original, later, c.store.now())
		}
	}
	if err == nil && isTracked(original) && d.Remedy != SetAside {
		err = c.outgrow(original, c.lineageOf(d.File))
	}
	if err != nil {
		return err
	}
	if err := c.discard(c.store.now(), d.File); err != nil {
		return err
	}
	c.updateCardOf(fightNumber(original))
	return nil
}

func (c *Campaign) adoptFight(d Damage) error {
	_, number, err := c.judgeFight(d)
	if err != nil {
		return err
	}
	theirs := c.soundLines(d.File)
	if err := c.writable(); err != nil {
		return err
	}
	if number == 0 {
		if number, err = c.numberFor(theirs.opening()); err != nil {
			return err
		}
	}
	c.abandon(number)
	if err := c.supplant(journalFile(number), theirs.current(), c.store.now()); err != nil {
		return err
	}
	c.updateCardOf(number)
	// The ending that waited for it has its number for good.
	if c.endingsMoved && c.rosterDoc.damage == nil {
		return c.commit(c.Roster().Clone(), campaign.Patch{})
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
