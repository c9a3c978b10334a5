package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"riposte/engine/problem"
	"riposte/storage/disk"
)

func TestAFileThatIsOpenElsewhereIsKeptAndSaidToBeOpen(t *testing.T) {
	dir := tempDir(t)
	path := filepath.Join(dir, "roster.csv")
	ok(t, os.WriteFile(path, []byte("old"), 0o600))
	export := func() error { return disk.WriteFile(path, func(io.Writer) error { return nil }) }
	spreadsheet := must(os.Open(path))
	if err := export(); !problem.Has(err, "system.held") || fmt.Sprint(files(dir)) != "map[roster.csv:old]" {
		t.Errorf("got %v and the files %v, want system.held and the old file alone", err, files(dir))
	}
	ok(t, spreadsheet.Close())
	ok(t, export())
}
