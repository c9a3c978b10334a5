package widgets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/problem"
)

var english = locale.New(locale.English)

func newWindow(t *testing.T) fyne.Window {
	window := test.NewTempApp(t).NewWindow("")
	window.Resize(fyne.NewSize(1024, 640))
	return window
}

func press(window fyne.Window, name fyne.KeyName) {
	if focused := window.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}

func depth(window fyne.Window) int { return len(window.Canvas().Overlays().List()) }

func TestEscapeClosesADialogWhereverTheFocusIs(t *testing.T) {
	window := newWindow(t)
	for _, control := range []interface {
		fyne.Focusable
		fyne.CanvasObject
	}{
		NewEntry(""), NewMultiLineEntry(""), NewButton("b", nil, nil), NewCheck("c", false, nil), NewSelect([]string{"s"}, 0, nil),
		NewList(func() int { return 0 }, newFileRow, nil),
	} {
		closed := 0
		(&Dialog{Content: control, Focus: control, OnClosed: func() { closed++ }}).Show(window, english)
		if press(window, fyne.KeyEscape); closed != 1 || depth(window) != 0 {
			t.Errorf("%T kept it open", control)
		}
	}
}

func TestARefusedDialogStaysAndSaysWhy(t *testing.T) {
	window, entry := newWindow(t), NewEntry("")
	d := (&Dialog{Content: entry, Focus: entry, Confirm: "OK", OnConfirm: func() error {
		if entry.Text == "" {
			return problem.New("chooser.no_name")
		}
		return nil
	}}).Show(window, english)
	if press(window, fyne.KeyReturn); depth(window) != 1 || d.reason.Text != "Choose a file or type its name." {
		t.Fatalf("%d dialogs, saying %q", depth(window), d.reason.Text)
	}
	test.Type(entry, "x")
	if press(window, fyne.KeyEnter); depth(window) != 0 {
		t.Error("it stayed open")
	}
}

func TestADialogOutlivesTheOneThatOpenedIt(t *testing.T) {
	window, pageKeys := newWindow(t), 0
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { pageKeys++ })
	second := NewEntry("")
	(&Dialog{Content: NewText("first"), Confirm: "Next", OnConfirm: func() error {
		(&Dialog{Content: second, Focus: second}).Show(window, english)
		return nil
	}}).Show(window, english)
	if press(window, fyne.KeyReturn); depth(window) != 1 || window.Canvas().Focused() != second {
		t.Fatalf("%d dialogs, focus on %T", depth(window), window.Canvas().Focused())
	}
	press(window, fyne.KeyEscape)
	if press(window, fyne.KeyA); depth(window) != 0 || pageKeys != 1 || len(open) != 0 {
		t.Errorf("%d dialogs, and the page got %d keys", depth(window), pageKeys)
	}
}

func TestAnEntryPassesOnShortcutsAndUndoesItsOwnTyping(t *testing.T) {
	window, entry, heard := newWindow(t), NewEntry(""), ""
	window.SetContent(entry)
	custom := &desktop.CustomShortcut{KeyName: fyne.KeyK, Modifier: fyne.KeyModifierControl}
	window.Canvas().AddShortcut(custom, func(fyne.Shortcut) { heard += "k" })
	window.Canvas().AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { heard += "z" })
	test.Type(entry, "abc")
	for _, shortcut := range []fyne.Shortcut{custom, &fyne.ShortcutUndo{}, &fyne.ShortcutUndo{}} {
		entry.TypedShortcut(shortcut)
	}
	if entry.Text != "" || heard != "kz" {
		t.Errorf("text %q, and the window heard %q", entry.Text, heard)
	}
}

func TestChoosingWhereToSaveWarnsAndTouchesNothing(t *testing.T) {
	window, chosen := newWindow(t), ""
	lastFolder = t.TempDir()
	old := filepath.Join(lastFolder, "log.txt")
	if err := os.WriteFile(old, []byte("kept"), 0o644); err != nil {
		t.Fatal(err)
	}
	d := ChooseSave(window, english, "", "log.txt", func(path string) { chosen = path })
	if press(window, fyne.KeyReturn); chosen != "" || d.ConfirmButton().Text != "Replace" {
		t.Fatalf("chose %q without a warning", chosen)
	}
	press(window, fyne.KeyReturn)
	if text, _ := os.ReadFile(old); chosen != old || string(text) != "kept" {
		t.Errorf("chose %q, and the file holds %q", chosen, text)
	}
}

func TestTypedNames(t *testing.T) {
	f := folder{path: t.TempDir(), extensions: []string{".csv"}}
	if err := os.Mkdir(filepath.Join(f.path, "old.csv"), 0o755); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{"party": "party.csv", "名簿.CSV": "名簿.CSV", `"` + filepath.Join(f.path, "a b") + `"`: "a b.csv"} {
		if path, exists, err := f.target(text, true); err != nil || exists || path != filepath.Join(f.path, want) {
			t.Errorf("%q gave %q, %v", text, path, err)
		}
	}
	for _, text := range []string{" ", "old", "nowhere/party"} {
		if _, _, err := f.target(text, true); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	if _, _, err := f.target("party.csv", false); !strings.Contains(english.Error(err), "party.csv") {
		t.Errorf("opening a missing file: %v", err)
	}
}
