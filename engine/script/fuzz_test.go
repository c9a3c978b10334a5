package script_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/problem"
	"riposte/engine/script"
)

// FuzzScript checks that a script either fails with an error that can be
// worded, or plays to a fight whose export plays to the same state.
func FuzzScript(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", "worked", "*.json"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte(`{"ruleset":"ctb","combatants":[{"name":"A","hp":9,"base":1,"shield":{}},{"name":"B","hp":9,"base":2}],"steps":[
		{"do":"condition","actor":"A","name":"x","ends":"seconds","seconds":1},{"do":"attack","actor":"B","target":"A","kind":"AR","bare":true},
		{"do":"edit","actor":"A","values":{"base":3}},{"do":"wait","actor":"A"},{"do":"land","actor":"B","overrule":{"hit":true,"damage":2}},
		{"do":"roll","formula":"2d6","dice":[{"total":7}]},{"do":"rulings","rulings":{"die":"d100"}},{"do":"heal","actors":["A"],"amount":1}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := script.Parse(data)
		if err != nil {
			wantWorded(t, err)
			return
		}
		live, err := s.Run(dice.NewRandom(1, 0))
		if err != nil {
			wantWorded(t, err)
			return
		}
		enginetest.Replay(t, live)
	})
}

func wantWorded(t *testing.T, err error) {
	t.Helper()
	for ; err != nil; err = errors.Unwrap(err) {
		if !errors.As(err, new(*problem.Error)) {
			t.Fatalf("the catalogues cannot word %T: %v", err, err)
		}
	}
}
