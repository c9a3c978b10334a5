package host

import (
	"context"

	"fyne.io/fyne/v2"
)

// RunOwn is like Run for a dialog, which covers the window's bar and banner and
// so shows its own. Unless ctx is cancelled first, done gets the work's error.
func (h *Host) RunOwn(ctx context.Context, show Progress, work func(context.Context, Progress) error, done func(error)) {
	h.working.Go(func() {
		err := work(ctx, throttled(func(done, total int) {
			if ctx.Err() == nil {
				show(done, total)
			}
		}))
		fyne.Do(func() {
			if ctx.Err() == nil {
				done(err)
			}
		})
	})
}
