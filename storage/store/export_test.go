package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"riposte/storage/disk"
)

const victimExport = "RIPOSTE_TEST_EXPORT"

// exportForever is the process that is killed.
func exportForever(path string) {
	printouts := new(disk.Printouts)
	defer printouts.Remove()
	must(printouts.NewFile("*.pdf"))
	_ = disk.WriteFile(path, func(w io.Writer) error {
		fmt.Println()
		_, err := io.Copy(w, os.Stdin)
		return err
	})
}

func TestAKilledProgramsExportAndPrintoutAreSweptUp(t *testing.T) {
	dir := tempDir(t)
	victim := exec.Command(must(os.Executable()))
	victim.Env = append(os.Environ(), victimExport+"="+filepath.Join(dir, "log.pdf"), "TMPDIR="+dir, "TMP="+dir, "XDG_DATA_DIRS=")
	must(victim.StdinPipe())
	out := bufio.NewReader(must(victim.StdoutPipe()))
	ok(t, victim.Start())
	must(out.ReadByte())
	created(t)
	during := len(files(dir))
	ok(t, victim.Process.Kill())
	_ = victim.Wait() // It was killed.
	if created(t); during != 2 || len(must(os.ReadDir(dir))) != 0 {
		t.Errorf("%d files during the export, and afterwards %v", during, files(dir))
	}
}
