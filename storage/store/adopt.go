package store

import (
	"cmp"
	"fmt"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/valid"
	"riposte/storage/disk"
	"riposte/storage/upgrade"
)

// source is the files of a campaign, in any format.
type source struct {
	names []string
	read  func(name string) ([]byte, error)
}

func readFrom[T any](from source, name string, parse parser[T]) (v T, _ error) {
	sealed, err := from.read(name)
	if err == nil {
		v, _, err = parseSealed(sealed, parse)
	}
	return v, problem.At(err, "at_file", name)
}

// adopt copies a campaign's files into a new campaign, checking and upgrading each.
func (s *Store) adopt(from source, name string) (Info, error) {
	h, err := readFrom(from, headFile, parseHead)
	if err != nil {
		return Info{}, err
	}
	id, err := s.build(s.freeName(cmp.Or(name, h.Name)), func(f folder, name string) error {
		c := &Campaign{folder: f, store: s}
		if err := c.useHead(h); err != nil {
			return err
		}
		for _, file := range from.names {
			if err := c.adoptFile(from, file); err != nil {
				return err
			}
		}
		if err := c.adoptRoster(from); err != nil {
			return err
		}
		h = c.head
		if h.Name, h.Archived = name, false; !c.hasFight(h.Current) {
			h.Current = 0
		}
		return f.saveEncoded(&document{name: headFile}, h)
	})
	return Info{ID: id, Name: h.Name, System: h.Ruleset}, err
}

// adoptFile takes a fight or a portrait.
func (c *Campaign) adoptFile(from source, name string) error {
	if !isJournal(name) && !isPortrait(name) {
		return nil
	}
	data, err := from.read(name)
	if err == nil && isPortrait(name) {
		err = checkPortrait(name, data)
	} else if err == nil {
		var l lines
		l, err = splitLines(c.system, data)
		data = l.current()
	}
	if err != nil {
		return problem.At(err, "at_file", name)
	}
	if err := c.disk.Put(c.path(name), data); err != nil {
		return problem.At(err, "storage.not_saved", c.store.dir)
	}
	if isPortrait(name) {
		c.keepSpare(name, data)
		return nil
	}
	live, err := c.openFight(fightNumber(name), false)
	if err == nil {
		c.updateCard(live)
	}
	return problem.At(err, "at_file", name)
}

func (c *Campaign) adoptRoster(from source) error {
	stories, err := from.read(upgrade.StoriesFile)
	if stories != nil {
		err = checkSums(upgrade.StoriesFile, stories)
	}
	if disk.UnlessMissing(err) != nil {
		return problem.At(err, "at_file", upgrade.StoriesFile)
	}
	data, err := encoded(readFrom(from, rosterFile, func(content disk.Content) (*campaign.Roster, error) {
		return c.parseOwnRoster(content, func() []byte { return stories })
	}))
	if err != nil {
		return err
	}
	return c.save(&document{name: rosterFile}, data)
}

// freeName adds a number to a name that is taken.
func (s *Store) freeName(name string) string {
	name = valid.Cut(tidy(name), valid.MaxName)
	stem := valid.WithRoomForNumber(name)
	for n := 2; ; n++ {
		if _, err := s.Find(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
}
