package storage

import (
	"os"
	"slices"
	"time"
)

// backupDays lists the folders of the dated backups, the latest first.
func (f folder) backupDays() []string {
	entries, _ := os.ReadDir(f.path(backupsDir)) // Without the folder there are none.
	var days []string
	for _, e := range slices.Backward(entries) {
		if _, err := time.Parse(time.DateOnly, e.Name()); err == nil && e.IsDir() {
			days = append(days, e.Name())
		}
	}
	return days
}

func (c *Campaign) backUpDaily() { c.backedUp = c.store.now().Format(time.DateOnly) }
