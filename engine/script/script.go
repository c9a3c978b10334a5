// Package script reads, plays and writes fight scripts: JSON that plays a
// fight with no window.
package script

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/strict"
	"riposte/engine/systems"
	"riposte/engine/typed"
)

// MaxSize is the largest script that is read, in bytes.
const MaxSize = 256 << 20

// Script is a parsed fight script.
type Script struct {
	Titles
	// Ruleset is bound to the Setup's rulings.
	Ruleset fight.Ruleset
	Setup   fight.Setup
	Lines   []Line
}

// Titles names a fight. Title is the GM's alone.
type Titles struct {
	Title        string `json:"title,omitempty"`
	PlayersTitle string `json:"players_title,omitempty"`
}

// Line is one of a script's steps.
type Line struct {
	Do string
	// Step is nil for undo and redo, and if a value is one that the rules refuse.
	Step fight.Step
	// Dice is nil if the app is to roll.
	Dice    *[]dice.Answer
	Refused bool
	expect  json.RawMessage
	invalid error
}

type file struct {
	Titles
	Ruleset string `json:"ruleset"`
	fight.Setup
	Steps []json.RawMessage `json:"steps,omitempty"`
}

// Parse is ParseIn for no language: a preset is labelled by its keys.
func Parse(data []byte) (*Script, error) {
	return ParseIn(data, func(key string, _ ...any) string { return key[strings.LastIndex(key, ".")+1:] })
}

// ParseIn reads a script in UTF-8, and labels any preset that it names. Every step is read before any is played.
func ParseIn(data []byte, words fight.Words) (*Script, error) {
	if len(data) > MaxSize {
		return nil, problem.New("file_too_large", MaxSize>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := typed.CheckJSON(data); err != nil {
		return nil, err
	}
	var f file
	if err := strict.Unmarshal(bytes.TrimSpace(data), &f); err != nil {
		return nil, err
	}
	rs, err := systems.Find(f.Ruleset)
	if err != nil {
		return nil, err
	}
	if f.Rulings, err = f.WithPreset(rs, words); err != nil {
		return nil, err
	}
	if rs, err = f.Bind(rs); err != nil {
		return nil, err
	}
	s := &Script{Titles: f.Titles, Ruleset: rs, Setup: f.Setup, Lines: make([]Line, len(f.Steps))}
	for i, raw := range f.Steps {
		err := s.Lines[i].parse(rs, raw)
		if rule, is := s.Lines[i].Step.(*fight.Rule); is && err == nil {
			rule.Rulings, err = rule.WithPreset(rs, words)
		}
		if err != nil {
			return nil, s.At(i, err)
		}
	}
	return s, nil
}

// At names the step with this index as the place of an error.
func (s *Script) At(index int, err error) error {
	return problem.At(err, "at_step", index+1, s.Lines[index].Do)
}

func (l *Line) parse(rs fight.Ruleset, raw json.RawMessage) error {
	keys, err := strict.ReadObject(raw)
	if err != nil {
		return err
	}
	if err := cmp.Or(take(keys, "do", &l.Do), take(keys, "dice", &l.Dice), take(keys, "refused", &l.Refused)); err != nil {
		return err
	}
	l.expect = keys["expect"]
	delete(keys, "expect")
	if l.Do == "undo" || l.Do == "redo" {
		for key := range keys {
			return problem.New("unknown_key", key)
		}
		return nil
	}
	return l.parseStep(rs, keys)
}

func (l *Line) parseStep(rs fight.Ruleset, keys map[string]json.RawMessage) (err error) {
	if keys["do"], err = json.Marshal(l.Do); err != nil {
		return err
	}
	raw, err := json.Marshal(keys)
	if err != nil {
		return err
	}
	l.Step, err = fight.UnmarshalStep(rs, raw)
	// A time finer than a tenth is well formed; it is the rules that refuse it.
	if problem.Has(err, "one_decimal") || problem.Has(err, "ambiguous_number") {
		l.Step, l.invalid, err = nil, err, nil
	}
	return err
}

func take[T any](keys map[string]json.RawMessage, key string, v *T) error {
	raw, ok := keys[key]
	if !ok {
		return nil
	}
	delete(keys, key)
	return problem.AtKey(strict.Unmarshal(raw, v), key)
}
