package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/storage/backup"
	"riposte/storage/disk"
)

func flip(at func(size int) int) func(string) string {
	return func(text string) string {
		i := at(len(text))
		return text[:i] + string([]byte{text[i] ^ 1}) + text[i+1:]
	}
}

var harms = map[string]func(string) string{
	"emptied":          func(string) string { return "" },
	"cut at the start": func(text string) string { return text[:9] },
	"cut in half":      func(text string) string { return text[:len(text)/2] },
	"cut at a line":    func(text string) string { return text[:strings.LastIndex(text[:len(text)-1], "\n")+1] },
	"zeroed":           func(text string) string { return strings.Repeat("\x00", len(text)) },
	"first byte":       flip(func(int) int { return 0 }),
	"checksum":         flip(func(int) int { return len(`{"version":3,"crc":"`) + 1 }),
	"middle byte":      flip(func(size int) int { return size / 2 }),
	"late byte":        flip(func(size int) int { return size - 5 }),
	"last byte":        flip(func(size int) int { return size - 1 }),
}

// cloned copies a store, and returns the copy and its one campaign's folder.
func cloned(t *testing.T, from *Store, id string) (*Store, folder) {
	s := storeAt(tempDir(t))
	ok(t, os.CopyFS(s.dir, os.DirFS(from.dir)))
	return s, must(s.folderOf(id))
}

func write(t testing.TB, path, text string) { ok(t, os.WriteFile(path, []byte(text), 0o600)) }

func repairAll(t *testing.T, s *Store, id string) {
	t.Helper()
	c := must(s.Open(id))
	for _, d := range must(s.Check(id)) {
		must(c.Repair(d))
	}
	if viewOf(c) != stored(s, id) {
		t.Error("the open campaign differs from the repaired files")
	}
	ok(t, c.Close())
	wantSound(t, s, id)
}

func TestEveryFileTruncatedAndGarbled(t *testing.T) {
	t.Parallel()
	from, id := played(t)
	want := stored(from, id)
	for name, text := range files(must(from.folderOf(id)).dir) {
		for how, harm := range harms {
			if strings.HasSuffix(name, "."+headFile) || strings.HasSuffix(name, "."+rosterFile) {
				continue // A sitting's copy is not waited for, and is passed over if it is torn.
			}
			if how == "cut at a line" && name == spare(originalOf(name)) && isJournal(originalOf(name)) {
				continue // That is a sound copy from an earlier moment.
			}
			t.Run(name+" "+how, func(t *testing.T) {
				s, f := cloned(t, from, id)
				write(t, f.path(name), harm(text))
				if found := must(s.Check(id)); len(found) != 1 || found[0].File != name || !found[0].Repairable() {
					t.Fatalf("check finds %+v", found)
				}
				c := must(s.Open(id))
				_, _ = c.Resume(c.Current()) // It may be the damaged one.
				ok(t, c.Close())
				if name == originalOf(name) && files(f.dir)[name] != harm(text) {
					t.Error("the damaged file was overwritten")
				}
				repairAll(t, s, id)
				if stored(s, id) != want {
					t.Error("something was lost")
				}
				if name == originalOf(name) && !slices.Contains(slices.Collect(maps.Values(files(f.path(damagedDir)))), harm(text)) {
					t.Error("the damaged bytes were not kept")
				}
			})
		}
	}
}

func TestAMissingFileIsRestored(t *testing.T) {
	from, id := played(t)
	want := stored(from, id)
	for name := range files(must(from.folderOf(id)).dir) {
		s, f := cloned(t, from, id)
		ok(t, os.Remove(f.path(name)))
		_, inBackup := backup.Of(name)
		needed := name == originalOf(name) && !isCard(name) || inBackup && originalOf(name) != backup.Manifest
		if needed != (len(must(s.Check(id))) == 1) {
			t.Errorf("%s: check finds %v", name, must(s.Check(id)))
		}
		if repairAll(t, s, id); stored(s, id) != want {
			t.Errorf("without %s something was lost", name)
		}
	}
}

func TestWithNoCopyWhatIsSoundIsKept(t *testing.T) {
	s, id := played(t)
	f := must(s.folderOf(id))
	ok(t, disk.RemoveTree(f.path(backup.Dir)))
	all := files(f.dir)
	write(t, f.path(journalFile(1)), harms["late byte"](all[journalFile(1)]))
	write(t, f.path(journalFile(2)), "")
	write(t, f.path(rosterFile), "{")
	c := must(s.Open(id))
	if err := c.Change(addCast); !problem.Has(err, "storage.damaged") || len(c.Damage()) != 1 {
		t.Errorf("a damaged roster is changed with %v", err)
	}
	ok(t, c.Close())
	repairAll(t, s, id)
	c = must(s.Read(id))
	if list := must(c.Fights()); len(list) != 1 || list[0].Steps != 4 || c.Current() != 0 {
		t.Errorf("fights %+v, current %d", list, c.Current())
	}
}

