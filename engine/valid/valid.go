// Package valid holds the limits that all of the engine shares, and the tests that name what is past them.
package valid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/engine/problem"
)

// Limits of numbers, and of text in characters.
const (
	MaxHP    = 999_999
	MaxScore = 999
	MaxName  = 200
	MaxText  = 100_000
)

// OneOf fails if value is not among the choices.
func OneOf[T ~string](value T, choices []T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return problem.New("not_one_of", value, strings.Join(Strings(choices), ", "))
}

// Strings converts a list of named values.
func Strings[T ~string](values []T) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}

// Scores fails on a score, modifier or bonus past the limit.
func Scores(values ...int) error {
	for _, v := range values {
		if err := InRange(v, -MaxScore, MaxScore); err != nil {
			return err
		}
	}
	return nil
}

// InRange fails on a value outside two limits.
func InRange[T ~int](v, least, most T) error {
	if v < least || v > most {
		return problem.New("out_of_range", v, least, most)
	}
	return nil
}

// Text fails on text that is longer than most characters, or not Unicode.
func Text(text string, most int) error {
	if !utf8.ValidString(text) {
		return problem.New("not_unicode")
	}
	if utf8.RuneCountInString(text) > most {
		return problem.New("text_too_long", most)
	}
	return nil
}

// Filled is Text for what cannot be left blank.
func Filled(text string, most int) error {
	if strings.TrimSpace(text) == "" {
		return problem.New("text_needed")
	}
	return Text(text, most)
}

// Cut returns at most so many characters of a text.
func Cut(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// WithRoomForNumber cuts a name so that it is still within MaxName once it is numbered.
func WithRoomForNumber(name string) string { return Cut(name, MaxName-8) }
