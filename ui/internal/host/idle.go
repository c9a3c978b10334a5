package host

import (
	"context"
	"time"
)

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
