package storage

import (
	"bytes"
	"os"
	"path"
)

// refreshSpares makes good the spares that a crash or a full disk left behind.
func (c *Campaign) refreshSpares() {
	for _, name := range append([]string{headFile, rosterFile}, c.portraitFiles(".")...) {
		if path.Dir(name) == portraitsDir && exists(c.path(spare(name))) {
			continue
		}
		data, _, err := readFile(c.path(name), maxDocument)
		if kept, _ := os.ReadFile(c.path(spare(name))); err == nil && !bytes.Equal(data, kept) && checkSums(name, data) == nil {
			c.keepSpare(name, data)
		}
	}
	numbers, _ := c.fightNumbers() // Without them, the spares are backed up as they are.
	for _, n := range numbers {
		now, err1 := os.Stat(c.path(journalFile(n)))
		kept, err2 := os.Stat(c.path(spare(journalFile(n))))
		if err1 != nil || err2 == nil && now.Size() == kept.Size() {
			continue
		}
		if live, err := c.openFight(n, false); err == nil {
			c.shelve(live)
		}
	}
}
