package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"riposte/storage/backup"
	"riposte/storage/disk"
)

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
