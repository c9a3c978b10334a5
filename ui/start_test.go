package ui

import (
	"errors"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/engine/systems"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

// failingApp makes windows as Fyne does on a machine that lacks something.
type failingApp struct {
	fyne.App
	noDisplay bool
	handle    any
	onShow    func()
}

type failingWindow struct {
	fyne.Window
	app failingApp
}

func (a failingApp) NewWindow(title string) fyne.Window {
	if a.noDisplay {
		panic("not initialised")
	}
	return failingWindow{a.App.NewWindow(title), a}
}

func (w failingWindow) Show()                 { call(w.app.onShow) }
func (w failingWindow) RunNative(f func(any)) { f(w.app.handle) }

func withSample(t *testing.T, dir string) *shell {
	s := launch(t, dir, locale.English)
	s.openSample(systems.All()[0])
	return s
}

func TestAStartThatCannotShowSaysWhyAndUnlocks(t *testing.T) {
	dir := t.TempDir()
	s := withSample(t, dir)
	s.quit(t)
	for _, c := range []struct {
		app  failingApp
		want string
	}{
		{failingApp{noDisplay: true}, "shell.no_display"},
		{failingApp{handle: driver.WindowsWindowContext{}}, "shell.no_opengl"},
		{failingApp{handle: driver.X11WindowContext{}, onShow: func() { panic("no pixel format") }}, "shell.no_opengl"},
	} {
		c.app.App = test.NewTempApp(t)
		err := newShell(c.app, store.New(dir), "").run("")
		var got *problem.Error
		if !errors.As(err, &got) || got.Code != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
		campaign, err := store.New(dir).Open(s.Campaign.ID())
		if err != nil {
			t.Fatal(err)
		}
		_ = campaign.Close()
	}
}

func TestOurOwnPanicIsNotBlamedOnOpenGL(t *testing.T) {
	defer func() {
		if got := recover(); got != "ours" {
			t.Errorf("recovered %v", got)
		}
	}()
	app := failingApp{App: test.NewTempApp(t), handle: driver.X11WindowContext{WindowHandle: 1}, onShow: func() { panic("ours") }}
	_ = holdPlace(app.NewWindow("")).show(func(*fyne.Container) {})
}

func TestTheSharedMenuBarLeavesUndoToEachWindowAndDoublesNothing(t *testing.T) {
	s := withSample(t, t.TempDir())
	s.menuBarIsShared = true
	s.SetLanguage(locale.French)
	for _, page := range pages {
		s.GoTo(page.id)
		var labels, named []string
		for _, menu := range s.Window.MainMenu().Items {
			for _, item := range menu.Items {
				labels = append(labels, item.Label)
				keys, inBar := item.Shortcut.(fyne.KeyboardShortcut)
				switch {
				case item.IsQuit || inBar && slices.Contains([]fyne.KeyName{fyne.KeyZ, fyne.KeyY, fyne.KeyW, fyne.KeyQ}, keys.Key()):
					t.Errorf("on %s, %q takes another window's key or the system's", page.id, item.Label)
				case !inBar && item.Shortcut != nil:
					named = append(named, item.Shortcut.ShortcutName())
				}
			}
		}
		if !slices.Equal(named, []string{"Undo", "Redo"}) {
			t.Errorf("on %s, this window alone has %q", page.id, named)
		}
		if !slices.Equal(labels[len(labels)-2:], []string{"About", "Settings…"}) ||
			slices.Contains(labels, s.T("about.title")) || slices.Contains(labels, s.T("settings.menu")) {
			t.Errorf("on %s, the items are %q", page.id, labels)
		}
	}
}

func TestPastingReachesThePageInFront(t *testing.T) {
	s := withSample(t, t.TempDir())
	var got string
	s.built[host.FightPage].OnPaste = func(text string) { got = text }
	s.App.Clipboard().SetContent("19/6")
	s.Window.Canvas().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{})
	if got != "19/6" {
		t.Errorf("the fight got %q", got)
	}
}

// The start builds its page on another goroutine, while the window's thread is busy with the window.
func TestTheFirstViewIsBuiltWithoutTheWindow(t *testing.T) {
	dir := t.TempDir()
	withSample(t, dir).quit(t)
	for _, page := range pages {
		s := newShell(test.NewTempApp(t), store.New(dir), locale.English)
		hosttest.HoldTimers(s.Host)
		s.shown, s.starting = page.id, true
		s.attach(s.App.NewWindow(""))
		blank := holdPlace(s.Window)
		s.enter(s.load())
		s.view.Resize(s.Window.Canvas().Size())
		if s.front != page.id {
			t.Errorf("built %q for %q", s.front, page.id)
		}
		if on := s.Window.Canvas(); on.Content() != blank.root || s.Window.MainMenu() != nil || on.Focused() != nil || s.covered() {
			t.Errorf("building %s has changed the window", page.id)
		}
		s.quit(t)
	}
}
