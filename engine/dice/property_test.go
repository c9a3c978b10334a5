package dice

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func drawFormula(t *rapid.T, depth int) string {
	one := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }
	if depth == 0 || rapid.IntRange(0, 4).Draw(t, "") == 0 {
		return one("0", "3", "dex", "d66", "weapon.dice", "d3!", "2d2!"+one("kh", "kl", "cs=2", "cs<2", ""),
			one("", "2", "3", "4", "(dex-3)", "(b)")+"d"+one("1", "2", "4", "F", "(dex)")+
				one("", "", "kh", "kl2", "dh", "dl2", "kh0", "cs>1", "cs<>(b)", "cs<=0"))
	}
	shape := one("(_)+_", "(_)-(_)", "(_)*(_)", "(_)/(_)", "(_)/(_)U", "round((_)/(_))", "-(_)", "abs((_)-2)", "min(_,_)", "max(_,_,2)", "if(_,_,_)",
		"not (_)", "(_) and (_)", "(_) or (_)", "(_)"+one("=", "<>", "<", "<=", ">", ">=")+"(_)")
	parts := strings.Split(shape, "_")
	for i := range parts[1:] {
		parts[i] += "(" + drawFormula(t, depth-1) + ")"
	}
	return strings.Join(parts, "")
}

// odometer is a source of faces that goes through every sequence that is asked of it.
type odometer struct {
	faces, sides []int
	at           int
	chance       float64
}

func (o *odometer) Face(sides int) int {
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at++
	o.chance /= float64(sides)
	return o.faces[o.at-1]
}

func (o *odometer) advance() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.faces[last] < o.sides[last] {
			o.faces[last]++
			o.faces, o.sides = o.faces[:last+1], o.sides[:last+1]
			return true
		}
	}
	return false
}

// bruteForce returns nil if there are too many sequences.
func bruteForce(e *Expr) map[int]float64 {
	var o odometer
	chances := map[int]float64{}
	for range 30_000 {
		o.at, o.chance = 0, 1
		total, _ := e.Eval(testValues, &o)
		chances[total] += o.chance
		if !o.advance() {
			return chances
		}
	}
	return nil
}

func TestOddsAreThoseOfEverySequenceOfFaces(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		text := drawFormula(t, 2)
		e, err := Parse(text, testScope)
		if err != nil {
			t.Fatal(err)
		}
		want := bruteForce(e)
		if want == nil {
			t.Skip()
		}
		odds, _ := e.Odds(testValues)
		wantOdds(t, text, odds, want)
		// Binding goes through the canonical text, so this tries that too.
		bound, err := e.Bind(testValues)
		if err != nil {
			t.Fatal(text, err)
		}
		odds, _ = bound.Odds()
		wantOdds(t, text+" as "+bound.String(), odds, want)
		if least, most := bound.Range(); least > odds[0].Total || most < odds[len(odds)-1].Total {
			t.Errorf("%s ranges from %d to %d", bound, least, most)
		}
	})
}

func TestPlainSumsKeepTheirGroupsAndSpelling(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		var want Formula
		text := ""
		for range rapid.IntRange(1, 6).Draw(t, "terms") {
			g := Group{Count: rapid.IntRange(1, 16).Draw(t, "count"), Sides: rapid.IntRange(1, 1000).Draw(t, "sides"), Minus: rapid.Bool().Draw(t, "minus")}
			sign := map[bool]string{false: "+", true: "−"}[g.Minus]
			if rapid.Bool().Draw(t, "number") {
				want.Fixed += g.sign() * g.Sides
				text += fmt.Sprint(sign, g.Sides)
				continue
			}
			want.Groups = append(want.Groups, g)
			text += fmt.Sprintf(rapid.SampledFrom([]string{"%s%dd%d", " %s %d D %d", "%s0%dｄ0%d"}).Draw(t, "spelling"), sign, g.Count, g.Sides)
		}
		got, err := ParseFormula(text)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s is read as %#v, %v", text, got, err)
		}
		if e, err := Parse(text, Scope{}); err != nil || e.String() != want.String() {
			t.Fatalf("%s is parsed as %v, %v", text, e, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d6+1", "４Ｄ６!kh3", "if(d66>=dex, ceil(3dF/2), not 5b10<>(b)) or @パワー", "-weapon.dice/-3R*min(d%,2d(1+1)dl)", "1 000",
		"weapon.dice + only_dice(weapon.dice - 2)", "highest(if(2d6 = 7, dex, 1d4!))", "chain(2d6, it >= 10, power(it, b))", "power(d6, 1) * highest(chain(d2, it, it))"} {
		f.Add(seed)
	}
	scope := testScope.With([]*Table{{Key: "power", Rows: []TableRow{{To: 2}, {To: 9, Values: []int{3, 5}}, {To: 12, Values: []int{7, 9}}}}})
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text, scope)
		if err != nil {
			if from, to, ok := Place(err); !ok || from < 0 || from > to || to > len([]rune(text)) {
				t.Fatalf("%q: %v is not within the text", text, err)
			}
			return
		}
		total, _, evalErr := e.Roll(testValues, NewRandom(1, 2))
		if again, err := Parse(e.String(), scope); len(e.String()) <= maxLength/2 && (err != nil || again.String() != e.String()) {
			t.Fatalf("%q is written as %s, and read back as %v, %v", text, e, again, err)
		}
		if got, err := e.Eval(testValues, NewRandom(1, 2)); (err == nil) != (evalErr == nil) || got != total {
			t.Fatalf("%q gives %d (%v) with its faces kept, and %d (%v) without", text, total, evalErr, got, err)
		}
		random := NewRandom(1, 2)
		if got, err := e.Throw(testValues, func(f Formula) int { return random.Total(Ask{}, f) }); err == nil && evalErr == nil && got != total {
			t.Fatalf("%q gives %d by faces and %d by whole rolls", text, total, got)
		}
		formula, err := e.Bind(testValues)
		if err != nil || evalErr != nil || !formula.HasDice() {
			return
		}
		checkBound(t, text, formula, total)
	})
}

// checkBound checks that a formula is read back as it is stored, and rolls the total of the text that it was bound from.
func checkBound(t *testing.T, text string, formula Formula, total int) {
	t.Helper()
	again, err := ParseFormula(formula.String())
	if err != nil || !reflect.DeepEqual(again, formula) {
		t.Fatalf("%q is stored as %s, and read back as %s, %v", text, formula, again, err)
	}
	least, most := formula.Range()
	if got := NewRandom(1, 2).Total(Ask{}, formula); got != total || got < least || got > most {
		t.Fatalf("%q gives %d, but %s gives %d, from %d to %d", text, total, formula, got, least, most)
	}
}

// seeded checks a property on the same draws each time, unless a seed is given.
func seeded(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && seed.Set("1") != nil {
		t.Fatal("the seed cannot be set")
	}
	rapid.Check(t, property)
}
