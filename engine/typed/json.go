package typed

import (
	"bytes"
	stdjson "encoding/json"
	"errors"
	"unicode/utf8"

	"riposte/engine/problem"
)

// MaxNesting is the deepest JSON or XML that is read.
const MaxNesting = 64

// CheckJSON fails unless data is exactly one JSON value, no deeper than
// MaxNesting and with no key twice in one object. The error gives the line and
// column. It uses the standard decoder, which is stricter than the fast one.
func CheckJSON(data []byte) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return problem.New("empty_file")
	}
	if offset, err := scan(data); err != nil {
		return atOffset(data, offset, err)
	}
	var syntax *stdjson.SyntaxError
	if err := stdjson.Unmarshal(data, new(stdjson.RawMessage)); errors.As(err, &syntax) {
		if syntax.Error() == "unexpected end of JSON input" {
			return atOffset(data, len(data), problem.New("json_cut_short"))
		}
		at := int(syntax.Offset) - 1
		r, _ := utf8.DecodeRune(data[at:])
		return atOffset(data, at, problem.New("json_unexpected", string(r)))
	}
	return nil
}

// scan looks for nesting and repeated keys, leaving syntax to the decoder.
func scan(data []byte) (offset int, err error) {
	var open []map[string]bool
	var text []byte
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			text = data[start:min(i, len(data))]
		case '{', '[':
			if open = append(open, map[string]bool{}); len(open) > MaxNesting {
				return i, problem.New("too_deep", MaxNesting)
			}
		case '}', ']':
			open = open[:max(len(open)-1, 0)]
		case ',':
			text = nil
		case ':':
			if len(open) == 0 || text == nil {
				continue
			}
			if open[len(open)-1][string(text)] {
				return i, problem.New("key_twice", string(text))
			}
			open[len(open)-1][string(text)], text = true, nil
		}
	}
	return 0, nil
}

func atOffset(data []byte, offset int, cause error) error {
	before := data[:offset]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return problem.At(cause, "at_line", bytes.Count(before, []byte("\n"))+1, column)
}
