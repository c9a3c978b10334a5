package chances

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
)

// grace is how long Ask waits for an answer, so that the usual quick one is
// drawn with the rest of the dialog and nothing flickers.
const grace = 8 * time.Millisecond

// Asker works out odds off the UI thread, for one place that shows them. Its
// methods are for the UI thread, and its zero value is ready.
type Asker struct{ cancel context.CancelFunc }

// Ask cancels the request before, and calls done on the UI thread unless this
// one is cancelled in turn. It reports whether done has already been called.
// The step must not be changed afterwards.
func (a *Asker) Ask(state *fight.State, step fight.Step, known []dice.Roll, done func(odds.Result, error)) bool {
	a.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	a.cancel, known = cancel, slices.Clone(known)
	answer := make(chan func(), 1)
	go func() {
		result, err := odds.Of(ctx, state, step, known)
		answer <- func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		}
	}()
	select {
	case deliver := <-answer:
		deliver()
		return true
	case <-time.After(grace):
		go func() { fyne.Do(<-answer) }()
		return false
	}
}

// Cancel drops the request in progress, if any.
func (a *Asker) Cancel() {
	if a.cancel != nil {
		a.cancel()
	}
}
