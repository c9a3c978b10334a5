package hosttest

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/host"
)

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

// EventLoop returns a way to let time pass, running what timers hand to fyne.Do.
func EventLoop(t *testing.T, h *host.Host) (pass func(time.Duration)) {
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
