package host

import (
	"context"
	"errors"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/widgets"
)

// Progress reports that done of total things are done. Any goroutine may call it, however often.
type Progress func(done, total int)

// Run does long work off the UI goroutine, behind a bar with a Cancel button;
// play can go on meanwhile. Then, on the UI goroutine, it shows the error, or
// calls done, which may be nil. If the work returns context.Canceled it does neither.
//
// The work must not use the Host, nor the campaign's methods that are for one goroutine.
func (h *Host) Run(title string, work func(context.Context, Progress) error, done func()) (cancel func()) {
	ctx, cancel := context.WithCancel(h.life)
	n, bar := h.notices, widgets.NewProgressBar()
	card := floatingCard(container.NewBorder(nil, nil, nil, container.NewCenter(widgets.NewButton(h.T("action.cancel"), nil, cancel)),
		widgets.Pad(0, 4, widgets.Column(4, widgets.NewText(title).Truncated(), bar))))
	n.work.Add(card)
	n.layOut()
	h.working.Go(func() {
		defer cancel()
		err := work(ctx, h.throttled(bar.Set))
		h.do(func() {
			n.work.Remove(card)
			n.layOut()
			if err == nil && done != nil {
				done()
			} else if !errors.Is(err, context.Canceled) {
				h.Fail(err)
			}
		})
	})
	return cancel
}

// RunOwn is like Run for a dialog, which covers the window's bar and banner and
// so shows its own. Unless ctx is cancelled first, done gets the work's error.
func (h *Host) RunOwn(ctx context.Context, show Progress, work func(context.Context, Progress) error, done func(error)) {
	h.working.Go(func() {
		own, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(h.life, cancel)()
		err := work(own, h.throttled(func(done, total int) {
			if ctx.Err() == nil {
				show(done, total)
			}
		}))
		h.do(func() {
			if ctx.Err() == nil {
				done(err)
			}
		})
	})
}

// do runs f on the UI goroutine, unless the window has closed.
func (h *Host) do(f func()) {
	fyne.Do(func() {
		if h.life.Err() == nil {
			f()
		}
	})
}

// after is like do, once some time has passed.
func (h *Host) after(wait time.Duration, f func()) *time.Timer {
	return time.AfterFunc(wait+h.Lag, func() { h.do(f) })
}

// Wait blocks until all work has returned.
func (h *Host) Wait() { h.working.Wait() }

// throttled passes on at most twenty reports a second.
func (h *Host) throttled(show Progress) Progress {
	var lock sync.Mutex
	var last time.Time
	return func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if time.Since(last) >= 50*time.Millisecond {
			last = time.Now()
			h.do(func() { show(done, total) })
		}
	}
}

// stop is for a timer that may never have been set.
func stop(timer *time.Timer) {
	if timer != nil {
		timer.Stop()
	}
}

// usualLull lets a run of clicks end before any work is spent on it.
const usualLull = 250 * time.Millisecond

// RunUnasked is RunOwn for work that nobody waits for. It starts after Lull,
// unless ctx is cancelled by then, and shows no progress.
func (h *Host) RunUnasked(ctx context.Context, work func(context.Context) error, done func(error)) {
	start := func() {
		if ctx.Err() == nil {
			h.RunOwn(ctx, func(int, int) {}, func(ctx context.Context, _ Progress) error { return work(ctx) }, done)
		}
	}
	if h.Lull == 0 {
		start()
		return
	}
	timer := time.AfterFunc(h.Lull, func() { h.do(start) })
	context.AfterFunc(ctx, func() { timer.Stop() })
}
