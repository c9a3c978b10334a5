package dcrs_test

import (
	_ "embed"
	"fmt"
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
)

//go:embed testdata/random.json
var recipe []byte

func TestNobodyActsTwiceInATurn(t *testing.T) {
	for seed := range uint64(12) {
		random := enginetest.NewRandom(dcrs.Ruleset{}, recipe, seed).OnPlaces()
		f, err := fight.Start(dcrs.Ruleset{}, random.Setup(), nil)
		if err == nil {
			err = random.Play(f, 300)
		}
		if err != nil {
			t.Fatal(seed, err)
		}
		acted := map[string]bool{}
		for _, e := range f.Log()[1:] {
			var step struct{ Do, Actor string }
			if err := json.Unmarshal(e.Step, &step); err != nil {
				t.Fatal(err)
			}
			key := fmt.Sprint(e.Turn, step.Actor)
			isAction := slices.Contains([]string{"attack", "feint", "pass", "other"}, step.Do)
			if isAction && acted[key] {
				t.Fatalf("seed %d: %s acts twice in turn %d", seed, step.Actor, e.Turn)
			}
			acted[key] = acted[key] || isAction
		}
	}
}
