package fight

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Correction is an earlier step put right, with the later ones worked out
// again from their own dice. It is a preview until Fight.Correct commits it.
type Correction struct {
	// Steps is the log's new tail, from the corrected entry on.
	Steps []Reworked
	// Misfits are what has become impossible, and is left out.
	Misfits []Misfit
	// LostAims are for the GM to answer, in another Rework's Amends.
	LostAims []LostAim
	// After is the state that the fight would be in.
	After *State

	fight          *Fight
	index, version int
	// record has the log's new tail, and doc is the document with that applied.
	record Record
	doc    document
}

// Reworked is one entry of the new tail.
type Reworked struct {
	// Index is that of Old in the log, or 0 for a step that had to be added.
	Index    int
	Old, New Entry
	// Idle is who does nothing in an added step, or Nobody.
	Idle int
}

// Changed reports whether the step now reads differently.
func (r Reworked) Changed() bool { return !slices.EqualFunc(r.Old.Events, r.New.Events, Event.Same) }

// Misfit is a step, or one step of a volley, that is no longer possible.
type Misfit struct {
	Index int
	Old   Entry
	Why   error
}

// Aiming is one combatant's steps against another, by name.
type Aiming struct{ Actor, Target string }

// LostAim is an Aiming whose target stood when it was played, and no longer does.
type LostAim struct {
	Aiming
	// Possible is set if the rules allow it all the same, so that it stays unless it is turned.
	Possible bool
}

// Amends is what the GM adds so that the later steps can stay.
type Amends struct {
	// Aims turns lost aims on other targets; "" is on nobody.
	Aims map[Aiming]string
	// Dice makes the rolls that were never made, such as a survivor's initiative.
	Dice dice.Source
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
	if err := valid.InRange(index, 1, len(f.log)-1); err != nil {
		return Revision{}, err
	}
	if f.log[index].TakesUp() {
		return Revision{}, problem.New("life.taken_up")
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
func (p *Past) Rework(ctx context.Context, first Trial, amends Amends, progress func(done, total int)) (*Correction, error) {
	if first.before != p.State || first.After == nil || first.Entry.TakesUp() {
		return nil, problem.New("stale_step")
	}
	rev := p.revision
	// Reading the old steps is the quicker part.
	played, err := rev.read(ctx, func(done, total int) { progress(done, 4*total) })
	if err != nil {
		return nil, err
	}
	c := &Correction{fight: rev.fight, index: rev.index, version: rev.version, doc: rev.doc.clone()}
	r := newReplay(c, played, rev.log, amends)
	r.keep(rev.index, first)
	if err := r.run(ctx, func(done, total int) { progress(total+3*done, 4*total) }); err != nil {
		return nil, err
	}
	if rev.index+len(c.Steps) > MaxSteps+1 {
		return nil, problem.New("too_many_steps", MaxSteps)
	}
	c.record = Record{Op: opDo, Drop: len(rev.log) - rev.index}
	for _, step := range c.Steps {
		c.record.Entries = append(c.record.Entries, step.New)
	}
	c.doc.apply(c.record.Entries)
	c.record.encoded, err = c.record.MarshalJSON()
	return c, cmp.Or(err, ctx.Err())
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
	f.doc = c.doc
	f.adopt(c.After)
	return nil
}
