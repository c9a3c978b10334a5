package sim_test

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sim"
)

// The long cases pass through dives, lodged weapons, penalties and leavings,
// none of which a fresh encounter has. The tactics must never be refused there,
// and what they remember must not make the result depend on the cores.
func TestAnyFightInProgressCanBeSimulated(t *testing.T) {
	skipIfShort(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	paths, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", "long", "*.json"))
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		s, err := script.Parse(data)
		must(t, err)
		f, err := fight.Start(s.Ruleset, s.Setup, nil)
		must(t, err)
		must(t, s.Play(f, dice.NewRandom(1, 0), func(index int) error {
			if index%46 != 5 {
				return nil
			}
			o := sim.Options{Tactics: allTactics[index%len(allTactics)], Runs: 64, Seed: 1}
			runtime.GOMAXPROCS(1)
			one := run(t, f.State(), o)
			if runtime.GOMAXPROCS(2); !reflect.DeepEqual(one, run(t, f.State(), o)) {
				t.Errorf("%s, step %d: the result depends on the cores", path, index+1)
			}
			return nil
		}))
	}
}
