package widgets

import (
	"flag"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"
)

func showNotes(t *testing.T) (fyne.Window, *Entry) {
	window, notes := newWindow(t), NewMultiLineEntry("")
	window.SetContent(notes)
	window.Resize(fyne.NewSize(120, 100))
	window.Canvas().Focus(notes)
	return window, notes
}

func TestNotesAreEditedAsInAnyTextField(t *testing.T) {
	window, notes := showNotes(t)
	told, clipboard := "", fyne.CurrentApp().Clipboard()
	notes.OnChanged = func(text string) { told = text }
	expect := func(want string) {
		t.Helper()
		if notes.Text != want || told != want {
			t.Fatalf("has %q and told %q, want %q", notes.Text, told, want)
		}
	}
	test.Type(notes, "ab 山e\u0301")
	press(window, fyne.KeyBackspace)
	expect("ab 山")
	press(window, fyne.KeyReturn)
	test.Type(notes, "cd")
	press(window, fyne.KeyUp)
	press(window, fyne.KeyHome)
	press(window, fyne.KeyDelete)
	expect("b 山\ncd")
	notes.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	press(window, fyne.KeyEnd)
	notes.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	notes.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	expect("\ncd")
	press(window, fyne.KeyPageDown)
	notes.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	expect("\ncdb 山")
	notes.TypedShortcut(&fyne.ShortcutUndo{})
	expect("\ncd")
	notes.prose.DoubleTapped(&fyne.PointEvent{Position: fyne.NewPos(proseMargin+1, proseMargin+notes.prose.rowHeight()+1)})
	test.Type(notes, "x")
	expect("\nx")
}

func TestAnyTypingInNotesStaysWholeAndCanBeUndone(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	window, notes := showNotes(t)
	texts := rapid.StringOf(rapid.SampledFrom([]rune("aW  \n\r\t山。é\u0301")))
	keys := rapid.SampledFrom([]fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageUp, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyReturn,
	})
	rapid.Check(t, func(t *rapid.T) {
		start := texts.Draw(t, "start")
		notes.SetText("another")
		notes.SetText(start)
		t.Repeat(map[string]func(*rapid.T){
			"type": func(t *rapid.T) { test.Type(notes, texts.Draw(t, "text")) },
			"key":  func(t *rapid.T) { press(window, keys.Draw(t, "key")) },
			"leap": func(t *rapid.T) { notes.prose.leap(&desktop.CustomShortcut{KeyName: keys.Draw(t, "key")}) },
			"drag": func(t *rapid.T) {
				to := fyne.NewPos(rapid.Float32Range(-20, 140).Draw(t, "x"), rapid.Float32Range(-20, 120).Draw(t, "y"))
				notes.prose.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
			},
			"": func(t *rapid.T) {
				if !utf8.ValidString(notes.Text[:notes.prose.cursor]) || !utf8.ValidString(notes.Text) {
					t.Fatalf("%q is cut at %d", notes.Text, notes.prose.cursor)
				}
			},
		})
		for len(notes.prose.undo) > 0 {
			notes.prose.TypedShortcut(&fyne.ShortcutUndo{})
		}
		if notes.Text != start {
			t.Fatalf("undoing all left %q", notes.Text)
		}
	})
}
