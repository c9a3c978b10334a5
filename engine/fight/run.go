package fight

import (
	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Run is steps worked out one after another, to be committed as one thing to
// undo. It keeps what each changes and no state but the last, so a thousand
// declarations among a thousand combatants stay cheap. Any one goroutine may
// fill it while the fight goes on.
type Run struct {
	from, state *State
	// spare is the state before the last, which the next step is played on.
	// Both are the run's own once it has tried two steps.
	spare   *State
	owns    bool
	entries []Entry
}

// NewRun starts a run from the present state.
func (f *Fight) NewRun() *Run { return &Run{from: f.state, state: f.state} }

// State returns the state that the run has reached. It is valid until the next step.
func (r *Run) State() *State { return r.state }

// Len counts the steps so far.
func (r *Run) Len() int { return len(r.entries) }

// Add takes a trial that was made on the run's state.
func (r *Run) Add(t Trial) error {
	if t.before != r.state || t.After == nil {
		return problem.New("stale_step")
	}
	entry, err := t.stored()
	if err == nil {
		r.entries, r.state, r.owns = append(r.entries, entry), t.After, false
	}
	return err
}

// Do plays a step. One that is refused, or lacks a roll, leaves the run as it was.
func (r *Run) Do(step Step, source dice.Source) error {
	if r.spare == nil {
		r.spare = new(State)
	}
	r.spare.CopyFrom(r.state)
	trial, err := r.state.tryOn(r.spare, step, source)
	if err != nil {
		return err
	}
	before, owned := r.state, r.owns
	if err := r.Add(trial); err != nil {
		return err
	}
	r.spare, r.owns = nil, true
	if owned {
		r.spare = before
	}
	return nil
}

// CommitRun saves a run and then makes it so. The run must not be used afterwards.
func (f *Fight) CommitRun(r *Run) error {
	switch {
	case len(r.entries) == 0:
		return nil
	case r.from != f.state:
		return problem.New("stale_step")
	case len(f.log)+len(r.entries) > MaxSteps+1:
		return problem.New("too_many_steps", MaxSteps)
	}
	return f.write(Record{Op: opDo, Entries: f.dated(r.entries)}, r.state)
}

func (f *Fight) dated(entries []Entry) []Entry {
	if f.Clock != nil {
		now := f.Clock()
		for i := range entries {
			entries[i].At = &now
		}
	}
	return entries
}
