package host_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"

	"riposte/storage"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

// The clock in these tests is synctest's, so they take no real time.

// queueingApp keeps calls for the test's goroutine, as a real driver does for the window's.
type queueingApp struct {
	fyne.App
	calls chan func()
}

func (a queueingApp) Driver() fyne.Driver { return queueingDriver{a.App.Driver(), a.calls} }

type queueingDriver struct {
	fyne.Driver
	calls chan func()
}

func (d queueingDriver) DoFromGoroutine(f func(), _ bool) { d.calls <- f }

// eventLoop returns a way to let time pass, running what timers hand to fyne.Do.
func eventLoop(t *testing.T, h *host.Host) (pass func(time.Duration)) {
	h.Lag = 0
	app := queueingApp{fyne.CurrentApp(), make(chan func(), 100)}
	fyne.SetCurrentApp(app)
	t.Cleanup(func() { fyne.SetCurrentApp(app.App) })
	return func(wait time.Duration) {
		end := time.After(wait + time.Microsecond) // What is due at the end runs too.
		for {
			select {
			case f := <-app.calls:
				f()
			case <-end:
				return
			}
		}
	}
}

func TestSteadyTypingIsOnDiskWithinASecond(t *testing.T) {
	h := newHost(t)
	synctest.Test(t, func(t *testing.T) {
		pass := eventLoop(t, h)
		saved := -1
		for key := range 30 {
			h.SaveSoon("notes", func() { saved = key })
			if h.SaveState() != host.Saving {
				t.Fatalf("key %d is called saved", key)
			}
			pass(110 * time.Millisecond)
			if key-saved > 8 {
				t.Fatalf("at key %d only %d is saved", key, saved)
			}
		}
		h.Flush()
	})
}

func TestFailedEditsAreTriedAgainAndNoOtherWriteCallsThemSaved(t *testing.T) {
	h := newHost(t)
	mend := hosttest.BreakDisk(t, h)
	synctest.Test(t, func(t *testing.T) {
		pass := eventLoop(t, h)
		for i := range 2 {
			h.SaveSoon(strconv.Itoa(i), func() { h.Change(adding(strconv.Itoa(i))) })
		}
		pass(5 * time.Second)
		mend()
		h.Saved(nil) // As a fight's step does.
		if _, failure := h.Showing(); h.SaveState() != host.NotSaved || failure == "" {
			t.Errorf("state %v, showing %q", h.SaveState(), failure)
		}
		pass(time.Second)
		if _, failure := h.Showing(); h.SaveState() != host.AllSaved || failure != "" || names(h) != "01" {
			t.Errorf("state %v, showing %q, saved %q", h.SaveState(), failure, names(h))
		}
	})
}

func TestQuittingDuringAnExportLeavesNoFile(t *testing.T) {
	h, dir, begun := newHost(t), t.TempDir(), make(chan struct{})
	h.Run("", func(ctx context.Context, _ host.Progress) error {
		return storage.WriteFile(filepath.Join(dir, "log.pdf"), func(io.Writer) error {
			close(begun)
			<-ctx.Done()
			return ctx.Err()
		})
	}, nil)
	h.RunOwn(context.Background(), nil, func(ctx context.Context, _ host.Progress) error {
		<-ctx.Done()
		return nil
	}, func(error) { t.Error("work reported to a closed window") })
	<-begun
	if err := h.Close(); err != nil {
		t.Fatal(err)
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Error(left, err)
	}
}
