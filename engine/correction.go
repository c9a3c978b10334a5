package engine

import (
	"context"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Correction is an earlier step put right, with the later ones worked out
// again from their own dice. It is a preview until Fight.Correct commits it.
type Correction struct {
	// Steps has one item for the corrected entry and one for each after it.
	Steps []Reworked
	// After is the state that the fight would be in.
	After *State

	fight          *Fight
	index, version int
	// record has the log's new tail, and doc is the document with that applied.
	record Record
	doc    document
}

// Reworked is what becomes of one entry.
type Reworked struct {
	Old, New Entry
	// Misfit is why the step is no longer possible. Such a step is left out.
	Misfit error
}

// Changed reports whether the step now reads differently.
func (r Reworked) Changed() bool {
	return r.Misfit != nil || !slices.EqualFunc(r.Old.Events, r.New.Events, Event.Same)
}

// Rework previews the log with another step, and its dice, at an index. It
// fails if that step itself is not possible.
func (f *Fight) Rework(index int, step Step, source dice.Source) (*Correction, error) {
	revision, err := f.Revise(index)
	if err != nil {
		return nil, err
	}
	past, err := revision.Rewind(context.Background(), func(int, int) {})
	if err != nil {
		return nil, err
	}
	trial, err := past.State.Try(step, source)
	if err != nil {
		return nil, err
	}
	return past.Rework(context.Background(), trial, func(int, int) {})
}

// Revision is the start of a correction that is made in stages: Revise, Rewind,
// Rework and Correct. The middle two can take long, and any goroutine may run
// them while the fight goes on.
type Revision struct {
	fight          *Fight
	rules          Ruleset
	log            []Entry
	index, version int
	// doc is the state before the step, or nil if it is yet to be built.
	doc document
}

// quickRewind is the most entries that are taken back from the present state.
// A state that lies further back is built from the start.
const quickRewind = 1000

// Revise begins the correction of the entry at an index. It is quick however long the fight.
func (f *Fight) Revise(index int) (Revision, error) {
	if err := inRange(index, 1, len(f.log)-1); err != nil {
		return Revision{}, err
	}
	r := Revision{fight: f, rules: f.rules, log: f.Share().Log, index: index, version: f.version}
	if len(f.log)-index <= quickRewind {
		r.doc = f.doc.clone()
		r.doc.revert(f.log[index:])
	}
	return r, nil
}

// Past is a fight as it was before the step that is being corrected.
type Past struct {
	State    *State
	revision Revision
}

// Rewind rebuilds the state before the step.
func (r Revision) Rewind(ctx context.Context, progress func(done, total int)) (*Past, error) {
	if r.doc == nil {
		r.doc = document{}
		for i := range r.index {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress(i, r.index)
			r.doc.advance(&r.log[i])
		}
	}
	state, err := r.doc.state(r.rules)
	if err != nil {
		return nil, err
	}
	return &Past{State: state, revision: r}, nil
}

// Rework works the later steps out again after another first one, which must
// have been tried on p.State. It keeps what each step changes, not its state.
func (p *Past) Rework(ctx context.Context, first Trial, progress func(done, total int)) (*Correction, error) {
	if first.before != p.State || first.After == nil {
		return nil, problem.New("stale_step")
	}
	r := p.revision
	olds := r.log[r.index:]
	c := &Correction{After: p.State, fight: r.fight, index: r.index, version: r.version, doc: r.doc.clone()}
	c.record = Record{Op: opDo, Drop: len(olds)}
	for i, old := range olds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		progress(i, len(olds))
		trial, misfit := first, error(nil)
		if i > 0 {
			trial, misfit = retry(c.After, old)
		}
		c.Steps = append(c.Steps, Reworked{Old: old, New: trial.Entry, Misfit: misfit})
		if misfit != nil {
			continue
		}
		entry, err := trial.stored()
		if err != nil {
			return nil, err
		}
		c.record.Entries = append(c.record.Entries, entry)
		c.After = trial.After
	}
	c.doc.apply(c.record.Entries)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var err error
	c.record.encoded, err = c.record.MarshalJSON()
	return c, err
}

// retry tries an entry's step on another state, with the dice that it had.
func retry(s *State, old Entry) (Trial, error) {
	step, err := UnmarshalStep(s.Ruleset, old.Replayable())
	if err != nil {
		return Trial{}, err
	}
	return s.Try(step, &keptDice{old.Rolls()})
}

// Correct commits a correction, as one thing to undo.
func (f *Fight) Correct(c *Correction) error {
	if c.fight != f || c.version != f.version {
		return problem.New("stale_step")
	}
	if err := f.save(c.record); err != nil {
		return err
	}
	// This is what replaying the record would do, but the document is ready.
	f.undo = append(f.undo, f.swapLog(tail{c.index, c.record.Entries}))
	f.redo = nil
	f.doc, f.state = c.doc, c.After
	return nil
}

// keptDice gives each roll to whoever made it, for the same purpose, so a roll
// that is no longer needed does not shift the others.
type keptDice struct{ rolls []dice.Roll }

func (k *keptDice) Roll(req dice.Request) (dice.Roll, error) {
	i := slices.IndexFunc(k.rolls, func(r dice.Roll) bool { return r.Ask == req.Ask })
	if i < 0 {
		return dice.Roll{}, problem.New("roll_not_made", req.Why)
	}
	roll := k.rolls[i]
	k.rolls = slices.Delete(k.rolls, i, i+1)
	return roll.Refit(req)
}
