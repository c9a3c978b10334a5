package ctb_test

import (
	_ "embed"
	"testing"

	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
)

//go:embed testdata/random.json
var recipe []byte

func TestTheClockNeverRunsBack(t *testing.T) {
	for seed := range uint64(12) {
		random := enginetest.NewRandom(ctb.Ruleset{}, recipe, seed).OnPlaces()
		f, err := fight.Start(ctb.Ruleset{}, random.Setup(), nil)
		if err == nil {
			err = random.Play(f, 300)
		}
		if err != nil {
			t.Fatal(seed, err)
		}
		var now sheet.Tenths
		for i, e := range f.Log() {
			if e.Time < now {
				t.Fatalf("seed %d: step %d is at %v s, after one at %v s", seed, i, e.Time, now)
			}
			now = e.Time
		}
		if now == 0 {
			t.Errorf("seed %d: no time passed", seed)
		}
	}
}
