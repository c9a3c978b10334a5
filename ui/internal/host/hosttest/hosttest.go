// Package hosttest gives screens' tests a Host in Fyne's test driver.
package hosttest

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/storage/sample"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/widgets"
)

// New returns a host in English, with an empty campaign in a temporary directory.
func New(t testing.TB, rs fight.Ruleset) *host.Host {
	t.Helper()
	app, data := test.NewTempApp(t), store.New(t.TempDir())
	h := host.New(app, app.NewWindow(""), data, locale.English)
	HoldTimers(h)
	h.Window.Resize(fyne.NewSize(1024, 640))
	c, err := data.Create("Test", rs)
	if err != nil {
		t.Fatal(err)
	}
	h.UseCampaign(c)
	t.Cleanup(func() {
		h.Wait()
		if err := h.Close(); err != nil {
			t.Error(err)
		}
	})
	return h
}

// HoldTimers keeps a host's timers from firing in the midst of a test, however slow the machine.
// Under testing/synctest, whose clock starts in 2000, the test says when time passes, and they run.
func HoldTimers(h *host.Host) {
	h.Lull = time.Hour
	if time.Now().Year() > 2000 {
		h.Lag = time.Hour
	}
}

// Find lists the visible objects of a type in the window's topmost dialog, or else in its content.
func Find[T fyne.CanvasObject](window fyne.Window) []T {
	root := window.Canvas().Overlays().Top()
	if root == nil {
		root = window.Content()
	}
	return collect[T](nil, root)
}

func collect[T fyne.CanvasObject](found []T, o fyne.CanvasObject) []T {
	if o == nil || !o.Visible() {
		return found
	}
	if match, ok := o.(T); ok {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		found = collect(found, child)
	}
	return found
}

// Press taps the first visible button with this label.
func Press(t testing.TB, window fyne.Window, label string) {
	t.Helper()
	for _, o := range Find[fyne.Widget](window) {
		button, _ := o.(*widget.Button)
		if ours, ok := o.(*widgets.Button); ok {
			button = &ours.Button
		}
		if button != nil && button.Text == label {
			test.Tap(o.(fyne.Tappable))
			return
		}
	}
	t.Fatalf("no button %q", label)
}

// Texts lists the visible widgets.Text, badges and headings included.
func Texts(window fyne.Window) (texts []string) {
	for _, text := range Find[*widgets.Text](window) {
		texts = append(texts, text.Text)
	}
	return texts
}

// NewSample is like New, with a system's sample campaign open.
func NewSample(t testing.TB, rs fight.Ruleset) *host.Host {
	t.Helper()
	h := New(t, rs)
	c, err := sample.Create(h.Store, h.Printer, rs)
	if err != nil {
		t.Fatal(err)
	}
	h.UseCampaign(c)
	return h
}

// Show puts a page in the window, and refreshes it as the real one would.
func Show(h *host.Host, page host.Page) {
	h.Window.SetContent(h.WithNotices(page.Content))
	h.OnChanged(page.Refresh)
}

// BreakDisk makes every write to the data directory fail, until mend is called.
func BreakDisk(t testing.TB, h *host.Host) (mend func()) {
	t.Helper()
	dir, away := h.Store.Dir(), filepath.Join(t.TempDir(), "away")
	// A file in the folder's place refuses writes even to root.
	if err := os.Rename(dir, away); err != nil {
		t.Skip("this system cannot move an open campaign:", err)
	}
	if err := os.WriteFile(dir, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	mend = sync.OnceFunc(func() {
		if err := errors.Join(os.Remove(dir), os.Rename(away, dir)); err != nil {
			t.Fatal(err)
		}
	})
	t.Cleanup(mend)
	return mend
}

// OnDisk returns the roster as another program would read it.
func OnDisk(t testing.TB, h *host.Host) *campaign.Roster {
	t.Helper()
	c, err := h.Store.Read(h.Campaign.ID())
	if err == nil {
		err = c.RosterDamage()
	}
	if err != nil {
		t.Fatal(err)
	}
	return c.Roster()
}
