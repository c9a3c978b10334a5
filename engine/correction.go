package engine

import (
	"reflect"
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

	index, version int
	base           *State
	trials         []Trial
}

// Reworked is what becomes of one entry.
type Reworked struct {
	Old, New Entry
	// Misfit is why the step is no longer possible. Such a step is left out.
	Misfit error
}

// Changed reports whether the step now reads differently.
func (r Reworked) Changed() bool {
	return r.Misfit != nil || !reflect.DeepEqual(r.Old.Events, r.New.Events)
}

// Rework previews the log with another step, and its dice, at an index. It
// fails if that step itself is not possible.
func (f *Fight) Rework(index int, step Step, source dice.Source) (*Correction, error) {
	if err := inRange(index, 1, len(f.log)-1); err != nil {
		return nil, err
	}
	base, err := Snapshot{f.state, f.log}.StateAfter(index)
	if err != nil {
		return nil, err
	}
	c := &Correction{index: index, version: f.version, base: base, After: base}
	for i, old := range f.log[index:] {
		var trial Trial
		if i > 0 {
			step, err = UnmarshalStep(f.rules, old.Step)
			source = &keptDice{old.Rolls()}
		}
		if err == nil {
			trial, err = c.After.Try(step, source)
		}
		if err != nil && i == 0 {
			return nil, err
		}
		if err == nil {
			c.trials, c.After = append(c.trials, trial), trial.After
		}
		c.Steps = append(c.Steps, Reworked{Old: old, New: trial.Entry, Misfit: err})
	}
	return c, nil
}

// Correct commits a correction, as one thing to undo.
func (f *Fight) Correct(c *Correction) error {
	if c.version != f.version {
		return problem.New("stale_step")
	}
	return f.replace(c.index, c.base, c.trials)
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
