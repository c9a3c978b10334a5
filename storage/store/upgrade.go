package store

import (
	"cmp"
	"time"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// outdated reports whether the campaign has yet to be upgraded. Until then,
// and for any older file that turns up later, each is upgraded as it is read.
func (c *Campaign) outdated() bool {
	stories := disk.Exists(c.path(upgrade.StoriesFile))
	return upgrade.Needed(c.headDoc.version) || c.rosterDoc.damage == nil && (upgrade.Needed(c.rosterDoc.version) || stories)
}

// upgrade writes every file in the present format, after a verified backup.
// Each file says which it is in, so a crash at any write leaves the campaign
// whole. What moves is written before it is taken away: the roster's
// conditions into campaign.json, and the stories into the roster.
func (c *Campaign) upgrade() error {
	if err := cmp.Or(c.unusable(headFile, c.headDoc.damage), c.RosterDamage()); err != nil {
		return err
	}
	if err := c.backUp(upgrade.Needed(c.rosterDoc.version)); err != nil {
		return err
	}
	numbers, err := c.fightNumbers()
	for _, n := range numbers {
		if err == nil {
			err = c.upgradeFight(n)
		}
	}
	if err != nil {
		return err
	}
	if err := c.saveEncoded(&c.headDoc, c.head); err != nil {
		return err
	}
	c.moving = nil
	if err := c.saveRoster(c.roster); err != nil {
		return err
	}
	return c.removeStories()
}

// upgradeFight leaves a damaged fight to its repair, and one that is being played as it is.
func (c *Campaign) upgradeFight(number int) error {
	read, err := c.openFight(number, false)
	if err != nil || c.playing(number) {
		return nil //nolint:nilerr // Check names it.
	}
	name := journalFile(number)
	if l, _ := splitLines(c.system, read.journal.text()); l.old {
		if err := c.disk.Put(c.path(name), l.current()); err != nil {
			return problem.At(err, "storage.not_saved", c.path(name))
		}
	}
	c.updateCardOf(number)
	return nil
}

// removeStories follows the roster's upgrade. A damaged file is in no backup, so its bytes are kept.
func (c *Campaign) removeStories() error {
	if _, err := c.readChecked(upgrade.StoriesFile, upgrade.StoriesFile); disk.UnlessMissing(err) != nil {
		if err := c.discard(c.store.now(), upgrade.StoriesFile); err != nil {
			return err
		}
	}
	return cmp.Or(c.disk.Remove(c.path(upgrade.StoriesFile)), c.disk.Remove(c.path(spare(upgrade.StoriesFile))))
}

// stories returns the latest sound upgrade.StoriesFile, or nil.
func (f folder) stories() []byte {
	for _, other := range append([]string{upgrade.StoriesFile}, f.copies(upgrade.StoriesFile)...) {
		if sealed, err := f.readChecked(other, upgrade.StoriesFile); err == nil {
			return sealed
		}
	}
	return nil
}

// beaten serves upgrade.Beside.
func (f folder) beaten(number int) (ids []string) {
	k, _, _ := load(f, cardFile(number), parseCard)
	won := true
	for _, role := range k.Cast {
		if role.Side == sheet.NPC && role.Stands {
			won = false
		} else if role.Side == sheet.NPC && role.Origin != "" {
			ids = append(ids, role.Origin)
		}
	}
	if encounter := f.openingOf(journalFile(number)).Encounter; won && encounter != "" {
		ids = append(ids, encounter)
	}
	return ids
}

// starts serves upgrade.Beside.
func (f folder) starts() func(int) []time.Time {
	conflicts := f.conflicts()
	return func(number int) []time.Time {
		starts := []time.Time{f.openingOf(journalFile(number)).Started}
		for _, name := range conflicts {
			if conflictOf(name) == journalFile(number) {
				starts = append(starts, f.openingOf(name).Started)
			}
		}
		return starts
	}
}
