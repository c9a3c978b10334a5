package script

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
)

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
