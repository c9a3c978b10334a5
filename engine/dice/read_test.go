package dice

import (
	"testing"

	"riposte/engine/problem"
)

func TestDiceFieldsReadAsPeopleTypeThem(t *testing.T) {
	twoD6, _ := ParseFormula("２Ｄ６ + 1")
	check, d20 := Request{Kind: KindCheck, Target: 8}, Request{Kind: KindScore, Target: 12, Sides: 20}
	chance, total := Request{Kind: KindChance, Target: 1, Sides: 6}, Request{Kind: KindTotal, Formula: &twoD6, Call: Call{ByFaces: true}}
	for _, c := range []struct {
		req         Request
		text, fault string
		value, last int
		success     bool
	}{
		{req: check, text: "3 2 6", value: 3, last: 6},
		{req: check, text: "3,2,6", value: 3, last: 6},
		{req: check, text: "３２６", value: 3, last: 6},
		{req: check, text: "３、５", value: 2, last: 5, success: true},
		{req: check, text: "4/6", value: 4, last: 6},
		{req: check, text: "４・６！", value: 4, last: 6, success: true},
		{req: check, text: "12 LN 1 just", value: 12, last: 1, success: true},
		{req: check, text: "3 2", fault: "check_unfinished"},
		{req: check, text: "6 6 1", fault: "too_many_dice"},
		{req: check, text: "3 7", fault: "impossible_face"},
		{req: check, text: "4/9", fault: "impossible_face"},
		{req: check, text: "six", fault: "unreadable_check"},
		{req: d20, text: "１２", value: 12, success: true},
		{req: d20, text: "21", fault: "impossible_face"},
		{req: Request{Kind: KindScore, Target: 50, Sides: 100}, text: "00", value: 100},
		{req: chance, text: "+", success: true},
		{req: chance, text: "2", value: 2},
		{req: total, text: "3 4", value: 8},
		{req: total, text: "34", value: 8},
		{req: total, text: "=9", value: 9},
		{req: total, text: "11", fault: "faces_or_total"},
		{req: total, text: "=14", fault: "impossible_total"},
		{req: total, text: "5", fault: "too_few_dice"},
	} {
		roll, err := c.req.Read(c.text)
		switch {
		case c.fault != "" && !problem.Has(err, c.fault):
			t.Errorf("%q: got %v, want %s", c.text, err, c.fault)
		case c.fault == "" && (err != nil || roll.Value != c.value || roll.Last != c.last || roll.Success != c.success || !roll.Typed):
			t.Errorf("%q: got %+v, %v", c.text, roll, err)
		}
	}
}

func TestFormulas(t *testing.T) {
	for text, want := range map[string]string{"6": "6", "6,0": "6", "d6": "1d6", "1D6 + 2": "1d6+2", "2d6−1": "2d6-1", "1d6+1d4": "1d6+1d4", "-1+d4": "1d4-1"} {
		if f, err := ParseFormula(text); err != nil || f.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, f, err, want)
		}
	}
	for _, text := range []string{"", "d6 2", "2d6+", "101d6", "2.5", "1234567"} {
		if f, err := ParseFormula(text); err == nil {
			t.Errorf("%q was read as %v", text, f)
		}
	}
}
