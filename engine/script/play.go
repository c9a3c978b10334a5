package script

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
)

// Play runs the script's steps on a fight that was started from its Setup.
// Steps with no dice roll with app. If after is not nil, it is called once each
// step is committed, with its index, and before its expectation is checked.
func (s *Script) Play(f *fight.Fight, app dice.Source, after func(index int) error) error {
	for i := range s.Lines {
		line := &s.Lines[i]
		if err := line.play(f, app); err != nil {
			return s.At(i, err)
		}
		if after != nil {
			if err := after(i); err != nil {
				return err
			}
		}
		if err := line.check(f.State()); err != nil {
			return s.At(i, err)
		}
	}
	return nil
}

// Run starts a fight that is stored nowhere, and plays the script on it.
func (s *Script) Run(app dice.Source) (*fight.Fight, error) {
	f, err := fight.Start(s.Ruleset, s.Setup, nil)
	if err != nil {
		return nil, err
	}
	return f, s.Play(f, app, nil)
}

func (l *Line) play(f *fight.Fight, app dice.Source) error {
	if l.Refused {
		if l.allowed(f) {
			return problem.New("not_refused")
		}
		return nil
	}
	list := new(dice.List)
	if l.Dice != nil {
		list.Answers, app = *l.Dice, list
	}
	if l.Step == nil {
		return l.travel(f, list)
	}
	trial, err := f.State().Try(l.Step, app)
	if err != nil {
		return err
	}
	if err := list.Done(); err != nil {
		return err
	}
	return f.Commit(trial)
}

// travel plays an undo or a redo.
func (l *Line) travel(f *fight.Fight, list *dice.List) error {
	switch err := list.Done(); {
	case l.invalid != nil:
		return l.invalid
	case err != nil:
		return err
	case l.Do == "undo":
		return f.Undo()
	}
	return f.Redo()
}

func (l *Line) allowed(f *fight.Fight) bool {
	switch {
	case l.Step != nil:
		return l.refusal(f.State()) == nil
	case l.Do == "undo":
		return f.CanUndo()
	}
	return l.Do == "redo" && f.CanRedo()
}

// refusal plays the whole step, since its dice and its triggers may be what refuses it.
// If its own dice do not serve, any will.
func (l *Line) refusal(s *fight.State) error {
	list := new(dice.List)
	if l.Dice != nil {
		list.Answers = *l.Dice
	}
	_, err := s.Try(l.Step, list)
	if _, missing := errors.AsType[*fight.MissingRoll](err); missing {
		_, err = s.Try(l.Step, dice.NewRandom(0, 0))
	}
	return err
}

func (l *Line) check(s *fight.State) error {
	if l.expect == nil || string(l.expect) == "null" {
		return nil
	}
	report, err := s.Board.Report(s)
	if err != nil {
		return err
	}
	var want, got any
	if err := json.Unmarshal(l.expect, &want); err != nil {
		return err
	}
	if err := json.Unmarshal(report, &got); err != nil {
		return err
	}
	return match(nil, want, got)
}

// match compares objects by the keys that want has, and all else exactly.
func match(path []string, want, got any) error {
	wants, isObject := want.(map[string]any)
	gots, bothObjects := got.(map[string]any)
	if !isObject || !bothObjects {
		if reflect.DeepEqual(want, got) {
			return nil
		}
		return problem.New("mismatch", strings.Join(path, "."), show(want), show(got))
	}
	for _, key := range slices.Sorted(maps.Keys(wants)) {
		value, ok := gots[key]
		if !ok {
			return problem.New("no_such_state", strings.Join(append(path, key), "."), show(wants[key]))
		}
		if err := match(append(path, key), wants[key], value); err != nil {
			return err
		}
	}
	return nil
}

func show(v any) string {
	text, _ := json.MarshalWithOption(v, json.DisableHTMLEscape()) // It came from JSON, so it goes back.
	return string(text)
}
