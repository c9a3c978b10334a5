// Package ui is the window: its navigation, menus, settings and first start.
// Each page is a package of its own, and is listed in pages.go.
package ui

import (
	"cmp"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/storage"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/wrapup"
)

// Run shows the window until it is closed. The language may be empty. It fails
// if there is no display or no OpenGL, and on Windows says so in a message box.
func Run(app fyne.App, store *storage.Store, language locale.Language) error {
	collectAfterStart()
	report := watchForCrash(store.Dir())
	stopAnimations(app)
	loading := loadFonts(app)
	window, err := newWindow(app)
	loading.Wait()
	if err != nil {
		return err
	}
	s := open(app, window, store, language)
	s.showCrashReport(report)
	if err = s.run(); err != nil {
		alert(s.Error(err))
	}
	return err
}

// run leaves the campaign saved and unlocked, however it ends.
func (s *shell) run() (err error) {
	// Deferred, so that even a panic saves the last keystrokes.
	defer func() { err = cmp.Or(err, s.Close()) }()
	if err := show(s.Window); err != nil {
		return err
	}
	s.App.Run()
	return nil
}

// collectAfterStart holds the garbage collector back for the first second,
// since nearly all that is made before then is kept. A very long fight reaches the limit instead.
func collectAfterStart() {
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(256<<20)
	time.AfterFunc(time.Second, func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
		debug.FreeOSMemory()
	})
}

// open builds the window at the place where the GM stopped.
func open(app fyne.App, window fyne.Window, store *storage.Store, language locale.Language) *shell {
	app.SetIcon(theme.AppIcon)
	s := &shell{Host: host.New(app, window, store, language)}
	s.Frame, s.shown = s, pageByID(host.PageID(s.Settings.LastPage)).id
	s.WrapUp = func() { wrapup.Show(s.Host) }
	s.menuBarIsShared = sharesMenuBar(window)
	window.SetMaster()
	window.SetPadded(false)
	window.Resize(fyne.NewSize(min(cmp.Or(s.Settings.Width, 1200), 8192), min(cmp.Or(s.Settings.Height, 740), 8192)))
	window.SetOnClosed(s.rememberPlace)
	window.SetCloseIntercept(s.askToQuit)
	app.Lifecycle().SetOnEnteredForeground(s.dismissMenu)
	window.Canvas().SetOnTypedKey(s.typedKey)
	window.Canvas().SetOnTypedRune(s.typedRune)
	window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, s.paste)
	window.SetOnDropped(s.dropped)
	s.reopen()
	return s
}

// loadFonts has Fyne load both weights while the display is being reached.
// Nothing else may measure text until it is done.
func loadFonts(app fyne.App) *sync.WaitGroup {
	app.Settings().SetTheme(theme.New(theme.System, 100))
	var loading sync.WaitGroup
	for _, bold := range []bool{false, true} {
		loading.Go(func() { fyne.MeasureText("M", 1, fyne.TextStyle{Bold: bold}) })
	}
	return &loading
}

// reopen opens the last campaign, or else shows the first screen and the reason.
func (s *shell) reopen() {
	if s.trouble = nil; s.Settings.LastCampaign != "" {
		s.trouble = s.OpenCampaign(s.Settings.LastCampaign)
	}
	if s.Campaign == nil {
		s.Rebuild()
	}
}

func (s *shell) askToQuit() { s.Leave(s.Window.Close, nil) }

func (s *shell) rememberPlace() {
	size := s.Window.Canvas().Size()
	s.Settings.Width, s.Settings.Height = size.Width, size.Height
	s.Settings.LastPage = string(s.shown)
}
