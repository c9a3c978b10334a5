package dice

import (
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
