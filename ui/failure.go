package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	icons "fyne.io/fyne/v2/theme"

	"riposte/storage/disk"
	"riposte/ui/internal/host"
	"riposte/ui/internal/screen"
	"riposte/ui/internal/widgets"
)

// Guard implements host.Frame. No page may shut the GM out: one that panics
// gives way to a page that says so, and offers a way past the fight.
func (s *shell) Guard(id host.PageID, work func()) {
	// A page's outermost guard alone recovers, so that nothing goes on using it.
	outer := s.guarding
	if outer == id {
		work()
		return
	}
	s.guarding = id
	defer func() {
		s.guarding = outer
		if cause := recover(); cause != nil {
			s.giveWay(id, s.T("shell.failed.report", reportPanic(s.Store.Dir(), cause)))
		}
	}()
	work()
}

// giveWay puts the page that tells of a failure in place of another.
func (s *shell) giveWay(id host.PageID, advice string) {
	s.drop(id)
	page := s.add(id, s.failedPage(id, advice))
	if id != s.front {
		page.view.Hide()
		return
	}
	s.place(id)
	page.view.Resize(s.area.Size())
	if !s.starting && s.Window != nil {
		s.Window.Canvas().Unfocus()
		s.RefreshMenus()
		canvas.Refresh(s.area)
	}
}

// drop throws a page away, so that it is built afresh when it is next shown.
func (s *shell) drop(id host.PageID) {
	if old := s.built[id]; old != nil {
		delete(s.built, id)
		s.area.Objects = slices.DeleteFunc(slices.Clone(s.area.Objects), func(o fyne.CanvasObject) bool { return o == old.view })
		call(old.Close)
	}
}

func (s *shell) failedPage(id host.PageID, advice string) host.Page {
	retry := func() {
		s.drop(id)
		s.Changed()
		s.Show(id)
		s.reopenWindows()
	}
	after := func(remedy func() error) func() {
		return func() {
			screen.ForgetTyping(s.Host)
			if s.Saved(remedy()) {
				s.drop(host.FightPage) // Its dialogs are of the fight as it was.
				retry()
			}
		}
	}
	buttons := []fyne.CanvasObject{widgets.NewButton(s.T("welcome.retry"), nil, retry).Primary()}
	if s.Campaign.Scene() != 0 {
		advice += "\n" + s.T("shell.failed.fight")
		buttons = append(buttons,
			widgets.NewButton(s.T("shell.failed.undo"), icons.ContentUndoIcon(), after(s.undoLastStep)),
			widgets.NewButton(s.T("shell.failed.leave"), icons.MediaPauseIcon(), after(s.Campaign.Pause)))
	}
	return host.Page{
		Content: widgets.NewEmpty(icons.WarningIcon(), s.T("shell.failed", s.T("page."+string(id))), advice, buttons...),
		OnKey: func(key *fyne.KeyEvent) {
			if widgets.IsEnter(key) {
				retry()
			}
		},
	}
}

// undoLastStep also drops the action in progress, which may be what fails.
func (s *shell) undoLastStep() error {
	current, err := s.Campaign.Resume(s.Campaign.Scene())
	if err == nil && current.Draft() != nil {
		err = current.SaveDraft(nil)
	}
	if err == nil && current.CanUndo() {
		err = current.Undo()
	}
	return err
}

// guardedLayout holds one page, which may draw itself as it is laid out.
type guardedLayout struct {
	shell *shell
	id    host.PageID
}

func (g guardedLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	g.shell.Guard(g.id, func() { size = objects[0].MinSize() })
	return size
}

func (g guardedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	g.shell.Guard(g.id, func() { objects[0].Resize(size) })
}

const reportTime = "2006-01-02-150405"

// watchForCrash has the runtime write the trace of a fatal panic, on any
// goroutine, to a file. It returns the path of the last run's report, if any.
//
// A folder that cannot be written is not reported here: the first save says so.
func watchForCrash(dataDir string) (report string) {
	dir := filepath.Join(dataDir, "crashes")
	latest := filepath.Join(dir, "latest.txt")
	if info, err := os.Stat(latest); err == nil && info.Size() > 0 {
		report = filepath.Join(dir, "crash-"+info.ModTime().Format(reportTime)+".txt")
		if os.Rename(latest, report) != nil {
			report = latest
		}
	}
	_ = os.MkdirAll(dir, 0o755)
	if file, err := os.OpenFile(latest, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err == nil {
		defer file.Close() // The runtime keeps its own copy.
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	}
	return report
}

// reportPanic writes the trace of a panic that is being recovered from, and returns its path.
func reportPanic(dataDir string, cause any) string {
	report := filepath.Join(dataDir, "crashes", "page-"+time.Now().Format(reportTime)+".txt")
	_ = disk.Disk{}.Put(report, fmt.Appendf(nil, "panic: %v\n\n%s", cause, debug.Stack())) // The page says what matters.
	return report
}
