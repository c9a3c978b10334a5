package store

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/storage/disk"
)

var (
	rules = dcrs.Ruleset{}
	noon  = time.Date(2026, 3, 4, 12, 0, 0, 0, time.Local)
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// unsynced spares tests the wait for a disk whose power is never cut.
func unsynced(op, _ string, change func() error) error {
	if strings.HasPrefix(op, "sync") {
		return nil
	}
	return change()
}

// tempDir empties itself, since the testing package cannot under Wine.
func tempDir(t testing.TB) string {
	dir := t.TempDir()
	t.Cleanup(func() {
		ok(t, disk.RemoveTree(dir))
		_ = os.Remove(filepath.Dir(dir)) // It goes with the last of a test's folders.
	})
	return dir
}

func storeAt(dir string) *Store {
	s := New(dir)
	s.now, s.disk.Around = func() time.Time { return noon }, unsynced
	return s
}

func sheetOf(name, side string) sheet.Sheet {
	const text = `{"name": %q, "side": %q, "hp": 20, "skill": 3, "agility": 4, "accuracy": 5, "weapons": [{"name": "Katana", "damage": 5, "table": "slash"}]}`
	return must(rules.Schema().Read(fmt.Appendf(nil, text, name, side), rules.Tables()))
}

func picture(width, height int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return out.Bytes()
}

func addCast(r *campaign.Roster) error {
	must(r.Put(campaign.Character{ID: "aya", Sheet: sheetOf("Aya", "pc")}))
	must(r.Put(campaign.Character{ID: "bandit", Sheet: sheetOf("Bandit", "npc"), Template: true}))
	_, err := r.PutEncounter(campaign.Encounter{ID: "road", Name: "Road", Picks: []campaign.Pick{{ID: "bandit", Count: 2}}})
	return err
}

func start(c *Campaign) error {
	sheets := must(c.Roster().Muster([]campaign.Pick{{ID: "aya", Count: 1}, {ID: "bandit", Count: 2}}, nil))
	_, err := c.StartFight(campaign.Encounter{Name: "峠"}, must(fight.NewSetup(c.Rulings(), sheets)))
	return err
}

func onFight(do func(*fight.Fight) error) func(*Campaign) error {
	return func(c *Campaign) error {
		f, err := c.Resume(c.Current())
		if err != nil {
			return err
		}
		return do(f)
	}
}

func play(step fight.Step) func(*Campaign) error {
	return onFight(func(f *fight.Fight) error { return f.Do(step, dice.NewRandom(1, 1)) })
}

func end(c *Campaign) error { return c.EndFight(c.Current(), campaign.Payout{}) }

var wound = play(fight.Damage{Actors: []string{"Aya"}, Amount: 3})

// scenario is an evening that makes every kind of write.
var scenario = []func(*Campaign) error{
	func(c *Campaign) error { return c.Change(addCast) },
	func(c *Campaign) error { _, err := c.AddPortrait(bytes.NewReader(picture(4, 4))); return err },
	start,
	play(dcrs.Initiative{}),
	wound,
	onFight((*fight.Fight).Undo),
	onFight((*fight.Fight).Redo),
	onFight(func(f *fight.Fight) error { return f.SaveDraft(json.RawMessage(`{"half":1}`)) }),
	setMaxHP(25),
	(*Campaign).BackUp,
	start,
	wound,
	end,
	func(c *Campaign) error { _, err := c.UndoEnd(2); return err },
	(*Campaign).Pause,
	func(c *Campaign) error { _, err := c.Resume(1); return err },
	wound,
	end,
	func(c *Campaign) error { return c.Rename("Le col") },
	func(c *Campaign) error { _, err := c.Resume(2); return err },
	wound,
	onFight((*fight.Fight).Undo),
}

func created(t testing.TB) (*Store, *Campaign) {
	s := storeAt(tempDir(t))
	c := must(s.Create("Pass", rules))
	t.Cleanup(func() { ok(t, c.Close()) })
	return s, c
}

// played returns a store whose one campaign has been through the scenario, and is closed.
func played(t testing.TB) (s *Store, id string) {
	s, c := created(t)
	for _, step := range scenario {
		ok(t, step(c))
	}
	ok(t, c.Close())
	return s, c.ID()
}

// view is all that a user can see of a campaign.
type view struct {
	head    string
	current int
	rest    string
}

func viewOf(c *Campaign) view {
	var b strings.Builder
	roster := c.Roster().Clone()
	roster.Lead = campaign.Lead{}
	fmt.Fprintf(&b, "%s %v\n", must(roster.Encode()), c.RosterDamage())
	for _, name := range c.portraitFiles(".") {
		data, err := c.Portrait(filepath.Base(name))
		fmt.Fprintln(&b, name, len(data), err)
	}
	for _, info := range must(c.Fights()) {
		f, err := c.ReadFight(info.Number)
		if c.live != nil && c.live.number == info.Number {
			f, err = c.live.fight, nil
		}
		if fmt.Fprintln(&b, info.Number, info.Title, info.Ended.IsZero(), err); err == nil {
			// A fight shows the roster's changes by the time that it is resumed.
			state := must(f.State().Try(must(roster.TakeUp(info.Number, f.State().Combatants, roster)), fight.NoDice)).After
			log := slices.DeleteFunc(f.Snapshot().Log, func(e fight.Entry) bool { return e.TakesUp() })
			fmt.Fprintf(&b, "%s %s %v %v %s\n", must(state.Board.Report(state)), must(json.Marshal(log)), f.CanUndo(), f.CanRedo(), f.Draft())
		}
	}
	return view{fmt.Sprint(c.Name(), c.Rulings()), c.Current(), b.String()}
}

func stored(s *Store, id string) view { return viewOf(must(s.Read(id))) }

// views returns the view before the scenario, and after each of its steps.
func views(t testing.TB) []view {
	_, c := created(t)
	all := []view{viewOf(c)}
	for _, step := range scenario {
		ok(t, step(c))
		all = append(all, viewOf(c))
	}
	return all
}

// files returns the content of every file under a folder, by its name with slashes.
func files(dir string) map[string]string {
	all := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && d.Name() != lockFile {
			all[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return nil
	})
	return all
}

func wantSound(t testing.TB, s *Store, id string) {
	t.Helper()
	if found := must(s.Check(id)); len(found) > 0 {
		t.Fatalf("damage: %+v", found)
	}
}
