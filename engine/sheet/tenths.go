package sheet

import (
	"strconv"

	"riposte/engine/internal/jsontext"
	"riposte/engine/typed"
)

// Tenths is a number with one decimal, kept exactly as ten times its value.
type Tenths int

// ParseTenths reads a number as people type it: "2.5", "2,5", "２．５".
func ParseTenths(s string) (Tenths, error) {
	n, err := typed.Tenths(s)
	return Tenths(n), err
}

func (t Tenths) String() string { return strconv.FormatFloat(float64(t)/10, 'f', -1, 64) }

// MarshalJSON writes the plain number.
func (t Tenths) MarshalJSON() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalJSON reads a number, or one in quotes.
func (t *Tenths) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		*t, err = ParseTenths(jsontext.Of(data))
	}
	return err
}
