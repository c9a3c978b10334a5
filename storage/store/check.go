package store

import (
	"os"

	"riposte/storage/disk"
)

// Damage lists the damaged files that opening the campaign and its current
// fight met, and the conflicted copies. Store.Check looks at all of them.
func (c *Campaign) Damage() (found []Damage) {
	for _, doc := range []document{c.headDoc, c.rosterDoc, c.unresumed} {
		if doc.damage != nil {
			d, _ := c.diagnose(doc.name, doc.damage)
			found = append(found, d)
		}
	}
	found = append(found, c.storiesDamage()...)
	return append(found, c.survey(c.conflicts(), c.examine)...)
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
	names := c.portraitFiles(".", spareDir)
	for _, n := range numbers {
		names = append(names, journalFile(n), cardFile(n))
	}
	found := append(c.Damage(), c.survey(append(names, c.spareFiles()...), c.examine)...)
	for _, b := range c.backups() {
		found = append(found, c.checkBackup(c.openBackup(b))...)
	}
	return found, nil
}

func (c *Campaign) checkBackup(b openBackup) []Damage {
	names, err := b.names()
	if err != nil {
		names = []string{headFile} // It says why the folder cannot be read.
	}
	var files []string
	for _, name := range append(names, manifestFile) {
		files = append(files, b.file(name))
	}
	return c.survey(files, func(name string) error { return b.examine(originalOf(name)) })
}

func (f folder) whyUnopened() []Damage {
	d := Damage{File: headFile, Remedy: NoRemedy}
	if _, doc, err := loadHead(f); err != nil {
		d.Cause = doc.damage
	} else {
		d.File = rosterFile
		_, d.Cause = f.readChecked(rosterFile, rosterFile)
	}
	if d.Path = f.path(d.File); isNewer(d.Cause) {
		d.Remedy = Update
	}
	return []Damage{d}
}

// examine says why a file cannot be used, if so.
func (c *Campaign) examine(name string) (err error) {
	original := originalOf(name)
	switch b, inBackup := backupOf(name); {
	case conflictOf(name) != "" && disk.Exists(c.path(name)):
		err = conflicted(conflictOf(name))
	case conflictOf(name) != "" || inBackup && !disk.Exists(c.path(b.file(""))):
		// It has been dealt with.
	case inBackup:
		err = c.openBackup(b).examine(original)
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
	k, _, err := readSealed(f.path(cardFile(number)), decode[card])
	own := f.openingOf(journalFile(number)).Started
	if err == nil && !own.IsZero() && !own.Equal(k.Started) {
		return errGarbled
	}
	return err
}

func (f folder) spareFiles() (names []string) {
	files, _ := contents(os.DirFS(f.path(spareDir))) // Spares that cannot be listed are made again.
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
	data, _, err := disk.ReadFile(f.path(name), maxJournal)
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
		_, _, err := unseal(data, 0)
		return err
	}
	l, err := splitLines(data)
	if err == nil && (len(l.text) < len(data) || len(l.data) < 2) {
		return errCutShort
	}
	return err
}

// checkContent verifies that any file but a journal can be used.
func (c *Campaign) checkContent(name string, sealed []byte) error {
	if isPortrait(name) {
		return checkPortrait(name, sealed)
	}
	data, _, err := unseal(sealed, 0)
	switch {
	case err != nil:
	case name == headFile:
		_, err = parseHead(data)
	case name == rosterFile:
		_, err = c.parseRoster(data)
	case name == storiesFile:
		_, err = decode[storedStories](data)
	}
	return err
}
