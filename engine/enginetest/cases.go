package enginetest

import (
	"bytes"
	"io/fs"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
)

// PlayCases plays every script that the patterns match, with its expectations,
// and then its export. Each pattern must match something.
func PlayCases(t *testing.T, files fs.FS, patterns ...string) {
	for _, pattern := range patterns {
		names, err := fs.Glob(files, pattern)
		if len(names) == 0 {
			t.Fatal("no cases match", pattern, err)
		}
		for _, name := range names {
			t.Run(name, func(t *testing.T) {
				data, err := fs.ReadFile(files, name)
				if err != nil {
					t.Fatal(err)
				}
				Replay(t, run(t, data, dice.NewRandom(1, 0)))
			})
		}
	}
}

// Replay checks that a fight, written as a script, plays to the same state.
func Replay(t *testing.T, f *fight.Fight) {
	t.Helper()
	var exported bytes.Buffer
	if err := script.Write(&exported, script.Titles{}, f.Snapshot()); err != nil {
		t.Fatal(err)
	}
	got, want := Dump(run(t, exported.Bytes(), fight.NoDice).State()), Dump(f.State())
	if got != want {
		t.Errorf("the export plays to\n%s\nwant\n%s", got, want)
	}
}

func run(t *testing.T, data []byte, source dice.Source) *fight.Fight {
	t.Helper()
	s, err := script.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(source)
	if err != nil {
		t.Fatal(err)
	}
	return f
}
