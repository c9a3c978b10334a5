package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"riposte/assets/locale"
	"riposte/storage/backup"
	"riposte/storage/disk"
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
	// KeepEdit accepts a file as it was edited by hand.
	KeepEdit Remedy = "edit"
	// AdoptFight adds a conflicted copy of a journal as a fight of its own.
	AdoptFight Remedy = "fight"
	// AdoptCampaign makes a new campaign with a conflicted copy of the roster or the rulings.
	AdoptCampaign Remedy = "campaign"
	// TakeLater puts a later version of the roster or the rulings in place of an older one that was put back.
	TakeLater Remedy = "later"
	// Discard sets aside a conflicted copy that is not wanted, and Redundant one
	// that holds nothing new.
	Discard   Remedy = "discard"
	Redundant Remedy = "redundant"
	// ReplaceBackup sets aside a backup that cannot be made whole, and takes a new one.
	ReplaceBackup Remedy = "backup"
)

// Damage is a file that cannot be used as it is.
type Damage struct {
	// File is its name in the campaign's folder, and Path its full path.
	File, Path string
	Cause      error
	Remedy     Remedy
	// Saved is when the copy was made, or AdoptFight's fight begun; Steps is how
	// many RestoreSteps or AdoptFight keeps.
	Saved time.Time
	Steps int
	// Other is the second remedy, if the user has a choice: see Choose.
	Other Remedy
}

// Repairable reports whether Repair can act on the damage.
func (d Damage) Repairable() bool { return d.Remedy != Update && d.Remedy != NoRemedy }

// Keeps reports whether the remedy takes in an edit or a conflicted copy.
func (d Damage) Keeps() bool {
	return d.Remedy == KeepEdit || d.Remedy == AdoptFight || d.Remedy == AdoptCampaign || d.Other == Discard
}

// Choose returns the damage with the remedy that keeps an edit or a conflicted
// copy, or with the one that does not, if there is that choice.
func (d Damage) Choose(keep bool) Damage {
	if d.Other != "" && d.Keeps() != keep {
		d.Remedy, d.Other = d.Other, d.Remedy
	}
	return d
}

// Advice says, in the reader's language, what Repair would do or what the user can.
func (d Damage) Advice(p *locale.Printer) string {
	return p.T("remedy."+string(d.Remedy), p.Time(d.Saved), d.Steps)
}

// Outcome says, in the reader's language, what Repair has done.
func (d Damage) Outcome(p *locale.Printer) string {
	return p.T("remedied."+string(d.Remedy), p.Time(d.Saved), d.Steps)
}

// originalOf returns the name of the file that a spare or a backup's file copies.
func originalOf(name string) string {
	if parts := strings.SplitN(name, "/", 3); len(parts) == 3 && parts[0] == backup.Dir {
		return parts[2]
	}
	return name
}

// diagnose chooses the remedy for a damaged file, and finds the content to put
// in its place, if any.
func (c *Campaign) diagnose(name string, cause error) (d Damage, content []byte) {
	d = Damage{File: name, Path: c.path(name), Cause: cause, Remedy: SetAside}
	original := originalOf(name)
	switch b, inBackup := backup.Of(name); {
	case isNewer(cause):
		d.Remedy = Update
	case isConflict(cause):
		d = c.judgeConflict(d)
	case inBackup && original != backup.Manifest:
		d.Remedy = ReplaceBackup
		if content, _ = c.shelf().Open(b).Recover(original); content != nil {
			d.Remedy = Rebuild
		}
	case isCard(name) || original != name:
		d.Remedy = Rebuild
	case isJournal(name):
		if content, d.Steps = c.salvage(name); content != nil {
			d.Remedy = RestoreSteps
		}
	default:
		if content, d.Saved = c.lastGood(name); content != nil {
			d.Remedy = RestoreCopy
		}
		if errors.Is(cause, errEdited) {
			d = c.judgeEdit(d, content)
		}
	}
	return d, content
}

// lastGood returns the latest copy of a file that can be used, and when it was made.
func (c *Campaign) lastGood(name string) ([]byte, time.Time) {
	for _, other := range c.copies(name) {
		data, info, err := disk.ReadFile(c.path(other), maxDocument)
		if err == nil && c.checkContent(name, data) == nil {
			return data, info.ModTime()
		}
	}
	return nil, time.Time{}
}

// salvage returns the longest journal that can be made from a damaged one. A
// copy may cover the damage, and the file's later lines then go on from it.
// A copy of another course of the fight is never taken for it.
func (c *Campaign) salvage(name string) (_ []byte, steps int) {
	own, _, _ := disk.ReadFile(c.path(name), disk.Largest) // If it is gone, only copies count.
	sound, _ := splitLines(c.system, own)
	var best lines
	consider := func(text []byte) {
		l, _ := splitLines(c.system, text) // Its sound start is what is wanted.
		if len(l.data) <= len(best.data) || !l.continues(best) || !l.agrees(sound) {
			return
		}
		if _, fight, err := replay(c.Ruleset(), l.data, nil); err == nil {
			best, steps = l, len(fight.Log())-1
		}
	}
	consider(own)
	for _, other := range c.copies(name) {
		text := c.soundLines(other).text
		consider(text)
		consider(slices.Concat(text, own[min(len(text), len(own)):]))
	}
	return best.current(), steps
}
