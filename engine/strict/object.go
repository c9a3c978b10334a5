// Package strict reads JSON as people write it: numbers may be in quotes, and an error names its key.
package strict

import (
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/internal/jsontext"
	"riposte/engine/problem"
)

// Object is a JSON object whose values are yet to be read.
type Object map[string]json.RawMessage

// ReadObject fails on any other JSON.
func ReadObject(data []byte) (Object, error) {
	var o Object
	if err := json.Unmarshal(data, &o); err != nil || o == nil {
		return nil, problem.New("not_object")
	}
	return o, nil
}

// Keys lists its keys, sorted.
func (o Object) Keys() []string { return slices.Sorted(maps.Keys(o)) }

// TextOf returns a JSON string, number, flag or null as a form's text.
func TextOf(data json.RawMessage) (text string, ok bool) {
	switch {
	case len(data) == 0 || string(data) == "null":
		return "", true
	case data[0] == '{' || data[0] == '[':
		return "", false
	}
	return jsontext.Of(data), true
}

// Join merges two compact JSON objects; the first is not empty.
func Join(a, b []byte) []byte {
	if len(b) <= len("{}") || b[0] != '{' {
		return a
	}
	return append(append(a[:len(a)-1:len(a)-1], ','), b[1:]...)
}

// Text is a sheet's value as text. JSON may give it as a number or a flag.
type Text string

// UnmarshalJSON reads any plain value.
func (c *Text) UnmarshalJSON(data []byte) error {
	text, ok := TextOf(data)
	if !ok {
		return problem.New("not_plain_value")
	}
	*c = Text(text)
	return nil
}
