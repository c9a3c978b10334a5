package odds_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/odds"
	"riposte/engine/script"
)

func TestCasesMatch(t *testing.T) {
	wants, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", "*", "*.want.json"))
	if len(wants) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range wants {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want map[string]map[int]float64
			must(t, json.Unmarshal(read(t, path), &want))
			s, err := script.Parse(read(t, strings.Replace(path, ".want", "", 1)))
			must(t, err)
			last := s.Lines[len(s.Lines)-1]
			s.Lines = s.Lines[:len(s.Lines)-1]
			f, err := s.Run(dice.NewRandom(1, 0))
			must(t, err)
			r, err := odds.Of(t.Context(), f.State(), last.Step, nil)
			must(t, err)
			for key, got := range map[string][2]odds.Distribution{"target_loss": {r.TargetLoss, r.TargetGain}, "actor_loss": {r.ActorLoss, r.ActorGain}, "penalty": {r.Penalty}} {
				outcomes := 0
				for amount, chance := range odds.Signed(got[0], got[1]) {
					outcomes++
					if p, ok := want[key][amount]; !ok || math.Abs(p-chance) > 1e-9 {
						t.Errorf("%s %d: %v, want %v", key, amount, chance, p)
					}
				}
				if outcomes != len(want[key]) {
					t.Errorf("%s has %d outcomes, want %d", key, outcomes, len(want[key]))
				}
			}
		})
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
