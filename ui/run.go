// Package ui is the window: its navigation, menus, settings and first start.
// Each page is a package of its own, and is listed in pages.go.
package ui

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/problem"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/theme"
)

// Run shows the window until it is closed. The language may be empty. It fails
// if there is no display or no OpenGL, and on Windows says so in a message box.
func Run(app fyne.App, data *store.Store, language locale.Language) error {
	collectAfterStart(app)
	report := watchForCrash(data.Dir())
	stopAnimations(app)
	s := newShell(app, data, language)
	err := s.run(report)
	if err != nil {
		alert(s.Error(err))
	}
	return err
}

// run leaves the campaign saved and unlocked, however it ends.
func (s *shell) run(crashReport string) (err error) {
	// Deferred, so that even a panic saves the last keystrokes.
	defer func() { err = cmp.Or(err, s.Close()) }()
	s.crashed = crashReport
	if err := s.start(); err != nil {
		return err
	}
	// Decoding the icon can wait until the first frame is up.
	s.App.SetIcon(theme.AppIcon)
	s.Window.SetIcon(theme.AppIcon)
	s.App.Run()
	return nil
}

// start shows the window at the place where the GM stopped. Another goroutine reads
// the campaign and builds the page while this thread reaches the display and loads OpenGL.
func (s *shell) start() error {
	var loading sync.WaitGroup
	defer loading.Wait()
	// The window's size is sent once there is a window. From then until Wait, the shell is the other goroutine's.
	room := make(chan fyne.Size, 1)
	defer close(room)
	s.starting = true
	loading.Go(func() {
		last := s.load()
		size, ok := <-room
		if !ok {
			s.Campaign = last // For Close to unlock.
			return
		}
		s.enter(last)
		s.view.Resize(size)
	})

	window, err := newWindow(s.App)
	if err != nil {
		return err
	}
	s.attach(window)
	blank := holdPlace(window)
	room <- window.Canvas().Size()
	err = blank.show(func(root *fyne.Container) {
		loading.Wait()
		s.starting, root.Objects = false, []fyne.CanvasObject{s.view}
		s.RefreshMenus()
		s.view.Resize(root.Size())
		s.arrive()
	})
	if err != nil {
		return err
	}
	if s.crashed != "" {
		s.Fail(problem.New("shell.crashed", s.crashed))
		s.crashed = ""
	}
	s.reopenWindows()
	return nil
}

// load reads all that the first frame needs, and returns the last campaign, if any.
// It does one job after another, so that the window's thread keeps a core of two.
func (s *shell) load() *store.Campaign {
	var resuming sync.WaitGroup
	defer resuming.Wait()
	last := s.openLast()
	if last != nil && s.shown == host.FightPage {
		// This mostly waits for the disk. The page asks again, and then shows any error.
		resuming.Go(func() { _, _ = last.InPlay() })
	}
	theme.LoadFonts()
	s.Has("") // This reads the catalogues.
	// The first frame then reuses this garbage's pages, which is quicker than touching new ones.
	runtime.GC()
	return last
}

// collectAfterStart holds the garbage collector back until a second after the first frame,
// and then returns what the start left over. A very long fight reaches the limit instead.
func collectAfterStart(app fyne.App) {
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(256<<20)
	collect := func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
		debug.FreeOSMemory()
		theme.ReleaseFontFiles()
	}
	app.Lifecycle().SetOnStarted(func() { time.AfterFunc(time.Second, collect) })
}

// newShell applies the settings. It has no window until attach.
func newShell(app fyne.App, data *store.Store, language locale.Language) *shell {
	s := &shell{Host: host.New(app, nil, data, language)}
	s.Frame, s.shown = s, pageByID(host.PageID(s.Settings.LastPage)).id
	return s
}

func (s *shell) attach(window fyne.Window) {
	s.Window = window
	s.menuBarIsShared = sharesMenuBar(window)
	window.SetMaster()
	window.SetPadded(false)
	window.Resize(fyne.NewSize(min(cmp.Or(s.Settings.Width, 1200), 8192), min(cmp.Or(s.Settings.Height, 740), 8192)))
	window.SetOnClosed(s.rememberPlace)
	window.SetCloseIntercept(s.askToQuit)
	s.App.Lifecycle().SetOnEnteredForeground(s.comeBack)
	window.Canvas().SetOnTypedKey(s.typedKey)
	window.Canvas().SetOnTypedRune(s.typedRune)
	window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, s.paste)
	window.Canvas().AddShortcut(&fyne.ShortcutSelectAll{}, s.selectAll)
	window.SetOnDropped(s.dropped)
}

// openLast opens the last campaign, if there is one, or else notes the reason.
func (s *shell) openLast() (last *store.Campaign) {
	s.trouble = nil
	if s.Settings.LastCampaign != "" {
		last, s.trouble = s.Store.Open(s.Settings.LastCampaign)
	}
	return last
}

// enter shows a campaign, or with none the first screen.
func (s *shell) enter(c *store.Campaign) {
	if c == nil {
		s.Rebuild()
	} else {
		s.UseCampaign(c)
	}
}

func (s *shell) reopen() { s.enter(s.openLast()) }

// comeBack runs when the GM returns from another program, which may have changed the files.
func (s *shell) comeBack() {
	s.dismissMenu()
	if !s.starting && s.Campaign != nil {
		s.Fail(s.Campaign.Replaced())
	}
}

func (s *shell) askToQuit() { s.Leave(s.Window.Close, nil) }

func (s *shell) rememberPlace() {
	size := s.Window.Canvas().Size()
	s.Settings.Width, s.Settings.Height = size.Width, size.Height
	s.Settings.LastPage = string(s.shown)
}
