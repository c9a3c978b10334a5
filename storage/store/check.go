package store

import (
	"os"
	"slices"

	"riposte/storage/backup"
	"riposte/storage/disk"
)

// Damage lists the damaged files that opening the campaign and its current
// fight met, and other versions of its files. Store.Check looks at all of them.
func (c *Campaign) Damage() (found []Damage) {
	for _, doc := range []document{c.headDoc, c.rosterDoc, c.unresumed} {
		if doc.damage != nil {
			d, _ := c.diagnose(doc.name, doc.damage)
			found = append(found, d)
		}
	}
	return slices.Concat(found, c.survey(c.conflicts(), c.examine), c.rivalDamage())
}

func (c *Campaign) survey(names []string, examine func(name string) error) (found []Damage) {
	for _, name := range names {
		if cause := examine(name); cause != nil {
			d, _ := c.diagnose(name, cause)
			found = append(found, d)
		}
	}
	return found
}

// Check reads every file of a campaign, backups included, and changes none.
// The campaign may be open meanwhile.
func (s *Store) Check(id string) ([]Damage, error) {
	f, err := s.folderOf(id)
	if err != nil {
		return nil, err
	}
	c, err := s.Read(id)
	if err != nil {
		return f.whyUnopened(), nil //nolint:nilerr // That it does not open is the finding.
	}
	numbers, err := c.fightNumbers()
	if err != nil {
		return nil, err
	}
	names := c.portraitFiles(".", backup.Last)
	for _, n := range numbers {
		names = append(names, journalFile(n), cardFile(n))
	}
	found := append(c.Damage(), c.survey(append(names, c.spareFiles()...), c.examine)...)
	for _, b := range c.shelf().List() {
		found = append(found, c.checkBackup(c.shelf().Open(b))...)
	}
	return found, nil
}

func (c *Campaign) checkBackup(b backup.Opened) []Damage {
	var files []string
	for _, name := range append(filesIn(b), backup.Manifest) {
		files = append(files, b.File(name))
	}
	return c.survey(files, func(name string) error {
		_, err := b.Read(originalOf(name))
		return err
	})
}

func (f folder) whyUnopened() []Damage {
	d := Damage{File: headFile, Remedy: NoRemedy}
	if _, doc, err := loadHead(f); err != nil {
		d.Cause = doc.damage
	} else {
		d.File = rosterFile
		c := &Campaign{folder: f}
		_ = c.loadHead() // It has just been read.
		c.loadRoster()
		d.Cause = c.rosterDoc.damage
	}
	if d.Path = f.path(d.File); isNewer(d.Cause) {
		d.Remedy = Update
	}
	return []Damage{d}
}

// examine says why a file cannot be used, if so.
func (c *Campaign) examine(name string) (err error) {
	original := originalOf(name)
	switch b, inBackup := backup.Of(name); {
	case conflictOf(name) != "" && disk.Exists(c.path(name)):
		err = conflicted(conflictOf(name))
	case conflictOf(name) != "" || inBackup && !disk.Exists(c.path(b.File(""))):
		// It has been dealt with.
	case inBackup:
		_, err = c.shelf().Open(b).Read(original)
	case isJournal(name):
		_, err = c.openFight(fightNumber(name), false)
	case isJournal(original):
		err = disk.UnlessMissing(c.examineSpare(fightNumber(original)))
	case isCard(name):
		err = disk.UnlessMissing(c.examineCard(fightNumber(name)))
	case original != name:
		// Neither a spare nor a card is needed, so neither is missed.
		_, err = c.readChecked(name, original)
		err = disk.UnlessMissing(err)
	default:
		_, err = c.readSound(name)
	}
	return err
}

func isCard(name string) bool { return name == cardFile(fightNumber(name)) }

// examineCard also refuses the card of another fight that had the same number.
func (f folder) examineCard(number int) error {
	k, _, err := readSealed(f.path(cardFile(number)), parseCard)
	own := f.openingOf(journalFile(number)).Started
	if err == nil && !own.IsZero() && !own.Equal(k.Started) {
		return disk.ErrGarbled
	}
	return err
}

func (f folder) spareFiles() (names []string) {
	files, _ := contents(os.DirFS(f.path(backup.Last))) // Spares that cannot be listed are made again.
	for _, file := range files {
		names = append(names, spare(file))
		if isJournal(file) {
			names = append(names, spare(cardFile(fightNumber(file))))
		}
	}
	return names
}

// readChecked reads a file and verifies its checksums as those of original.
func (f folder) readChecked(name, original string) ([]byte, error) {
	data, _, err := disk.ReadFile(f.path(name), disk.Largest)
	if err != nil {
		return nil, err
	}
	return data, checkSums(original, data)
}

// checkSums verifies a file that was written whole.
func checkSums(name string, data []byte) error {
	if isPortrait(name) {
		return checkPortrait(name, data)
	}
	if !isJournal(name) {
		_, err := disk.Unseal(data, 0)
		return err
	}
	l, err := splitLines("", data)
	if err == nil && (len(l.text) < len(data) || len(l.data) < 2) {
		return errCutShort
	}
	return err
}

// checkContent verifies that any file but a journal can be used.
func (c *Campaign) checkContent(name string, sealed []byte) (err error) {
	switch name {
	case headFile:
		_, _, err = parseSealed(sealed, parseHead)
	case rosterFile:
		_, _, err = parseSealed(sealed, c.parseRoster)
	default:
		err = checkSums(name, sealed)
	}
	return err
}
