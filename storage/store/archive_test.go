package store

import (
	"archive/zip"
	"io"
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

func exported(t *testing.T, s *Store, id string) string {
	path := filepath.Join(tempDir(t), "campaign.zip")
	ok(t, disk.WriteFile(path, func(w io.Writer) error { return s.ExportArchive(id, w) }))
	return path
}

func zipped(t *testing.T, content map[string]string) string {
	path := filepath.Join(tempDir(t), "by-hand.zip")
	ok(t, disk.WriteFile(path, func(w io.Writer) error {
		out := zip.NewWriter(w)
		for name, text := range content {
			must(io.WriteString(must(out.Create(name)), text))
		}
		return out.Close()
	}))
	return path
}

func TestAnArchiveImportsAsANewCampaign(t *testing.T) {
	from, id := played(t)
	want, s := stored(from, id), storeAt(tempDir(t))
	byHand := map[string]string{"__MACOSX/._x": "junk"}
	for name, text := range files(must(from.folderOf(id)).dir) {
		byHand["My folder/"+name] = text
	}
	for i, archive := range []string{exported(t, from, id), zipped(t, byHand)} {
		info := must(s.ImportArchive(archive))
		if got := stored(s, info.ID); info.Name != []string{"Le col", "Le col (2)"}[i] || got.rest != want.rest || got.current != want.current {
			t.Errorf("%q imports as %v", info.Name, got)
		}
		wantSound(t, s, info.ID)
	}
}

func TestABadArchiveIsRefusedWhole(t *testing.T) {
	from, id := played(t)
	good := files(must(from.folderOf(id)).dir)
	with := func(name, text string) string {
		content := maps.Clone(good)
		content[name] = text
		return zipped(t, content)
	}
	cut := exported(t, from, id)
	ok(t, os.Truncate(cut, 700))
	for archive, code := range map[string]string{
		with("../escaped", "x"):                                          "storage.unsafe_entry",
		with(`..\escaped`, "x"):                                          "storage.unsafe_entry",
		with("/escaped", "x"):                                            "storage.unsafe_entry",
		with("C:/escaped", "x"):                                          "storage.unsafe_entry",
		with("b/campaign.json", "x"):                                     "storage.several_campaigns",
		with(headFile, `{"version":9}`):                                  "storage.newer",
		with(rosterFile, strings.Repeat("0", 1<<20)):                     "storage.garbled",
		with(journalFile(1), harms["middle byte"](good[journalFile(1)])): "storage.at_line",
		zipped(t, map[string]string{"notes.txt": ""}):                    "storage.not_archive",
		cut: "storage.not_archive",
	} {
		outer := tempDir(t)
		if _, err := storeAt(filepath.Join(outer, "data")).ImportArchive(archive); !problem.Has(err, code) || len(files(outer)) > 0 {
			t.Errorf("want %s, got %v and %d files", code, err, len(files(outer)))
		}
	}
}

func TestLastWeekIsRestoredBesideToday(t *testing.T) {
	s, id := played(t)
	want := stored(s, id)
	for day := 1; day <= 14; day++ {
		s.now = func() time.Time { return noon.AddDate(0, 0, day) }
		c := must(s.Open(id))
		ok(t, wound(c))
		ok(t, c.Change(func(r *campaign.Roster) error { _, err := r.Duplicate("aya"); return err }))
		if day == 7 {
			want = viewOf(c)
		}
		ok(t, c.lock.Close()) // As a crash does, leaving the spare behind.
	}
	today, list := stored(s, id), s.Backups(id)
	at := slices.IndexFunc(list, func(b backup.Backup) bool { return b.Taken.Equal(noon.AddDate(0, 0, 8)) })
	info := must(s.RestoreBackup(id, list[at], "Last week"))
	if stored(s, info.ID).rest != want.rest || stored(s, id) != today || info.Name != "Last week" {
		t.Error("the restored campaign is not last week's, or today's has changed")
	}
	if len(list) >= 15 {
		t.Errorf("%d backups are kept", len(list))
	}
}
