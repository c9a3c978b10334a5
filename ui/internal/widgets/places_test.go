package widgets

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
)

func TestVolumesAreListedButNotTheFoldersThatHoldThem(t *testing.T) {
	media := t.TempDir()
	for _, path := range []string{"cdrom", ".hidden", "gm/USB メモリ/logs"} {
		if err := os.MkdirAll(filepath.Join(media, path), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, volume := range mountedIn(media, filepath.Join(media, "gm"), filepath.Join(media, "missing")) {
		got = append(got, volume.label, volume.path)
	}
	want := []string{"cdrom", filepath.Join(media, "cdrom"), "USB メモリ", filepath.Join(media, "gm", "USB メモリ")}
	if !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestTheRootOfThisDriveIsOffered(t *testing.T) {
	root := filepath.VolumeName(t.TempDir()) + string(filepath.Separator)
	if !slices.ContainsFunc(drives(english), func(p place) bool { return p.path == root }) {
		t.Errorf("%s is not among %v", root, drives(english))
	}
}

func TestTheChooserOpensWhereItLastChose(t *testing.T) {
	window, stick, kept := newWindow(t), t.TempDir(), ""
	RememberFolder(filepath.Join(stick, "unplugged"), func(folder string) { kept = folder })
	for _, name := range []string{filepath.Join(stick, "first.txt"), "second.txt"} {
		chosen := ""
		ChooseSave(window, english, "", name, func(path string) { chosen = path })
		press(window, fyne.KeyReturn)
		if chosen != filepath.Join(stick, filepath.Base(name)) || kept != stick {
			t.Errorf("%s: chose %q and kept %q", name, chosen, kept)
		}
	}
}
