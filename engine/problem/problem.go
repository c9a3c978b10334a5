// Package problem holds errors as a code and its values, so that they can be
// worded later in the reader's language.
package problem

import (
	"errors"
	"fmt"
	"strings"
)

// Error is one cause, or one place that wraps a cause. Its text is the
// catalogue entry "error." + Code.
type Error struct {
	Code  string
	Args  []string
	Cause error
}

// New returns a cause. The arguments are formatted as by fmt.Sprint.
func New(code string, args ...any) error {
	return build(nil, code, args)
}

// At names the place where cause arose. It returns nil if cause is nil.
func At(cause error, code string, args ...any) error {
	if cause == nil {
		return nil
	}
	return build(cause, code, args)
}

// AtKey names a JSON key as the place of a cause.
func AtKey(cause error, key string) error { return At(cause, "at_key", key) }

// AtItem names a list's item as the place of a cause. Readers count from 1.
func AtItem(cause error, index int) error { return At(cause, "at_item", index+1) }

func build(cause error, code string, args []any) *Error {
	e := &Error{Code: code, Cause: cause}
	for _, a := range args {
		e.Args = append(e.Args, fmt.Sprint(a))
	}
	return e
}

// Has reports whether err, or anything it wraps, has the code.
func Has(err error, code string) bool { return Find(err, code) != nil }

// Find returns the outermost error with the code, or nil.
func Find(err error, code string) *Error {
	for e := (*Error)(nil); errors.As(err, &e); err = e.Cause {
		if e.Code == code {
			return e
		}
	}
	return nil
}

// Error is for developers; users read the catalogue's wording.
func (e *Error) Error() string {
	text := e.Code
	if len(e.Args) > 0 {
		text += "(" + strings.Join(e.Args, ", ") + ")"
	}
	if e.Cause != nil {
		text += ": " + e.Cause.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.Cause }
