// Package job runs work that is usually over at once, but can take long, for a
// screen that asks after it whenever it is drawn.
package job

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	// grace is how long a key press waits, so that short work never shows progress.
	grace = 25 * time.Millisecond
	// tick is how often the screen is woken to show progress.
	tick = 200 * time.Millisecond
	// patience is how many ticks may pass with nobody asking, before the work is dropped.
	patience = 15
)

// Work reports its progress, and gives up when its context ends.
type Work[T any] func(ctx context.Context, progress func(done, total int)) (T, error)

// Job is work under way. Its methods are for the goroutine that started it.
type Job[T any] struct {
	work   Work[T]
	wake   func()
	cancel context.CancelFunc
	done   chan struct{}

	percent, unasked atomic.Int32
	dropped          atomic.Bool
	value            T
	err              error
}

// Start runs work, and waits a moment for it. If it takes longer, wake is
// called from another goroutine as it goes on and when it is done. With no
// wake, Start waits to the end.
func Start[T any](wake func(), work Work[T]) *Job[T] {
	j := &Job[T]{work: work, wake: wake}
	j.start()
	return j
}

func (j *Job[T]) start() {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	j.cancel, j.done = cancel, done
	go func() {
		defer close(done)
		j.value, j.err = j.work(ctx, func(done, total int) { j.percent.Store(int32(100 * done / max(1, total))) })
	}()
	if j.wake == nil {
		<-done
		return
	}
	select {
	case <-done:
	case <-time.After(grace):
		go j.watch(ctx, cancel, done)
	}
}

// watch also ends work whose screen has gone without a word.
func (j *Job[T]) watch(ctx context.Context, cancel func(), done <-chan struct{}) {
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(tick):
		}
		if ctx.Err() != nil {
			return
		}
		if running && j.unasked.Add(1) > patience {
			j.dropped.Store(true)
			cancel()
			running = false
		}
		j.wake()
	}
}

// Done reports whether there is a result. It takes up dropped work again.
func (j *Job[T]) Done() bool {
	j.unasked.Store(0)
	select {
	case <-j.done:
	default:
		if j.dropped.Load() {
			time.AfterFunc(tick, j.wake) // It is still winding down.
		}
		return false
	}
	if j.dropped.Swap(false) && j.err != nil {
		j.start()
		return j.Done()
	}
	return true
}

// Percent says how far the work is.
func (j *Job[T]) Percent() int { return int(j.percent.Load()) }

// Result returns what the work gave, once it is Done.
func (j *Job[T]) Result() (T, error) { return j.value, j.err }

// Cancel gives the work up. The job may be nil.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancel()
	}
}
