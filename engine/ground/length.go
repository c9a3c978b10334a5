package ground

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"riposte/engine/internal/jsontext"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Length is kept exactly, in centimetres, and written in metres.
type Length int

// Metre is the unit.
const Metre Length = 100

// MaxMetres is the limit of any length.
const MaxMetres = 100_000

var inFeet = regexp.MustCompile(`^([-+\d., ]+)(?:ft\.?|feet)$`)

// ParseLength reads metres as people type them: "2.5", "1,25", "３０ｍ". Five feet are 1.5 m.
func ParseLength(text string) (Length, error) {
	number := typed.Narrow(text)
	if feet := inFeet.FindStringSubmatch(number); feet != nil {
		l, err := ParseLength(feet[1])
		return l * 3 / 10, err
	}
	number = strings.TrimSpace(strings.TrimSuffix(number, "m"))
	tenths, err := typed.Tenths(number)
	if problem.Has(err, "one_decimal") {
		metres, _ := strconv.ParseFloat(strings.NewReplacer(",", ".", " ", "").Replace(number), 64) // It has the form of a number.
		return Length(math.Round(min(max(metres, -2*MaxMetres), 2*MaxMetres) * float64(Metre))), nil
	}
	return Length(tenths) * Metre / 10, err
}

// Within fails on a length below least, or past the limit.
func (l Length) Within(least int) error {
	if l < Length(least)*Metre || l > MaxMetres*Metre {
		return problem.New("out_of_range", l, least, MaxMetres)
	}
	return nil
}

// Metres returns it as a number.
func (l Length) Metres() float64 { return float64(l) / float64(Metre) }

// Floor returns its whole metres, rounded down.
func (l Length) Floor() int { return int(math.Floor(l.Metres())) }

func (l Length) String() string { return strconv.FormatFloat(l.Metres(), 'f', -1, 64) }

// MarshalJSON writes the plain number.
func (l Length) MarshalJSON() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalJSON reads a number, or one in quotes.
func (l *Length) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		*l, err = ParseLength(jsontext.Of(data))
	}
	return err
}

// Same reports whether two values that may be absent are alike.
func Same[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }
