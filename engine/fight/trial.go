package fight

import (
	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Trial is a step worked out on a copy of a state. Nothing has happened until
// a Fight commits it.
type Trial struct {
	Entry Entry
	// After is the state that the step leads to; nil if a roll was missing.
	After  *State
	before *State
}

// MissingRoll is the error of a step whose source could not answer a roll.
// Any other error from Try is a refusal by the rules.
type MissingRoll struct {
	Cause error
}

func (m *MissingRoll) Error() string { return m.Cause.Error() }
func (m *MissingRoll) Unwrap() error { return m.Cause }

// Try works out a step without changing s. If a roll is missing, the trial
// holds the events and details that came before it.
func (s *State) Try(step Step, source dice.Source) (Trial, error) {
	return s.tryOn(s.Clone(), step, source)
}

// tryOn is Try with a copy of s to play on.
func (s *State) tryOn(scratch *State, step Step, source dice.Source) (Trial, error) {
	now, _ := s.Board.Clock()
	trial := Trial{Entry: Entry{Turn: s.Turn, Time: now}, before: s}
	p := &Play{State: scratch, entry: &trial.Entry}
	var missing error
	p.Dice = &dice.Recorder{
		Source: sourceFunc(func(req dice.Request) (dice.Roll, error) {
			req.Purpose, p.purpose.Again = p.purpose, p.purpose.Check != ""
			return source.Roll(req)
		}),
		Rolled: func(r dice.Roll) { p.entry.Details = append(p.entry.Details, Detail{Roll: &r, Blow: p.blow}) },
		Failed: func(_ dice.Request, err error) { missing, p.entry = &MissingRoll{err}, nil },
	}
	// What follows a missing roll is played on placeholders, so its refusal means nothing.
	err := p.Do(step)
	if missing != nil {
		return trial, missing
	}
	if err != nil {
		return Trial{}, err
	}
	trial.After = p.State
	if step.Do() == (Rule{}).Do() {
		step = Rule{p.Rulings} // These state every switch.
	}
	trial.Entry.Step, err = MarshalStep(step)
	return trial, err
}

// Allows returns the reason why the rules refuse a step, or nil.
func (s *State) Allows(step Step) error {
	return step.Apply(&Play{State: s.Clone(), Dice: dice.NewRandom(0, 0)})
}

// NoDice is the Source for a step that rolls nothing, or to learn what a step
// would roll first.
var NoDice dice.Source = noDice{}

type noDice struct{}

func (noDice) Roll(dice.Request) (dice.Roll, error) { return dice.Roll{}, problem.New("roll_needed") }
