// Package conformance holds the tests that every system must pass, in every
// layer below the window. It runs them on a system of its own too, which shows
// that shared code needs no change for a new one.
package conformance

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"riposte/assets"
	"riposte/cmd/internal/cli"
	"riposte/engine/campaign"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/storage/store"
)

func TestMain(m *testing.M) {
	systems.Register(tinySystem)
	assets.RegisterSystem(tinySystem.Key(), os.DirFS("testdata/tiny"))
	os.Exit(m.Run())
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s gives\n%s\nwant\n%s", what, got, want)
	}
}

// riposte runs a command that must succeed, and returns its output.
func riposte(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if cli.Run(append(args, "--lang", "en"), nil, &stdout, &stderr, nil) != 0 {
		t.Fatal(args, stderr.String())
	}
	return stdout.String()
}

// evening is a stored campaign with a roster, and a random fight played in it.
type evening struct {
	*store.Campaign
	store *store.Store
	fight *fight.Fight
	// start is the fight's first state.
	start string
}

func recipeOf(rs fight.Ruleset) []byte {
	if rs == tinySystem {
		return must(os.ReadFile("testdata/random.json"))
	}
	return must(os.ReadFile("../../../engine/systems/" + rs.Key() + "/testdata/random.json"))
}

func newCampaign(t *testing.T, data *store.Store, name string, rs fight.Ruleset, rulings fight.Rulings) *store.Campaign {
	c := must(data.Create(name, rs))
	t.Cleanup(func() { _ = c.Close() }) // A test may have closed it.
	check(t, c.SetRulings(rulings))
	return c
}

func newEvening(t *testing.T, rs fight.Ruleset, recipe []byte, seed uint64) evening {
	random := enginetest.NewRandom(rs, recipe, seed).OnPlaces()
	setup := random.Setup()
	e := evening{store: store.New(t.TempDir())}
	e.Campaign = newCampaign(t, e.store, "Evening", rs, setup.Rulings)
	check(t, e.Change(func(r *campaign.Roster) error {
		for _, data := range setup.Combatants {
			sheet := must(r.Ruleset().Schema().Read(data, setup.Rows(r.Ruleset())))
			must(r.Put(campaign.Character{Sheet: sheet}))
		}
		return nil
	}))
	e.fight = must(e.StartFight(campaign.Encounter{Name: "Fight"}, setup))
	e.start = enginetest.Dump(e.fight.State())
	check(t, random.Play(e.fight, 200))
	return e
}

func (e evening) conform(t *testing.T) {
	parts := []struct {
		name string
		test func(*testing.T, evening)
	}{
		{"scripts", testScripts},
		{"logs", testLogs},
		{"players", testPlayersView},
		{"printing", testPrinting},
		{"exchange", testImportAndExport},
		{"undo", testUndo},
		{"storage", testStorage},
	}
	for _, part := range parts {
		t.Run(part.name, func(t *testing.T) { part.test(t, e) })
	}
}

func TestEverySystemConforms(t *testing.T) {
	for _, rs := range systems.All() {
		t.Run(rs.Key()+"/sample", func(t *testing.T) { testSample(t, rs) })
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(rs.Key(), "/", seed), func(t *testing.T) { newEvening(t, rs, recipeOf(rs), seed).conform(t) })
		}
	}
}
