package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/engine/campaign"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func input(name string) string { return filepath.Join("../../../testdata", "inputs", name) }

func paste(h *host.Host, text string) {
	h.App.Clipboard().SetContent(text)
	Paste(h, nil)
	h.Wait()
}

func press(t *testing.T, h *host.Host, label string) {
	t.Helper()
	hosttest.Press(t, h.Window, label)
	h.Wait()
}

// follow runs the item that these labels lead to.
func follow(t *testing.T, items []*fyne.MenuItem, labels ...string) {
	t.Helper()
	i := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == labels[0] })
	switch {
	case i < 0:
		t.Fatalf("no item %q", labels[0])
	case len(labels) > 1:
		follow(t, items[i].ChildMenu.Items, labels[1:]...)
	default:
		items[i].Action()
	}
}

// choose follows labels down the menu of the row with this title.
func choose(t *testing.T, h *host.Host, title string, labels ...string) {
	t.Helper()
	for _, r := range hosttest.Find[*row](h.Window) {
		if r.title.Text == title {
			follow(t, r.items(), labels...)
			return
		}
	}
	t.Fatalf("no row %q", title)
}

func wantShown(t *testing.T, h *host.Host, parts ...string) {
	t.Helper()
	all := strings.Join(hosttest.Texts(h.Window), "\n")
	for _, part := range parts {
		if !strings.Contains(all, part) {
			t.Errorf("%q is not shown in:\n%s", part, all)
		}
	}
}

func wantNames(t *testing.T, h *host.Host, want ...string) {
	t.Helper()
	var names []string
	for _, c := range h.Campaign.Roster().Characters() {
		names = append(names, c.Sheet.Name)
	}
	if !slices.Equal(names, want) {
		t.Errorf("the roster has %q, want %q", names, want)
	}
}

func TestAFileIsPreviewedImportedAndUndone(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	Files(h, input("dcrs-party-japanese-excel.csv"))
	h.Wait()
	press(t, h, "髙橋 綾, ソウマ, 鬼の頭")
	wantShown(t, h, "髙橋 綾", "3 new, 0 updated, 0 skipped", "row 1: \"第３話")
	wantNames(t, h)
	press(t, h, "Import")
	wantNames(t, h, "髙橋 綾", "ソウマ", "鬼の頭")
	if h.Window.Canvas().Overlays().Top() != nil {
		t.Error("the preview stays open")
	}
	h.Undo()
	wantNames(t, h)
}

func TestProblemsHoldTheImportBackUntilSkipped(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	Files(h, input("bad-dcrs-word-for-number.csv"))
	h.Wait()
	wantShown(t, h, `row 3, column C (hp): "many" is not a number`)
	press(t, h, "Import")
	wantNames(t, h)
	press(t, h, "Skip those with problems")
	press(t, h, "Import")
	wantNames(t, h, "髙橋 綾", "鬼の頭")
}

func TestEachClashIsTheGMsChoice(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	paste(h, "name\thp\nAya\t20\nOni\t30\n")
	press(t, h, "Import")
	paste(h, "name\thp\nAya\t7\nOni\t8\n")
	wantShown(t, h, "HP 20 → 7", "Choose what to do with 2 names")
	choose(t, h, "Aya", "Update")
	choose(t, h, "Oni", "Keep both")
	press(t, h, "Import")
	wantNames(t, h, "Aya", "Oni", "Oni 2")
	if hp := h.Campaign.Roster().Characters()[0].Sheet.HP; hp != 7 {
		t.Error(hp)
	}
}

func TestColumnsAreRemappedAndFilled(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	paste(h, "Qui\tPV\tLame\nGaël\t20\tDague\n")
	choose(t, h, "A  Qui", "Identity", "Name")
	choose(t, h, "C  Lame", "Weapon 1", "Name")
	wantShown(t, h, "Base is needed")
	test.Type(hosttest.Find[*widgets.Entry](h.Window)[0], "2,5")
	press(t, h, "Import")
	wantNames(t, h, "Gaël")
	if stats := ctb.StatsOf(&h.Campaign.Roster().Characters()[0].Sheet); stats.Base != 25 || stats.Weapons[0].Name != "Dague" {
		t.Errorf("%+v", stats)
	}
}

func TestAnEncodingIsChosenByEyeAndRemembered(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	paste(h, "name,hp\n\x97\x7e,3\n")
	wantShown(t, h, "Which of these reads right?", "Windows-1252")
	press(t, h, "欲")
	press(t, h, "Import")
	for _, text := range []string{"name,hp\n\x8b\x53,3\n", "name,hp\nGaël,3\n"} {
		paste(h, text)
		press(t, h, "Import")
	}
	wantNames(t, h, "欲", "鬼", "Gaël")
}

func TestDroppedFilesComeInTurn(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	Files(h, input("missing.csv"), input("ctb-band.csv"))
	h.Wait()
	wantShown(t, h, "there is no such file")
	press(t, h, "Cancel")
	wantShown(t, h, "the columns are those of CTB, but the campaign is DCRS")
}

func pick(h *host.Host, label string) {
	for _, list := range hosttest.Find[*widgets.Select](h.Window) {
		list.SetSelected(label)
	}
}

func TestExportCopiesAndSaves(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	paste(h, "name\thp\nAya\t20\nOni\t30\n")
	press(t, h, "Import")
	all := h.Campaign.Roster().Characters()
	items := Items(h, nil, func() ([]campaign.Character, *campaign.Character) { return all, &all[1] })
	follow(t, items, "Export characters…")
	pick(h, "CCFOLIA")
	press(t, h, "Copy")
	wantShown(t, h, "one character at a time")
	pick(h, "Only Oni")
	press(t, h, "Copy")
	if text := h.App.Clipboard().Content(); !strings.HasPrefix(text, `{"kind":"character","data":{"name":"Oni"`) {
		t.Error(text)
	}
	follow(t, items, "Blank spreadsheet…")
	pick(h, "CTB")
	pick(h, "CSV")
	press(t, h, "Save…")
	path := filepath.Join(t.TempDir(), "blank.csv")
	h.Window.Canvas().Focused().(*widgets.Entry).SetText(path)
	press(t, h, "Save")
	if data, err := os.ReadFile(path); !strings.Contains(string(data), "Name,Side,HP,Max HP,Wind") {
		t.Errorf("%s, %v", data, err)
	}
}
