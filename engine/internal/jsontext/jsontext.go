// Package jsontext turns a JSON value into the text that a person would have
// typed, so that every reader of numbers and dice takes the same spellings.
package jsontext

import (
	"bytes"
	"strconv"

	"github.com/goccy/go-json"
)

// Of returns a string's content, a number without what a typed one must not
// have (2.5 for 2.500, 10 for 1e1), and any other value as it is written.
func Of(data []byte) string {
	var text string
	if bytes.HasPrefix(data, []byte(`"`)) && json.Unmarshal(data, &text) == nil {
		return text
	}
	if f, err := strconv.ParseFloat(string(data), 64); err == nil {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return string(data)
}
