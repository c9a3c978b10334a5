package engine_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"riposte/engine"
)

func TestASharedLogStaysAsItWasWhileTheFightIsRewritten(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		shared, copied := p.Share(), p.Snapshot()
		err := errors.Join(p.Undo(), p.Do(engine.Note{Text: "instead"}, engine.NoDice))
		err = errors.Join(err, p.Correct(must(p.Rework(1, engine.Note{Text: "first"}, engine.NoDice))))
		if err != nil || !reflect.DeepEqual(shared.Log, copied.Log) {
			t.Errorf("the shared log has changed (%v)", err)
		}
	})
}

func TestAStagedCorrectionCanBeCancelledAndGoesStale(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		index, ignore := len(p.Log())/2, func(int, int) {}
		past := must(must(p.Revise(index)).Rewind(t.Context(), ignore))
		same(t, "rewinding", dump(past.State), dump(must(p.Snapshot().StateAfter(index))))
		first := must(past.State.Try(engine.Note{Text: "instead"}, engine.NoDice))

		ctx, cancel := context.WithCancel(t.Context())
		if _, err := past.Rework(ctx, first, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling gave %v", err)
		}
		if err := p.Undo(); err != nil {
			t.Fatal(err)
		}
		if p.Correct(must(past.Rework(t.Context(), first, ignore))) == nil {
			t.Error("a correction of an older log was committed")
		}
	})
}
