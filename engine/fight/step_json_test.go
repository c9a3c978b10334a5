package fight

import (
	"testing"

	"riposte/engine/sheet"
	"riposte/engine/strict"
)

// Many programs write every character outside ASCII as an escape.
func TestEscapedDigitsAreDigitsInEveryKindOfNumber(t *testing.T) {
	var time sheet.Tenths
	if err := time.UnmarshalJSON([]byte(`"\uff12,\uff15"`)); err != nil || time != 25 {
		t.Errorf("a time is read as %v: %v", time, err)
	}
	var roll FreeRoll
	if err := roll.Formula.UnmarshalJSON([]byte(`"\uff12d\uff16"`)); err != nil || roll.Formula.String() != "2d6" {
		t.Errorf("a formula is read as %v: %v", roll.Formula, err)
	}
	var cell strict.Text
	if err := cell.UnmarshalJSON([]byte(`"\uff12"`)); err != nil || cell != "２" {
		t.Errorf("a sheet's value is read as %q: %v", cell, err)
	}
}
