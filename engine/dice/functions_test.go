package dice

import (
	"math"
	"testing"
)

func functionScope() (Scope, Values) {
	power := &Table{Key: "power", Rows: []TableRow{{To: 2}, {To: 9, Values: []int{3, 5}}, {To: 12, Values: []int{7, 9}}}}
	sword, _ := ParseFormula("1d8+3")
	scope := NewScope(Name{Name: "sword", Dice: true}, Name{Name: "highest"}).With([]*Table{power})
	return scope, Values{Numbers: []int{0, 4}, Dice: []Formula{sword}}
}

func TestFunctionsGiveTheSameByFacesAndByWholeRolls(t *testing.T) {
	scope, values := functionScope()
	for _, c := range []struct {
		text  string
		faces []int
		want  int
	}{
		{"sword + only_dice(sword)", []int{4, 5}, 12},
		{"only_dice(7 - (1d4 - 2) + highest)", []int{3}, -3},
		{"highest(sword) + highest", nil, 15},
		{"highest(if(2*1d6 = 7, 9, 1))", nil, 1},
		{"power(2) + power(3) + power(99, 7) + power(9, -1)", nil, 15},
		{"power(2d6, 1) + 1d4", []int{6, 4, 2}, 11},
		{"chain(1d6, it = 6, it)", []int{6, 6, 2}, 14},
		{"chain(1d2, 1, 1)", []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 10},
		{"chain(2d6, it >= 10, power(it, 1)) + 1", []int{5, 5, 1, 2}, 15},
		{"0 and power(1d6)", nil, 0},
	} {
		e, err := Parse(c.text, scope)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
			continue
		}
		if again, err := Parse(e.String(), scope); err != nil || again.String() != e.String() {
			t.Errorf("%s is written as %s (%v)", c.text, e, err)
		}
		list := new(List)
		for _, face := range c.faces {
			list.Answers = append(list.Answers, Answer{Face: face})
		}
		roller := &Recorder{Source: list, Rolled: func(Roll) {}, Failed: func(_ Request, err error) { t.Errorf("%s: %v", c.text, err) }}
		got, err := e.Throw(values, func(f Formula) int { return roller.Total(Ask{}, f) })
		if got != c.want || err != nil || list.Done() != nil {
			t.Errorf("%s is thrown as %d (%v, %v), want %d", c.text, got, err, list.Done(), c.want)
		}
		faces := queued(c.faces)
		if got, err := e.Eval(values, &faces); got != c.want || err != nil {
			t.Errorf("%s gives %d (%v), want %d", c.text, got, err, c.want)
		}
	}
}

type queued []int

func (q *queued) Face(int) int {
	face := (*q)[0]
	*q = (*q)[1:]
	return face
}

func TestFunctionsHaveExactOdds(t *testing.T) {
	scope, values := functionScope()
	exploding, _ := ParseFormula("1d6!")
	for text, want := range map[string]float64{
		"chain(1d6, it = 6, it)": exploding.Mean(), "only_dice(sword)": 4.5, "power(2d6)": (29*3 + 6*7) / 36.0, "power(5, 1d2-1)": 4,
	} {
		e, _ := Parse(text, scope)
		if odds, err := e.Odds(values); err != nil || math.Abs(odds.Mean()-want) > 1e-12 {
			t.Errorf("%s has the mean %v (%v), want %v", text, odds.Mean(), err, want)
		}
	}
}

func TestFunctionsRefuseWhatTheyCannotMean(t *testing.T) {
	scope, _ := functionScope()
	for _, text := range []string{"chain(1d6, 1d2 = 1, it)", "chain(it, 1, 1)", "it", "only_dice(1, 2)", "power(1, 2, 3)", "power", "chain(1d6)"} {
		if e, err := Parse(text, scope); err == nil {
			t.Errorf("%s is read as %s", text, e)
		}
	}
	if _, err := Parse("highest(sword)", scope.WithoutDice()); err != nil {
		t.Errorf("highest rolls nothing, yet: %v", err)
	}
}
