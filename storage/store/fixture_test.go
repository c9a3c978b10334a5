package store

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

// Each fixture was written by its format and is never made again: whatever the
// program becomes, it must open to what want.json records.
var oldFixtures = []string{"v1", "v2", "v2-endings"}

var (
	makeFixture = flag.String("fixture", "", "write a fixture of the present format to this new `folder`")
	fixtureFrom = flag.String("from", "../../testdata/campaigns/v2", "the data `folder` whose campaigns that fixture holds")
)

// recorded is a campaign in terms that do not depend on how it is stored.
type recorded struct {
	Rulings    fight.Rulings
	Characters []json.RawMessage
	Encounters int
	Current    int
	Fights     []recordedFight
	Evenings   []campaign.Evening
	Ledgers    []campaign.Line
	Stash      []sheet.Thing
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
	saved := c.roster // Without what the current fight has done, which is recorded with it.
	r := recorded{Rulings: c.Rulings(), Encounters: len(c.Roster().Encounters()), Current: c.Current()}
	r.Evenings, r.Ledgers, r.Stash = c.Roster().Evenings(), c.Roster().AllLines(), c.Roster().Bag(campaign.TheParty)
	r.Armoury, r.Formulas = c.Roster().Armoury(), c.Formulas()
	for _, character := range saved.Characters() {
		r.Characters = append(r.Characters, must(character.Sheet.MarshalJSON()))
	}
	for _, info := range must(c.Fights()) {
		f := must(c.ReadFight(info.Number))
		got := recordedFight{Title: info.Title, Ended: !info.Ended.IsZero(), CanRedo: f.CanRedo(), State: must(f.State().Board.Report(f.State()))}
		for _, entry := range f.Log()[1:] {
			got.Steps = append(got.Steps, must(fight.UnmarshalStep(c.Ruleset(), entry.Step)).Do())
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

// fixture returns a store with a copy of one.
func fixture(t *testing.T, name string) *Store { return copyOf(t, "../../testdata/campaigns/"+name) }

func copyOf(t *testing.T, dir string) *Store {
	s := storeAt(tempDir(t))
	ok(t, os.CopyFS(s.dir, os.DirFS(dir)))
	return s
}

// playOn adds a step to the open fight, or else between fights.
func playOn(c *Campaign) error {
	f, err := c.InPlay()
	if err != nil {
		return err
	}
	return f.Do(fight.Note{Text: "Years later"}, nil)
}

// wantRecorded compares a campaign with what its store's want.json has under a name.
func wantRecorded(t *testing.T, s *Store, id, name string) {
	t.Helper()
	want := must(decode[map[string]any](must(os.ReadFile(s.path("want.json")))))[name]
	if got := must(json.Marshal(record(t, must(s.Read(id))))); want == nil || !holds(must(decode[any](got)), want) {
		t.Errorf("%s opens as %s\nwant %s", name, got, must(json.Marshal(want)))
	}
}

// A fixture of the present format is a data folder's campaigns, played on, and the scenario.
// With -fixture it is kept; from then on it is opened like the others.
func TestAFixtureOfThePresentFormat(t *testing.T) {
	s, _ := played(t)
	from := copyOf(t, *fixtureFrom)
	for _, info := range must(from.Campaigns()) {
		c := must(s.Open(must(s.ImportArchive(exported(t, from, info.ID))).ID))
		ok(t, errors.Join(playOn(c), c.Close()))
	}
	want := map[string]recorded{}
	for _, info := range must(s.Campaigns()) {
		f := must(s.folderOf(info.ID))
		ok(t, errors.Join(disk.RemoveTree(f.path(backup.Dir)), os.Remove(f.path(lockFile))))
		want[info.Name] = record(t, must(s.Read(info.ID)))
	}
	write(t, s.path("want.json"), string(must(json.MarshalIndent(want, "", " "))))
	ok(t, os.Remove(s.path(lockFile)))
	if *makeFixture != "" {
		ok(t, os.CopyFS(*makeFixture, os.DirFS(s.dir)))
	}
	for _, info := range must(s.Campaigns()) {
		wantRecorded(t, s, info.ID, info.Name)
		wantUpgraded(t, s, info.ID)
	}
}

func TestEveryFixtureOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, dir := range must(os.ReadDir("../../testdata/campaigns")) {
		s := fixture(t, dir.Name())
		list := must(s.Campaigns())
		if want := len(must(decode[map[string]any](must(os.ReadFile(s.path("want.json")))))); len(list) != want {
			t.Errorf("%s has %d campaigns, want %d", dir.Name(), len(list), want)
		}
		for _, info := range list {
			untouched, before := files(s.dir), stored(s, info.ID)
			wantRecorded(t, s, info.ID, info.Name)
			wantSound(t, s, info.ID)
			if exported(t, s, info.ID); !maps.Equal(untouched, files(s.dir)) {
				t.Errorf("reading %s has changed its files", info.Name)
			}
			c := must(s.Open(info.ID))
			wantUpgraded(t, s, info.ID)
			if after := stored(s, info.ID); after != before {
				t.Errorf("upgraded, %s is\n%v\nwant\n%v", info.Name, after, before)
			}
			if ok(t, playOn(c)); c.Current() != 0 {
				ok(t, end(c))
			}
			ok(t, c.Close())
			wantSound(t, s, info.ID)
		}
	}
}

func TestAStoredGameStaysAsItIsAndHasANewerPreset(t *testing.T) {
	s := fixture(t, "v2")
	const id = "the-salt-mine-hh2mzmhv"
	var file struct{ Data fight.Rulings }
	ok(t, json.Unmarshal(must(os.ReadFile("../../testdata/campaigns/v2/campaigns/"+id+"/campaign.json")), &file))
	before := file.Data
	c := must(s.Open(id))
	defer func() { ok(t, c.Close()) }()
	if before.Game == nil || c.Rulings().Redefined(before) != nil {
		t.Errorf("the game is now\n%s\nwant\n%s", c.Rulings().Game, before.Game)
	}
	if got := c.Ruleset().(fight.SupportsPresets).NewerPreset(c.Ruleset().Game().Game); got != "d20" {
		t.Errorf("its newer preset is %q, want d20", got)
	}
}
