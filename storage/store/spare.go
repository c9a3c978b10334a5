package store

import (
	"bytes"
	"cmp"
	"errors"
	"os"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

// keepSpare saves the last good copy of a file. The file itself is safe
// already, so a failure here only leaves an older spare.
func (f folder) keepSpare(name string, data []byte) {
	if isJournal(name) {
		_ = f.keepJournalSpare(name, data)
		return
	}
	_ = f.disk.Put(f.path(spare(name)), data)
}

// keepJournalSpare first saves a spare that text does not continue as a conflicted copy.
func (f folder) keepJournalSpare(name string, text []byte) error {
	old, _, _ := disk.ReadFile(f.path(spare(name)), disk.Largest) // Without one, nothing is overwritten.
	if !bytes.HasPrefix(text, old) {
		kept, err := splitLines(f.system, old)
		if isNewer(err) {
			return err
		}
		if now, _ := splitLines(f.system, text); len(kept.data) >= 2 && !now.continues(kept) {
			if err := f.keepVersion(name, kept.current()); err != nil {
				return err
			}
		}
	}
	return f.disk.Put(f.path(spare(name)), text)
}

// renewSpare brings a journal's spare up to date. One that lines are to be
// added to is always written anew: an old backup may share its file.
func (j *journal) renewSpare() {
	text := j.text()
	if !j.saving {
		if old, _, _ := disk.ReadFile(j.folder.path(spare(j.name)), disk.Largest); bytes.Equal(old, text) {
			return
		}
	} else if j.spareSynced {
		return
	}
	j.spareSize = 0
	if j.keepJournalSpare(j.name, text) == nil {
		j.spareSize, j.spareSynced = int64(len(text)), true
	}
}

// mirror adds a line to the spare as well, so that the journal's end cannot be
// lost unnoticed. The journal has it on the disk, so it does not wait for that.
func (j *journal) mirror(line []byte) {
	size := j.spareSize
	j.spareSize, j.spareSynced = 0, false
	if size == 0 {
		return
	}
	path := j.folder.path(spare(j.name))
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	info, err := f.Stat()
	if err == nil && info.Size() != size {
		err = errChangedOutside
	}
	if err == nil {
		err = j.disk.WriteAt(f, line, size)
	}
	if cmp.Or(err, f.Close()) == nil {
		j.spareSize = size + int64(len(line))
	}
}

// examineSpare says why a journal's spare cannot serve, if so. The lines after
// those that the card counts were not waited for, and a crash may have torn them.
func (f folder) examineSpare(number int) error {
	name := journalFile(number)
	known, _, _ := load(f, cardFile(number), parseCard)
	text, _, err := disk.ReadFile(f.path(spare(name)), disk.Largest)
	if err != nil {
		return err
	}
	kept, err := splitLines(f.system, text)
	if isNewer(err) {
		return err
	}
	if len(kept.data) < 2 || len(kept.text) < len(text) && len(kept.data) < known.Lines {
		return cmp.Or(err, errCutShort)
	}
	if !kept.agrees(f.soundLines(name)) {
		return conflicted(name)
	}
	return nil
}

// refreshSpares makes good the spares that a crash or a full disk left behind.
func (c *Campaign) refreshSpares() {
	c.refreshSpare(rosterFile)
	c.refreshOtherSpares()
}

func (c *Campaign) refreshSpare(name string) {
	data, _, _ := disk.ReadFile(c.path(name), maxDocument) // One that is gone fails the check.
	kept, _ := os.ReadFile(c.path(spare(name)))
	if !bytes.Equal(data, kept) && c.checkContent(name, data) == nil {
		c.keepSpare(name, data)
	}
}

func (c *Campaign) refreshOtherSpares() {
	c.refreshSpare(headFile)
	for _, name := range c.portraitFiles(".") {
		if !disk.Exists(c.path(spare(name))) {
			c.refreshSpare(name)
		}
	}
	numbers, _ := c.fightNumbers() // Without them, the spares stay as they are.
	for _, n := range numbers {
		if c.size(journalFile(n)) != c.size(spare(journalFile(n))) {
			c.updateCardOf(n)
		}
	}
}

// KeepShown saves, as conflicted copies, the fight and the roster as they are shown,
// if they are nowhere else because another program has replaced their files.
// Close does so too, but cannot stay open if that fails.
func (c *Campaign) KeepShown() error {
	if c.lock == nil {
		return nil
	}
	c.awaitBackup()
	unwritten := c.Settle()
	if c.live != nil {
		if err := c.live.journal.keepShown(); err != nil {
			return err
		}
	}
	if unwritten == nil || c.rosterDoc.stamp.verify(c.path(rosterFile)) == nil {
		return unwritten
	}
	data, err := c.roster.Encode()
	if err != nil {
		return err
	}
	c.rosterDoc.mark = cmp.Or(c.rosterDoc.mark, disk.RandomName()) // To keep it twice keeps it once.
	_, sealed := c.rosterDoc.sealed(data)
	return c.keepVersion(rosterFile, sealed)
}

// Replaced says so if another program has changed the roster or the rulings since they were read.
func (c *Campaign) Replaced() error {
	if c.behind.roster != nil {
		return nil // That write says so.
	}
	for _, doc := range []*document{&c.headDoc, &c.rosterDoc} {
		if err := doc.stamp.verify(c.path(doc.name)); doc.damage == nil && errors.Is(err, errChangedOutside) {
			return problem.At(err, "at_file", c.path(doc.name))
		}
	}
	return nil
}

func (j *journal) keepShown() error {
	if j.size == 0 || j.stamp.verify(j.path) == nil {
		return nil
	}
	shown, err := splitLines(j.system, j.text())
	if err != nil {
		return problem.At(err, "storage.not_saved", j.path)
	}
	if j.soundLines(j.name).continues(shown) || j.soundLines(spare(j.name)).continues(shown) {
		return nil
	}
	return j.keepVersion(j.name, shown.text)
}
