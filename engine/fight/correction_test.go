package fight_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/problem"
)

func ignore(int, int) {}

// rework returns nil if the rules refuse the step itself.
func rework(f *fight.Fight, index int, step fight.Step, source dice.Source, aims map[fight.Aiming]string) *fight.Correction {
	past := must(must(f.Revise(index)).Rewind(context.Background(), ignore))
	first, err := past.State.Try(step, source)
	if err != nil {
		return nil
	}
	return must(past.Rework(context.Background(), first, fight.Amends{Aims: aims, Dice: dice.NewRandom(5, 0)}, ignore))
}

func stepOf(f *fight.Fight, e fight.Entry) fight.Step {
	return must(fight.UnmarshalStep(f.State().Ruleset, e.Step))
}

// partsOf returns the steps of a volley, or else the step itself.
func partsOf(f *fight.Fight, e fight.Entry) []fight.Step {
	if volley, ok := stepOf(f, e).(*fight.Volley); ok {
		return must(volley.Read(f.State().Ruleset))
	}
	return []fight.Step{stepOf(f, e)}
}

func TestCorrectingAStepToItselfChangesNothing(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		first, list := p.Log()[1], new(dice.List)
		for _, roll := range first.Rolls() {
			list.Answers = append(list.Answers, roll.Answers()...)
		}
		c := rework(p.Fight, 1, stepOf(p.Fight, first), list, nil)
		if len(c.Steps) != len(p.Log())-1 || len(c.Misfits)+len(c.LostAims) > 0 || slices.ContainsFunc(c.Steps, fight.Reworked.Changed) {
			t.Errorf("%d of %d steps are left, or one reads differently; misfits %v", len(c.Steps), len(p.Log())-1, c.Misfits)
		}
		same(t, "reworking", dump(c.After), dump(p.State()))
	})
}

// A step gets other dice, or gives way to the GM's felling or healing someone.
func TestAfterACorrectionEveryLaterStepThatIsStillPossibleIsStillThere(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		old, end := p.Snapshot(), dump(p.State())
		for round := range 4 {
			index := 1 + round*len(old.Log)/5
			step := stepOf(p.Fight, old.Log[index])
			if len(old.Log[index].Rolls()) == 0 && step.Do() != "join" && step.Do() != "initiative" {
				step = fight.Set{Actor: old.State.Combatants[round].Name, HP: new(round % 2 * 99)}
			}
			c := rework(p.Fight, index, step, dice.NewRandom(uint64(round), 9), nil)
			if c == nil {
				continue
			}
			checkAccounts(t, p.Fight, index, c)
			checkMisfits(t, old, index, c)
			if err := p.Correct(c); err != nil {
				t.Fatal(err)
			}
			same(t, "reopening", dump(must(fight.Reopen(old.State.Ruleset, p.journal.records, nil)).State()), dump(c.After))
			enginetest.Replay(t, p.Fight)
			if err := p.Undo(); err != nil {
				t.Fatal(err)
			}
			same(t, "undoing the correction", dump(p.State()), end)
		}
	})
}

// checkAccounts wants each later step, a volley's too, either kept or named as left out.
func checkAccounts(t *testing.T, f *fight.Fight, index int, c *fight.Correction) {
	t.Helper()
	counts := map[int]int{}
	for _, step := range c.Steps {
		counts[step.Index] += len(partsOf(f, step.New))
	}
	for _, misfit := range c.Misfits {
		counts[misfit.Index]++
	}
	for i := index + 1; i < len(f.Log()); i++ {
		if want := len(partsOf(f, f.Log()[i])); counts[i] != want {
			t.Errorf("%d parts of step %d are accounted for, want %d", counts[i], i, want)
		}
	}
}

