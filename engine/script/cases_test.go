package script_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/script"
)

func run(t *testing.T, data []byte) *engine.Fight {
	t.Helper()
	s, err := script.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(dice.NewRandom(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestCasesPlayAndTheirExportsReplay(t *testing.T) {
	for _, dir := range []string{"worked", "long", "edges"} {
		paths, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", dir, "*.json"))
		if len(paths) == 0 {
			t.Fatal("no cases in", dir)
		}
		for _, path := range paths {
			t.Run(dir+"/"+filepath.Base(path), func(t *testing.T) {
				data, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				live := run(t, data)
				var exported bytes.Buffer
				if err := script.Write(&exported, "", live.Snapshot()); err != nil {
					t.Fatal(err)
				}
				a, b := live.State(), run(t, exported.Bytes()).State()
				want, _ := a.Board.Report(a)
				if got, _ := b.Board.Report(b); !bytes.Equal(got, want) {
					t.Errorf("replayed to\n%s\nwant\n%s", got, want)
				}
			})
		}
	}
}
