package store

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/campaign"
)

// Each fixture was written by its format and is never made again: whatever the
// program becomes, it must open to what want.json records.
const (
	fixture       = "../../testdata/campaigns/v1"
	secondFixture = "../../testdata/campaigns/v2"
)

// recorded is a campaign in terms that do not depend on how it is stored.
type recorded struct {
	Rulings    engine.Rulings
	Characters []json.RawMessage
	Encounters int
	Current    int
	Fights     []recordedFight
	Evenings   []campaign.Evening
	Ledgers    []campaign.Line
	Stash      []campaign.Item
	Armoury    campaign.Armoury
	Formulas   []SavedFormula
}

type recordedFight struct {
	Title          string
	Ended, CanRedo bool
	Steps          []string
	Start, State   json.RawMessage
}

func record(t *testing.T, c *Campaign) recorded {
	r := recorded{Rulings: c.Rulings(), Encounters: len(c.Roster().Encounters()), Current: c.Current()}
	r.Evenings, r.Ledgers, r.Stash = c.Roster().Evenings(), c.Roster().AllLines(), c.Roster().Items(campaign.TheParty)
	r.Armoury, r.Formulas = c.Roster().Armoury(), c.Formulas()
	for _, character := range c.Roster().Characters() {
		r.Characters = append(r.Characters, must(character.Sheet.MarshalJSON()))
	}
	for _, info := range must(c.Fights()) {
		f := must(c.ReadFight(info.Number))
		got := recordedFight{Title: info.Title, Ended: !info.Ended.IsZero(), CanRedo: f.CanRedo(), State: must(f.State().Board.Report(f.State()))}
		for _, entry := range f.Log()[1:] {
			got.Steps = append(got.Steps, must(engine.UnmarshalStep(c.Ruleset(), entry.Step)).Do())
		}
		for f.CanUndo() {
			ok(t, f.Undo())
		}
		got.Start = must(f.State().Board.Report(f.State()))
		r.Fights = append(r.Fights, got)
	}
	return r
}

// holds reports whether got has all of want; objects may have gained keys.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(want)), func(key string) bool { return !holds(got[key], want[key]) })
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, holds)
	}
	return fmt.Sprint(got) == fmt.Sprint(want)
}

func TestCampaignsOfFormatOneStillOpen(t *testing.T) { wantFixtureOpens(t, fixture, 1) }
func TestCampaignsOfFormatTwoStillOpen(t *testing.T) { wantFixtureOpens(t, secondFixture, 2) }

func wantFixtureOpens(t *testing.T, dir string, version int) {
	s := storeAt(tempDir(t))
	ok(t, os.CopyFS(s.dir, os.DirFS(dir)))
	want := must(decode[map[string]any](must(os.ReadFile(s.path("want.json")))))
	list := must(s.Campaigns())
	for _, info := range list {
		wantSound(t, s, info.ID)
		c := must(s.Open(info.ID))
		if got := must(json.Marshal(record(t, c))); want[info.Name] == nil || !holds(must(decode[any](got)), want[info.Name]) {
			t.Errorf("%s opens as %s", info.Name, got)
		}
		ok(t, play(engine.Note{Text: "Years later"})(c))
		ok(t, end(c))
		ok(t, c.Close())
		wantSound(t, s, info.ID)
		if got := versionOn(s, info.ID); got != version {
			t.Errorf("%s is now version %d", info.Name, got)
		}
	}
	if len(list) != len(want) {
		t.Errorf("%d campaigns", len(list))
	}
}
