package backup

import (
	"slices"
	"testing"
	"time"
)

func TestBackupsThinOutWithAge(t *testing.T) {
	var kept []Backup
	const days = 800
	for day := range days {
		taken := time.Date(2026, 3, 4+day, 12, 0, 0, 0, time.Local)
		kept = slices.Insert(kept, 0, Backup{taken.Format(layout), taken})
		gone := expired(kept)
		kept = slices.DeleteFunc(kept, func(b Backup) bool { return slices.Contains(gone, b) })
	}
	age := func(b Backup) int { return int(kept[0].Taken.Sub(b.Taken).Round(24*time.Hour).Hours() / 24) }
	for _, span := range [][2]int{{1, 1}, {7, 7}, {14, 21}, {28, 35}, {170, 201}, {330, 366}} {
		if !slices.ContainsFunc(kept, func(b Backup) bool { return age(b) >= span[0] && age(b) <= span[1] }) {
			t.Errorf("no backup is %d to %d days old", span[0], span[1])
		}
	}
	if len(kept) > 26 {
		t.Errorf("%d backups are kept", len(kept))
	}
}
