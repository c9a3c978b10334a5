package store

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/problem"
)

// tidied re-indents a file as an editor on Windows does, with some replacements.
func tidied(t *testing.T, path string, pairs ...string) {
	var out bytes.Buffer
	ok(t, json.Indent(&out, []byte(replaced(t, string(must(os.ReadFile(path))), pairs...)), "", "  "))
	write(t, path, "\ufeff"+strings.ReplaceAll(out.String(), "\n", "\r\n"))
}

func TestAValidEditIsOfferedAndKept(t *testing.T) {
	from, id := played(t)
	for name, pair := range map[string][]string{rosterFile: {`"Aya"`, `"彩"`}, headFile: {`"Le col"`, `"彩"`}} {
		for _, keep := range []bool{true, false} {
			s, f := cloned(t, from, id)
			tidied(t, f.path(name), pair...)
			c := must(s.Open(id))
			found := c.Damage()
			if len(found) != 1 || found[0].Remedy != KeepEdit || !problem.Has(found[0].Cause, "storage.edited") {
				t.Fatalf("%s: it offers %+v", name, found)
			}
			must(c.Repair(found[0].Choose(keep)))
			aya, _ := c.Roster().Get("aya")
			if strings.Contains(c.Name()+aya.Sheet.Name, "彩") != keep || viewOf(c) != stored(s, id) {
				t.Errorf("%s, kept %v: %s in %s", name, keep, aya.Sheet.Name, c.Name())
			}
			ok(t, c.Close())
			wantSound(t, s, id)
		}
	}
}

func TestAnInvalidEditIsExplained(t *testing.T) {
	from, id := played(t)
	for word, edit := range map[string][]string{
		"laser":          {rosterFile, `"slash"`, `"laser"`},
		"key_twice":      {rosterFile, `"id":"bandit"`, `"id":"aya"`},
		"moon":           {headFile, `"count"`, `"moon":"full","count"`},
		"skil":           {rosterFile, `"skill"`, `"skil"`},
		"system_changed": {headFile, `"dcrs"`, `"ctb"`},
	} {
		s, f := cloned(t, from, id)
		tidied(t, f.path(edit[0]), edit[1:]...)
		found := must(s.Check(id))
		if len(found) != 1 || found[0].Choose(true).Remedy != RestoreCopy || !strings.Contains(found[0].Cause.Error(), word) {
			t.Errorf("%s: check finds %+v", word, found)
		}
	}
}

func TestAChangedDigitIsKeptOnlyOnRequest(t *testing.T) {
	s, id := played(t)
	f := must(s.folderOf(id))
	write(t, f.path(rosterFile), replaced(t, files(f.dir)[rosterFile], `"skill":3`, `"skill":7`))
	if d := must(s.Check(id))[0]; d.Remedy != RestoreCopy || d.Choose(true).Remedy != KeepEdit {
		t.Errorf("check finds %+v", d)
	}
}

func TestEditedSettingsAreUsed(t *testing.T) {
	s := storeAt(tempDir(t))
	ok(t, s.SaveSettings(Settings{Language: "ja"}))
	tidied(t, s.path(settingsFile), `"ja"`, `"fr"`)
	ok(t, s.SaveSettings(must(s.Settings())))
	if must(s.Settings()).Language != "fr" {
		t.Error("the edit is lost")
	}
}