func TestALineThatIsLostOrRepeatedIsNoticed(t *testing.T) {
	s, id := played(t)
	path := must(s.folderOf(id)).path(journalFile(1))
	all := slices.Collect(strings.Lines(string(must(os.ReadFile(path)))))
	for _, changed := range [][]string{slices.Concat(all[:2], all[3:]), slices.Concat(all[:4], all[3:])} {
		write(t, path, strings.Join(changed, ""))
		if _, err := must(s.Read(id)).ReadFight(1); !problem.Has(err, "storage.at_line") {
			t.Errorf("it opens with %v", err)
		}
	}
}

func TestHarmlessEndsAndEncodingsOpenQuietly(t *testing.T) {
	from, id := played(t)
	want := stored(from, id)
	for how, change := range map[string]func(string) string{
		"half a line":      func(text string) string { return text + text[:40] },
		"unwritten blocks": func(text string) string { return text + strings.Repeat("\x00", 512) + "}}\n" },
		"no line end":      func(text string) string { return text[:len(text)-1] },
		"last line cut":    func(text string) string { return text[:len(text)-9] },
		"Notepad":          func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		s, f := cloned(t, from, id)
		for name, text := range files(f.dir) {
			if name == journalFile(2) || name == rosterFile && how == "Notepad" {
				write(t, f.path(name), change(text))
			}
		}
		wantSound(t, s, id)
		c := must(s.Open(id))
		if viewOf(c) != want {
			t.Errorf("%s: it opens differently", how)
		}
		ok(t, wound(c))
		if viewOf(c) != stored(s, id) {
			t.Errorf("%s: the next step is not kept", how)
		}
		ok(t, c.Close())
		wantSound(t, s, id)
	}
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	from, id := played(t)
	for _, name := range []string{headFile, rosterFile, journalFile(2)} {
		s, f := cloned(t, from, id)
		write(t, f.path(name), "{ \"version\": 4, \"other\": true}")
		before := files(f.dir)
		found := must(s.Check(id))
		c, err := s.Open(id)
		if err == nil {
			_, err = c.Resume(2)
			if _, refusal := c.Repair(found[0]); refusal == nil {
				t.Errorf("%s is repaired", name)
			}
			ok(t, c.Close())
		}
		if !isNewer(err) || len(found) != 1 || found[0].File != name || found[0].Remedy != Update || !maps.Equal(before, files(f.dir)) {
			t.Errorf("%s: error %v, damage %+v", name, err, found)
		}
	}
}

func TestAChangeFromOutsideIsNotOverwritten(t *testing.T) {
	from, id := played(t)
	for name, change := range map[string]func(*Campaign) error{
		headFile:       (*Campaign).Pause,
		rosterFile:     func(c *Campaign) error { return c.Change(func(r *campaign.Roster) error { return r.Delete("aya") }) },
		journalFile(2): wound,
	} {
		s, f := cloned(t, from, id)
		c := must(s.Open(id))
		must(c.Resume(2))
		ours, later := files(f.dir)[name], time.Now().Add(time.Hour)
		for _, theirs := range []string{ours + "more", harms["middle byte"](ours)} {
			write(t, f.path(name), theirs)
			ok(t, os.Chtimes(f.path(name), later, later))
			if err := change(c); !problem.Has(err, "storage.changed_outside") || files(f.dir)[name] != theirs {
				t.Errorf("%s is changed with %v", name, err)
			}
		}
		write(t, f.path(name), ours) // A file that is only touched is no change.
		ok(t, change(c))
		ok(t, c.Close())
	}
}

func TestDamagedSettingsAreKeptAndTheirCopyIsUsed(t *testing.T) {
	s := storeAt(filepath.Join(tempDir(t), "new"))
	if settings := must(s.Settings()); !settings.ShowOdds || disk.Exists(s.dir) {
		t.Errorf("defaults %+v", settings)
	}
	ok(t, s.SaveSettings(Settings{Language: "ja"}))
	write(t, s.path(settingsFile), "oops")
	settings, err := s.Settings()
	if settings.Language != "ja" || err == nil || s.SettingsDamage()[0].Remedy != RestoreCopy {
		t.Errorf("settings %+v, error %v", settings, err)
	}
	ok(t, s.SaveSettings(settings))
	if kept := slices.Collect(maps.Values(files(s.path(damagedDir)))); !slices.Equal(kept, []string{"oops"}) || s.SettingsDamage() != nil {
		t.Errorf("kept %q", kept)
	}
	write(t, s.path(settingsFile), `{"version":4}`)
	if err := s.SaveSettings(settings); !isNewer(err) {
		t.Errorf("newer settings are saved over with %v", err)
	}
}
