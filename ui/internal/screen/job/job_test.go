package job

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// lasting starts work that takes so long, and counts the wakings.
func lasting(length time.Duration) (*Job[int], *atomic.Int32) {
	wakes := new(atomic.Int32)
	return Start(func() { wakes.Add(1) }, func(ctx context.Context, progress func(done, total int)) (int, error) {
		progress(1, 4)
		select {
		case <-time.After(length):
			return 7, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}), wakes
}

func TestShortWorkIsDoneAtOnceAndWakesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, wakes := lasting(grace / 2)
		done := j.Done()
		time.Sleep(time.Second)
		if !done || wakes.Load() != 0 {
			t.Errorf("done: %v, after %d wakings", done, wakes.Load())
		}
	})
}

func TestLongWorkShowsProgressAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, wakes := lasting(time.Minute)
		time.Sleep(tick * 5 / 2)
		if j.Done() || j.Percent() != 25 || wakes.Load() != 2 {
			t.Errorf("%d%% after %d wakings", j.Percent(), wakes.Load())
		}
		j.Cancel()
		time.Sleep(time.Second)
		if !j.Done() || !errors.Is(j.err, context.Canceled) || wakes.Load() != 2 {
			t.Errorf("%v after %d wakings", j.err, wakes.Load())
		}
	})
}

func TestWorkThatNobodyAsksAfterIsDroppedAndTakenUpAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, _ := lasting(time.Minute)
		time.Sleep(2 * patience * tick)
		<-j.done
		if j.err == nil {
			t.Fatal("the work went on")
		}
		for !j.Done() {
			time.Sleep(tick)
		}
		if value, err := j.Result(); value != 7 || err != nil {
			t.Errorf("got %d, %v", value, err)
		}
	})
}
