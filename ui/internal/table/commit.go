package table

import (
	"cmp"
	"context"
	"errors"

	"riposte/engine/fight"
	"riposte/ui/internal/screen/job"
)

// Among fewer combatants, even a step for each is over too soon to show progress.
const crowd = 100

// Do commits steps as one thing to undo. The app makes its own rolls and nobody's, such
// as a condition's at the turn's end. If a player has one to make, a dialog asks for it.
func (t *Table) Do(steps ...fight.Step) bool {
	seed := t.Seed()
	done := t.Play(nil, func(run *fight.Run) (bool, error) {
		if run.Len() == len(steps) {
			return false, nil
		}
		return true, doByApp(run, steps[run.Len()], seed)
	})
	if !errors.Is(t.failure, errRollNeeded) {
		return done
	}
	t.failure = nil
	return t.askChecks(Rest{Rolls: Rolls{Seed: seed}}, func() ([]fight.Step, error) { return steps, nil })
}

func doByApp(run *fight.Run, step fight.Step, seed uint64) error {
	rolls := Rolls{Seed: seed + uint64(run.Len())<<32}
	return run.Do(step, rolls.Source(run.State(), AppOnly))
}

// Commit saves a trial. If that fails, the dialog stays as it was typed.
func (t *Table) Commit(trial fight.Trial) bool {
	return t.Play(&trial, func(*fight.Run) (bool, error) { return false, nil })
}

// Play commits, as one thing to undo: a first trial, if there is one; the
// steps that next adds, until it reports no more; and whatever standing orders
// then add without the table's dice. In a crowd this goes on behind a page of
// progress, and false is returned meanwhile.
func (t *Table) Play(first *fight.Trial, next func(*fight.Run) (more bool, err error)) bool {
	from, run := t.State(), t.Fight.NewRun()
	if first != nil && !t.Report(run.Add(*first)) {
		return false
	}
	wake := t.Wake
	if len(from.Combatants) < crowd {
		wake = nil
	}
	follow := t.follower(from)
	work := &playing{Table: t}
	work.job = job.Start(wake, func(ctx context.Context, progress func(done, total int)) (*fight.Run, error) {
		for _, add := range []func(*fight.Run) (bool, error){next, follow} {
			for more := true; more; {
				var err error
				more, err = add(run)
				if err := cmp.Or(err, ctx.Err()); err != nil {
					return nil, err
				}
				progress(run.Len(), max(run.Len()+1, len(from.Combatants)))
			}
		}
		return run, nil
	})
	if work.job.Done() {
		return work.finish()
	}
	t.Open(work)
	return false
}

func (t *Table) follower(from *fight.State) func(*fight.Run) (bool, error) {
	roll := t.AppDice()
	return func(run *fight.Run) (bool, error) {
		if run.Len() == 0 || from.Interlude {
			return false, nil
		}
		step := t.System.Follow(from, run.State())
		return step != nil && roll(run, step), nil
	}
}

// AppDice returns a function that adds a step to a run if the rules allow it
// and the app makes all its rolls, and reports whether it did.
func (t *Table) AppDice() func(*fight.Run, fight.Step) bool {
	seed := t.Seed()
	return func(run *fight.Run, step fight.Step) bool { return doByApp(run, step, seed) == nil }
}

// playing is the page of a long run of steps.
type playing struct {
	*Table
	job *job.Job[*fight.Run]
}

func (d *playing) Page() Page {
	progress := d.Tr.T("fight.playing", d.job.Percent())
	return Page{ID: "playing", Title: progress, Accept: Control{Text: d.Tr.T("action.ok"), Refusal: progress}, Back: func() {
		d.job.Cancel()
		d.Close()
	}}
}

func (d *playing) finish() bool {
	if d.overlay == d {
		d.Close()
	}
	run, err := d.job.Result()
	if !d.Report(err) || !d.saved(d.Fight.CommitRun(run)) {
		return false
	}
	d.undone = nil
	d.Close()
	return true
}
