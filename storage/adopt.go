package storage

import (
	"cmp"
	"fmt"
	"io/fs"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/systems"
)

// adopt copies a campaign's files into a new campaign, checking each.
func (s *Store) adopt(from fs.FS, name string) (Info, error) {
	h, err := readHead(from)
	if err != nil {
		return Info{}, problem.At(err, "at_file", headFile)
	}
	names, err := contents(from)
	if err != nil {
		return Info{}, err
	}
	rs, err := systems.Find(h.Ruleset)
	if err != nil {
		return Info{}, err
	}
	id, err := s.build(s.freeName(cmp.Or(name, h.Name)), func(f folder, name string) error {
		c := &Campaign{folder: f, store: s, rules: rs}
		for _, file := range names[1:] {
			if err := c.adoptFile(from, file); err != nil {
				return err
			}
		}
		if h.Name, h.Archived = name, false; !c.hasFight(h.Current) {
			h.Current = 0
		}
		return f.saveHead(&document{name: headFile}, h)
	})
	return Info{ID: id, Name: h.Name, System: h.Ruleset}, err
}

func readHead(from fs.FS) (head, error) {
	sealed, err := readEntry(from, headFile)
	if err != nil {
		return head{}, err
	}
	data, _, err := unseal(sealed, 0)
	if err != nil {
		return head{}, err
	}
	return parseHead(data)
}

func (c *Campaign) adoptFile(from fs.FS, name string) error {
	data, err := readEntry(from, name)
	if err == nil && !isJournal(name) {
		err = c.checkContent(name, data)
	}
	if err != nil {
		return problem.At(err, "at_file", name)
	}
	if err := c.put(c.path(name), data); err != nil {
		return problem.At(err, "storage.not_saved", c.store.dir)
	}
	if !isJournal(name) {
		c.keepSpare(name, data)
		return nil
	}
	live, err := c.openFight(fightNumber(name), false)
	if err != nil {
		return problem.At(err, "at_file", name)
	}
	c.shelve(live)
	return nil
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
