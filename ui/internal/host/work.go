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
	ctx, cancel := context.WithCancel(context.Background())
	n, bar := h.notices, widgets.NewProgressBar()
	stop := widgets.NewButton(h.T("action.cancel"), nil, cancel)
	card := floatingCard(container.NewBorder(nil, nil, nil, container.NewCenter(stop),
		widgets.Pad(0, 4, widgets.Column(4, widgets.NewText(title).Truncated(), bar))))
	n.work.Add(card)
	n.layOut()
	h.working.Go(func() {
		defer cancel()
		err := work(ctx, throttled(bar.Set))
		fyne.Do(func() {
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

// Wait blocks until all work has returned. It is for tests.
func (h *Host) Wait() { h.working.Wait() }

// throttled passes on at most twenty reports a second.
func throttled(show Progress) Progress {
	var lock sync.Mutex
	var last time.Time
	return func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if time.Since(last) >= 50*time.Millisecond {
			last = time.Now()
			fyne.Do(func() { show(done, total) })
		}
	}
}
