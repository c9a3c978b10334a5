package store

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/storage/internal/version1"
)

// novelty is a step that version 1 does not know.
type novelty struct{ engine.Note }

func (novelty) Do() string { return "novelty" }

var innovate = play(novelty{engine.Note{Text: "New"}})

func versionOn(s *Store, id string) int { return must(s.Read(id)).headDoc.version }

// reseal changes a document's content as a program would, with a right checksum.
func reseal(t *testing.T, path string, pairs ...string) {
	t.Helper()
	old := must(os.ReadFile(path))
	data, _, err := unseal(old, 0)
	ok(t, err)
	sealed, _ := seal(versionOf(old), []byte(replaced(t, string(data), pairs...)), 0)
	write(t, path, string(sealed))
}

func replaced(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("no %s in %s", pair[0], text)
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func TestOrdinaryPlayStaysVersionOne(t *testing.T) {
	s, _ := played(t)
	for name, text := range files(s.dir) {
		if strings.Contains(text, sealKey+"2") {
			t.Errorf("%s is version 2", name)
		}
	}
}

// firstOnly is a journal that refuses what version 1 cannot hold.
type firstOnly struct{ ruleset string }

func (j firstOnly) Append(r engine.Record) error {
	if data := must(json.Marshal(r)); !version1.Record(j.ruleset, data) {
		return errors.New(string(data))
	}
	return nil
}

func TestTheReleasedRulesNeedOnlyVersionOne(t *testing.T) {
	for _, dir := range []string{"worked", "edges", "long"} {
		for _, path := range must(filepath.Glob("../../testdata/cases/" + dir + "/*.json")) {
			s := must(script.Parse(must(os.ReadFile(path))))
			fight, err := engine.Start(s.Ruleset, s.Setup, firstOnly{s.Ruleset.Key()})
			if err == nil {
				err = s.Play(fight, dice.NewRandom(1, 1), func(int) error { return nil })
			}
			if err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
	for _, info := range must(New(fixture).Campaigns()) {
		c := must(New(fixture).Read(info.ID))
		_, l, err := c.readJournal(1)
		ok(t, err)
		for _, record := range l.data[1:] {
			if !version1.Record(info.System, record) {
				t.Errorf("version 1 does not hold %s", record)
			}
		}
		if !c.rosterForm.fitsFirst || !version1.Head(must(c.head.encode())) {
			t.Errorf("version 1 does not hold %s", info.Name)
		}
	}
}

func TestSomethingNewRaisesTheVersionAfterABackup(t *testing.T) {
	s, id := played(t)
	before := stored(s, id)
	c := must(s.Open(id))
	ok(t, innovate(c))
	raised := s.Backups(id)[0]
	for range 30 {
		ok(t, c.BackUp())
	}
	ok(t, errors.Join(c.Rename("Later"), c.Close()))
	wantSound(t, s, id)
	old := must(s.RestoreBackup(id, raised, "Le col"))
	if versionOn(s, id) != 2 || versionOn(s, old.ID) != 1 || stored(s, old.ID) != before {
		t.Errorf("the campaign is version %d, and its backup %d", versionOn(s, id), versionOn(s, old.ID))
	}
	for _, info := range []Info{must(s.RestoreBackup(id, s.Backups(id)[0], "")), must(s.ImportArchive(exported(t, s, id)))} {
		if versionOn(s, info.ID) != 2 || stored(s, info.ID).rest != stored(s, id).rest {
			t.Errorf("%s differs", info.Name)
		}
	}
}

func TestRaisingSurvivesACrashAtAnyWrite(t *testing.T) {
	t.Parallel()
	from, id := played(t)
	before := stored(from, id)
	atEveryPoint(t, true, func(f *failing) {
		s, dir := cloned(t, from, id)
		c := must(s.Open(id))
		must(c.Resume(2))
		c.disk.Around, c.live.journal.disk.Around = f.around, f.around
		err := innovate(c)
		shown := viewOf(c)
		ok(t, c.Close())
		wantSound(t, s, id)
		isNew := strings.Contains(files(dir.dir)[journalFile(2)], "novelty")
		if isNew && versionOn(s, id) != 2 || err == nil && stored(s, id) != shown || !isNew && stored(s, id) != before {
			t.Errorf("after %v it reopens in version %d", err, versionOn(s, id))
		}
		if versionOn(s, id) == 2 && stored(s, must(s.RestoreBackup(id, s.Backups(id)[0], "Old")).ID).rest != before.rest {
			t.Error("the backup is not the campaign as it was")
		}
	})
}

func TestUnknownKeysAreNeverDropped(t *testing.T) {
	s, id := played(t)
	f := must(s.folderOf(id))
	ok(t, s.SaveSettings(Settings{Language: "fr"}))
	reseal(t, s.path(settingsFile), `{`, `{"x_settings":[1],`)
	reseal(t, f.path(headFile), `{`, `{"x_head":{"a":null},`)
	reseal(t, f.path(rosterFile), `{`, `{"x_roster":1,`, `"id":"aya"`, `"id":"aya","x_character":2`, `"name":"Aya"`, `"x_sheet":3,"name":"Aya"`,
		`"name":"Katana"`, `"name":"Katana","x_weapon":4`, `"id":"road"`, `"id":"road","x_encounter":5`, `"count":2`, `"count":2,"x_pick":6`,
		`"fight":1`, `"fight":1,"x_ending":7`)
	for range 2 {
		c := must(s.Open(id))
		ok(t, c.Change(func(r *campaign.Roster) error { r.Purge("aya"); return nil }))
		ok(t, c.Undo())
		ok(t, c.Change(func(r *campaign.Roster) error {
			aya, _ := r.Get("aya")
			aya.Sheet = must(engine.UnmarshalSheet(rules, bytes.Replace(must(aya.Sheet.MarshalJSON()), []byte("Katana"), []byte("Katana+"), 1)))
			must(r.Put(aya))
			_, err := r.PutEncounter(campaign.Encounter{ID: "road", Name: "Way", Picks: []campaign.Pick{{ID: "aya", Count: 1}, {ID: "bandit", Count: 3}}})
			return err
		}))
		ok(t, errors.Join(c.Pause(), c.Close(), s.SaveSettings(Settings{Language: "ja"})))
	}
	all := files(f.dir)
	text := all[headFile] + all[rosterFile] + files(s.dir)[settingsFile]
	for _, want := range []string{`"x_settings":[1]`, `"x_head":{"a":null}`, `"x_roster":1`, `"x_character":2`, `"x_sheet":3`, `"x_weapon":4`,
		`"x_encounter":5`, `"count":3,"x_pick":6`, `"x_ending":7`, `Katana++`} {
		if strings.Count(text, want) != 1 {
			t.Errorf("%s is not once in %s", want, text)
		}
	}
	if versionOn(s, id) != 2 {
		t.Error("an older program would drop them")
	}
}

func TestAnUnknownRulingOrRulesetIsNamed(t *testing.T) {
	for word, change := range map[string][]string{
		"moon":  {`"ruleset"`, `"rulings":{"moon":"full"},"ruleset"`},
		"some":  {`"ruleset"`, `"rulings":{"count":"some"},"ruleset"`},
		"chess": {`"dcrs"`, `"chess"`},
	} {
		s, c := created(t)
		ok(t, c.Close())
		reseal(t, c.path(headFile), change...)
		ok(t, os.Remove(c.path(spare(headFile))))
		before := files(c.dir)
		_, err := s.Open(must(s.Find("Pass")).ID)
		if !problem.Has(err, "storage.not_understood") || !strings.Contains(err.Error(), word) {
			t.Errorf("%s gives %v", word, err)
		}
		if found := must(s.Check(c.ID())); len(found) != 1 || found[0].Remedy != Update || !maps.Equal(before, files(c.dir)) {
			t.Errorf("%s: check finds %+v", word, found)
		}
	}
}

func TestARosterWithADanglingPickOpens(t *testing.T) {
	s, id := played(t)
	reseal(t, must(s.folderOf(id)).path(rosterFile), `"picks":[`, `"picks":[{"id":"gone","count":1},`)
	c := must(s.Read(id))
	if road, _ := c.Roster().Encounter("road"); c.RosterDamage() != nil || len(road.Picks) != 1 {
		t.Errorf("it opens with %v and %+v", c.RosterDamage(), road)
	}
}
