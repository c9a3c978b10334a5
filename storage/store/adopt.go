package store

import (
	"cmp"
	"fmt"

	"riposte/engine"
	"riposte/engine/problem"
)

// source is the files of a campaign, campaign.json first.
type source struct {
	names []string
	read  func(name string) ([]byte, error)
}

// adopt copies a campaign's files into a new campaign, checking each.
func (s *Store) adopt(from source, name string) (Info, error) {
	h, version, err := readHead(from)
	if err != nil {
		return Info{}, problem.At(err, "at_file", headFile)
	}
	id, err := s.build(s.freeName(cmp.Or(name, h.Name)), func(f folder, name string) error {
		c := &Campaign{folder: f, store: s}
		if err := c.useHead(h); err != nil {
			return err
		}
		for _, file := range from.names[1:] {
			own, err := c.adoptFile(from, file)
			if err != nil {
				return err
			}
			version = max(version, own)
		}
		if h.Name, h.Archived = name, false; !c.hasFight(h.Current) {
			h.Current = 0
		}
		return f.saveHead(&document{name: headFile}, h, version)
	})
	return Info{ID: id, Name: h.Name, System: h.Ruleset}, err
}

func readHead(from source) (_ head, version int, _ error) {
	sealed, err := from.read(headFile)
	if err != nil {
		return head{}, 0, err
	}
	data, _, err := unseal(sealed, 0)
	if err != nil {
		return head{}, 0, err
	}
	h, err := parseHead(data)
	return h, versionOf(sealed), err
}

func (c *Campaign) adoptFile(from source, name string) (version int, _ error) {
	data, err := from.read(name)
	if err == nil && !isJournal(name) {
		err = c.checkContent(name, data)
	}
	if err != nil {
		return 0, problem.At(err, "at_file", name)
	}
	if err := c.disk.Put(c.path(name), data); err != nil {
		return 0, problem.At(err, "storage.not_saved", c.store.dir)
	}
	if !isJournal(name) {
		c.keepSpare(name, data)
		return versionOf(data), nil
	}
	live, err := c.openFight(fightNumber(name), false)
	if err != nil {
		return 0, problem.At(err, "at_file", name)
	}
	c.updateCard(live)
	return live.version, nil
}

// freeName adds a number to a name that is taken.
func (s *Store) freeName(name string) string {
	const roomForNumber = 8
	runes := []rune(tidy(name))
	name = string(runes[:min(len(runes), engine.MaxName)])
	stem := string(runes[:min(len(runes), engine.MaxName-roomForNumber)])
	for n := 2; ; n++ {
		if _, err := s.Find(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
}
