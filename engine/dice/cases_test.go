package dice

import (
	"math"
	"os"
	"testing"

	"github.com/goccy/go-json"
)

type formulaCase struct {
	Formula string
	Set     map[string]int
	Total   int
	Faces   []int
	Odds    map[int]float64
}

func (c formulaCase) parse(t *testing.T) (*Expr, Values) {
	t.Helper()
	var names []string
	var values Values
	for name, value := range c.Set {
		names = append(names, name)
		values.Numbers = append(values.Numbers, value)
	}
	e, err := Parse(c.Formula, Numbers(names...))
	if err != nil {
		t.Fatal(err)
	}
	return e, values
}

func formulaCases(t *testing.T) []formulaCase {
	t.Helper()
	var file struct{ Cases []formulaCase }
	data, err := os.ReadFile("testdata/dice.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil || len(file.Cases) == 0 {
		t.Fatal("no cases", err)
	}
	return file.Cases
}

func TestCasesGiveTheirTotals(t *testing.T) {
	for _, c := range formulaCases(t) {
		e, values := c.parse(t)
		total, _, err := e.WithFaces(values, c.Faces)
		if err != nil || total != c.Total {
			t.Errorf("%s: got %d, %v; want %d", c.Formula, total, err, c.Total)
		}
		bound, err := e.Bind(values)
		if err != nil {
			t.Fatal(err)
		}
		total, _, err = bound.traced(serving(c.Faces))
		if err != nil || total != c.Total {
			t.Errorf("%s, bound as %s: got %d, %v; want %d", c.Formula, bound, total, err, c.Total)
		}
	}
}

func wantOdds(t interface{ Errorf(string, ...any) }, formula string, got Odds, want map[int]float64) {
	if len(got) != len(want) {
		t.Errorf("%s: %d totals, want %d", formula, len(got), len(want))
	}
	for i, o := range got {
		if math.Abs(o.Chance-want[o.Total]) > 1e-9*o.Chance || i > 0 && got[i-1].Total >= o.Total {
			t.Errorf("%s: %d has the chance %g, want %g", formula, o.Total, o.Chance, want[o.Total])
		}
	}
}

func TestCasesGiveTheirOdds(t *testing.T) {
	for _, c := range formulaCases(t) {
		e, values := c.parse(t)
		odds, err := e.Odds(values)
		if err != nil {
			t.Errorf("%s: %v", c.Formula, err)
		}
		if c.Odds != nil {
			wantOdds(t, c.Formula, odds, c.Odds)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"20d10kh5", "10d6!", "8d10!kh3", "30d20", "100d1000", "100d100kh50", "100d100!"} {
		e, _ := Parse(text, Scope{})
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				if _, err := e.Odds(Values{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
