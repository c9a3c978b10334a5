package disk

import (
	"os"
	"path/filepath"
	"strings"

	"riposte/engine/problem"
)

// printouts starts the name of a folder of printouts.
const printouts = "riposte-printouts-"

// Printouts is a folder that only this user can read, since a printout may have secrets.
// The zero value has made none yet.
type Printouts struct {
	dir    string
	forget func()
}

// NewFile makes an empty file, named by a pattern as in os.CreateTemp, and returns its absolute path.
func (p *Printouts) NewFile(pattern string) (string, error) {
	// The user may have tidied the last folder away.
	if !Occupied(p.dir) {
		p.Remove()
		dir, err := filepath.Abs(filepath.Join(seenByViewers(), printouts+RandomName()))
		if err == nil {
			err = os.Mkdir(dir, 0o700)
		}
		if err != nil {
			return "", problem.At(Plainly(err), "at_file", seenByViewers())
		}
		p.dir, p.forget = dir, noteExport(dir)
	}
	f, err := os.CreateTemp(p.dir, pattern)
	if err != nil {
		return "", problem.At(Plainly(err), "at_file", p.dir)
	}
	return f.Name(), f.Close()
}

// Remove removes the folder. What a viewer still holds, or a crash leaves, goes at a later sweep.
func (p *Printouts) Remove() {
	if p.dir != "" && discard(p.dir) == nil {
		p.forget()
		p.dir = ""
	}
}

// seenByViewers is the temporary folder, unless the desktop has snaps. They have
// one of their own, and see only what is in the home folder and not hidden.
func seenByViewers() string {
	if home, err := os.UserHomeDir(); err == nil && strings.Contains(os.Getenv("XDG_DATA_DIRS"), "/snapd/") {
		return home
	}
	return os.TempDir()
}
