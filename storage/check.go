package storage

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"time"

	"riposte/assets/locale"
)

// Remedy is what Repair does about a damaged file. Its bytes are kept in every case.
type Remedy string

// The remedies. Each one's wording is "remedy." + its value.
const (
	// RestoreCopy puts back the last good copy.
	RestoreCopy Remedy = "copy"
	// RestoreSteps rebuilds a fight from its last good copy and what is sound in the file.
	RestoreSteps Remedy = "steps"
	// Rebuild makes the file again from the campaign's other files.
	Rebuild Remedy = "rebuild"
	// SetAside goes on without the file, of which there is no good copy.
	SetAside Remedy = "aside"
	// Update is for a file from a newer version, which is left alone.
	Update Remedy = "update"
	// NoRemedy is for a campaign that cannot be opened.
	NoRemedy Remedy = "none"
)

// Damage is a file that cannot be used.
type Damage struct {
	// File is its name in the campaign's folder, and Path its full path.
	File, Path string
	Cause      error
	Remedy     Remedy
	// Saved is when RestoreCopy's copy was made; Steps is how many RestoreSteps keeps.
	Saved time.Time
	Steps int
}

// Repairable reports whether Repair can act on the damage.
func (d Damage) Repairable() bool { return d.Remedy != Update && d.Remedy != NoRemedy }

// Advice says, in the reader's language, what Repair would do or what the user can.
func (d Damage) Advice(p *locale.Printer) string {
	return p.T("remedy."+string(d.Remedy), p.Time(d.Saved), d.Steps)
}

// Damage lists the damaged files that opening the campaign and its current
// fight met. Store.Check looks at all of them.
func (c *Campaign) Damage() (found []Damage) {
	for _, doc := range []document{c.headDoc, c.rosterDoc, c.unresumed} {
		if doc.damage != nil {
			d, _ := c.diagnose(doc.name, doc.damage)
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
	found := c.Damage()
	names := c.portraitFiles(".", spareDir)
	for _, n := range numbers {
		names = append(names, journalFile(n), cardFile(n))
	}
	for _, name := range append(names, c.copyFiles()...) {
		if cause := c.examine(name); cause != nil {
			d, _ := c.diagnose(name, cause)
			found = append(found, d)
		}
	}
	return found, nil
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
	switch original := originalOf(name); {
	case isJournal(name):
		_, err = c.openFight(fightNumber(name), false)
	case original != name || isCard(name):
		// Neither a copy nor a card is needed, so neither is missed.
		if _, err = c.readChecked(name, original); errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
	default:
		var data []byte
		data, _, err = readFile(c.path(name), maxDocument)
		err = cmp.Or(err, c.checkContent(name, data))
	}
	return err
}

func isCard(name string) bool { return name == cardFile(fightNumber(name)) }

// copyFiles lists the spares and the backups' files. Of a file that several
// share, only the first name is given, unless it is damaged.
func (c *Campaign) copyFiles() (names []string) {
	roots := []string{spareDir}
	for _, b := range c.backups() {
		roots = append(roots, path.Join(backupsDir, b.ID))
	}
	sound := map[string]fs.FileInfo{}
	for _, root := range roots {
		files, _ := contents(os.DirFS(c.path(root))) // An unreadable backup fails when it is restored.
		for _, file := range files {
			name := path.Join(root, file)
			if isJournal(file) {
				names = append(names, path.Join(root, cardFile(fightNumber(file))))
			}
			info, err := os.Stat(c.path(name))
			if err != nil || sound[file] != nil && os.SameFile(sound[file], info) {
				continue
			}
			if c.examine(name) == nil {
				sound[file] = info
			} else {
				names = append(names, name)
			}
		}
	}
	return names
}

// readChecked reads a file and verifies its checksums as those of original.
func (f folder) readChecked(name, original string) ([]byte, error) {
	data, _, err := readFile(f.path(name), maxJournal)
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
	}
	return err
}