// checkMisfits looks for a place in the new log at which the rules would take a step that was left out:
// its own, if any moment will do, or else one in its moment at which its actor is awaited and does nothing.
func checkMisfits(t *testing.T, old fight.Snapshot, index int, c *fight.Correction) {
	t.Helper()
	tail := fight.Snapshot{State: c.After, Log: slices.Clone(old.Log[:index])}
	for _, step := range c.Steps {
		tail.Log = append(tail.Log, step.New)
	}
	for _, misfit := range c.Misfits {
		if misfit.Old.Step == nil {
			continue // A volley's parts go the same way, and have no state of their own to be judged in.
		}
		before := must(old.StateAfter(misfit.Index))
		step := must(fight.UnmarshalStep(before.Ruleset, misfit.Old.Step))
		answer := before.Board.Answers(before, step)
		for n := 1; n <= len(c.Steps); n++ {
			var next fight.Reworked
			if n < len(c.Steps) {
				next = c.Steps[n]
			}
			at := next.New.Turn == misfit.Old.Turn && next.New.Time == misfit.Old.Time
			if answer.Phase == "" && (c.Steps[n-1].Index != misfit.Index-1 || next.Index != misfit.Index+1) || answer.Phase != "" && (next.Index != 0 || !at) {
				continue
			}
			s := must(tail.StateAfter(index + n))
			if possibleOnlySince(c.Steps[:n], misfit) {
				continue
			}
			if (answer.Phase == "" || s.Next().Who == answer.Who) && s.Allows(step) == nil {
				t.Errorf("correcting step %d left out step %d, %s (%v), which is possible after %d new ones", index, misfit.Index, misfit.Old.Step, misfit.Why, n)
			}
		}
		if problem.Has(misfit.Why, "roll_needed") {
			t.Errorf("step %d was left out for want of a roll", misfit.Index)
		}
	}
}

// possibleOnlySince reports whether a step would have had to wait for a revival or a move that came after it.
func possibleOnlySince(steps []fight.Reworked, misfit fight.Misfit) bool {
	movedSince := func(r fight.Reworked) bool {
		return r.Index > misfit.Index && (fight.PutEvent.Among(r.New.Events) || fight.MovedEvent.Among(r.New.Events))
	}
	return problem.Has(misfit.Why, "is_down") && revived(steps, misfit.Index) ||
		problem.Has(misfit.Why, "ground.out_of_reach") && slices.ContainsFunc(steps, movedSince)
}

func TestASharedLogStaysAsItWasWhileTheFightIsRewritten(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		shared, copied := p.Share(), p.Snapshot()
		err := errors.Join(p.Undo(), p.Do(fight.Note{Text: "instead"}, fight.NoDice))
		err = errors.Join(err, p.Correct(rework(p.Fight, 1, fight.Note{Text: "first"}, fight.NoDice, nil)))
		if err != nil || !reflect.DeepEqual(shared.Log, copied.Log) {
			t.Errorf("the shared log has changed (%v)", err)
		}
	})
}

func TestAStagedCorrectionCanBeCancelledAndGoesStale(t *testing.T) {
	eachFight(t, func(t *testing.T, p played) {
		index := len(p.Log()) / 2
		past := must(must(p.Revise(index)).Rewind(t.Context(), ignore))
		same(t, "rewinding", dump(past.State), dump(must(p.Snapshot().StateAfter(index))))
		first := must(past.State.Try(fight.Note{Text: "instead"}, fight.NoDice))

		ctx, cancel := context.WithCancel(t.Context())
		if _, err := past.Rework(ctx, first, fight.Amends{Dice: fight.NoDice}, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling gave %v", err)
		}
		if err := p.Undo(); err != nil {
			t.Fatal(err)
		}
		if p.Correct(must(past.Rework(t.Context(), first, fight.Amends{Dice: fight.NoDice}, ignore))) == nil {
			t.Error("a correction of an older log was committed")
		}
	})
}

// revived reports whether someone is healed by a step that came after an index, too late for that one.
func revived(steps []fight.Reworked, index int) bool {
	return slices.ContainsFunc(steps, func(r fight.Reworked) bool {
		return r.Index > index && slices.ContainsFunc(r.New.HP, func(h fight.HPChange) bool { return h.From <= 0 && h.To > 0 })
	})
}
