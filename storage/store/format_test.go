package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/storage/disk"
)

// reseal changes a file's content as a program would, with right checksums.
func reseal(t *testing.T, path string, pairs ...string) {
	t.Helper()
	old := must(os.ReadFile(path))
	if strings.HasSuffix(path, ".jsonl") {
		text := replaced(t, string(bytes.Join(must(splitLines("", old)).data, []byte("\n"))), pairs...)
		write(t, path, string(lines{old: true, data: bytes.Split([]byte(text), []byte("\n"))}.current()))
		return
	}
	sealed, _ := disk.Seal([]byte(replaced(t, string(must(disk.Unseal(old, 0)).Data), pairs...)), 0)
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

func TestAnUnknownKeyIsRefusedUntouched(t *testing.T) {
	from, id := played(t)
	for _, place := range [][2]string{
		{headFile, `"ruleset"`}, {rosterFile, `"characters"`}, {rosterFile, `"id":"aya"`}, {rosterFile, `"name":"Aya"`}, {rosterFile, `"name":"Katana"`},
		{rosterFile, `"id":"road"`}, {rosterFile, `"count":2`}, {rosterFile, `"fight":1`}, {rosterFile, `"key":"max_hp"`},
		{journalFile(2), `"title"`}, {journalFile(2), `"op":"do"`}, {journalFile(2), `"step":{"do"`}, {journalFile(2), `"kind"`},
	} {
		s, f := cloned(t, from, id)
		for _, name := range []string{place[0], spare(place[0])} {
			reseal(t, f.path(name), place[1], `"moon":"full",`+place[1])
		}
		before := files(f.dir)
		c, err := s.Open(id)
		if err == nil {
			_, err = c.Resume(2)
			ok(t, c.Close())
		}
		if !problem.Has(err, "storage.not_understood") || !strings.Contains(err.Error(), "unknown_key(moon)") {
			t.Errorf("a key before %s gives %v, want it named", place, err)
		}
		if found := must(s.Check(id)); len(found) != 1 || found[0].File != place[0] || found[0].Remedy != Update || !maps.Equal(before, files(f.dir)) {
			t.Errorf("a key before %s: check finds %+v, want it left for an update", place, found)
		}
	}
	ok(t, from.SaveSettings(Settings{Language: "fr"}))
	reseal(t, from.path(settingsFile), `{`, `{"moon":"full",`)
	if err := from.SaveSettings(Settings{}); !isNewer(err) {
		t.Errorf("settings with an unknown key are saved over with %v", err)
	}
}

func TestAnUnknownRulingOrRulesetIsNamed(t *testing.T) {
	for word, change := range map[string][]string{
		"moon":  {`"count"`, `"moon":"full","count"`},
		"some":  {`"count":"all"`, `"count":"some"`},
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

func TestEverySwitchIsStored(t *testing.T) {
	s, id := played(t)
	f := must(s.folderOf(id))
	path := filepath.Join(tempDir(t), "rulings.json")
	ok(t, ExportRulings(path, rules, fight.Rulings{}))
	for _, name := range []string{f.path(headFile), f.path(journalFile(1)), path} {
		for _, sw := range rules.Switches() {
			if !bytes.Contains(must(os.ReadFile(name)), []byte(`"`+sw.Key+`":`)) {
				t.Errorf("%s does not state %s", name, sw.Key)
			}
		}
	}
}

func TestAFileOfRulingsOfVersionOneKeepsItsMeaning(t *testing.T) {
	path := filepath.Join(tempDir(t), "rulings.json")
	write(t, path, `{"format":"riposte-rulings","version":1,"ruleset":"ctb","rulings":{"die":"d100"}}`)
	_, got, err := ImportRulings(path)
	if s := got.Switched; err != nil || s["die"] != "d100" || s["failed_counter"] != "rc" || s["declaring"] != "when_free" {
		t.Errorf("it reads as %v, %v; want d100, rc and when_free", s, err)
	}
}
