package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAnInputMethodsKeysDoNotReachTheField(t *testing.T) {
	test.NewTempApp(t)
	e, submitted := NewEntry(""), 0
	e.OnSubmitted = func(string) { submitted++ }
	keys := func(names ...fyne.KeyName) {
		for _, name := range names {
			e.TypedKey(&fyne.KeyEvent{Name: name})
		}
	}
	e.TypedRune('雨')
	keys(fyne.KeyG, fyne.KeyA, fyne.KeyX, fyne.KeyBackspace, fyne.KeySpace, fyne.KeyLeft, fyne.KeyReturn)
	e.TypedRune('が')
	if e.Text != "雨が" || submitted != 0 {
		t.Fatalf("composing left %q and submitted %d times", e.Text, submitted)
	}
	keys(fyne.KeyX)
	e.TypedRune('x')
	keys(fyne.KeyBackspace, fyne.KeyReturn)
	if e.Text != "雨が" || submitted != 1 {
		t.Errorf("plain typing left %q and submitted %d times", e.Text, submitted)
	}
}
