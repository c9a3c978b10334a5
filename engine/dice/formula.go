package dice

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-json"

	"riposte/engine/internal/jsontext"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Limits of a Formula, beyond those of any formula. Odds keep a chance for every amount up to the greatest.
const (
	maxFixed = 99999
	maxTotal = 1_000_000
)

// Formula is a formula with no names. A plain sum, such as 2d6-1, is in Groups
// and Fixed; one with no dice is in Fixed; for any other, both are empty, so ask
// HasDice and Equal. It is never changed once made, so copies may share their parts.
type Formula struct {
	Groups []Group
	Fixed  int
	expr   *Expr
}

// Group is Count dice of one kind, added or subtracted.
type Group struct {
	Count, Sides int
	Minus        bool
}

// Summed works out a sum such as 32-7, and leaves any other text as it is.
func Summed(text string) string {
	f, err := ParseFormula(text)
	if _, notWhole := typed.Whole(text); notWhole == nil || err != nil || f.HasDice() {
		return text
	}
	total, _ := f.Range()
	return strconv.Itoa(total)
}

func (g Group) sign() int {
	if g.Minus {
		return -1
	}
	return 1
}

var sumTerm = regexp.MustCompile(`^([+-]?) *(?:(\d{0,6}) *d *(\d{1,6})|(\d{1,6})) *`)

// ParseFormula reads a formula with no names, such as "6", "１Ｄ６ + 2" or "4d6kh3".
func ParseFormula(s string) (Formula, error) {
	f, plain := parseSum(s)
	if !plain {
		root, err := parse(s, Scope{})
		if err != nil {
			return Formula{}, err
		}
		f, err = formulaOf(root.String())
		if err != nil {
			return Formula{}, placed(err, s, 0, utf8.RuneCountInString(s))
		}
	}
	if f.Fixed > maxFixed || f.Fixed < -maxFixed {
		return Formula{}, problem.New("formula_limits", s, maxDice, maxSides, maxFixed)
	}
	return f, nil
}

// formulaOf reads canonical text. As that is what is stored, a Formula always opens again as it was.
func formulaOf(canonical string) (Formula, error) {
	if sum, plain := parseSum(canonical); plain {
		return sum, nil
	}
	root, err := parse(canonical, Scope{})
	if err != nil {
		return Formula{}, errors.Unwrap(err)
	}
	var r run
	totals := r.bounds(root)
	if r.err != nil {
		return Formula{}, r.err
	}
	if max(totals.most, -totals.least) > maxTotal {
		return Formula{}, problem.New("formula.total_too_large", maxTotal)
	}
	f := Formula{expr: &Expr{root: root, text: canonical}}
	if _, next := f.Dice(nil); next == 0 {
		total, _, _ := f.traced(serving(nil))
		return Formula{Fixed: total}, nil
	}
	return f, nil
}

// parseSum reads a plain sum of dice and numbers, within the limits of dice and length.
func parseSum(s string) (f Formula, plain bool) {
	if utf8.RuneCountInString(s) > maxLength {
		return f, false
	}
	rest, dice := typed.Narrow(s), 0
	if n, err := typed.Whole(s); err == nil {
		return Formula{Fixed: n}, true
	}
	for first := true; first || rest != ""; first = false {
		m := sumTerm.FindStringSubmatch(rest)
		if m == nil || !first && m[1] == "" || m[2] == "" && m[3] == "66" {
			return Formula{}, false
		}
		rest = rest[len(m[0]):]
		if m[4] != "" {
			f.Fixed += number(m[1]+m[4], 0)
			continue
		}
		g := Group{Count: number(m[2], 1), Sides: number(m[3], 0), Minus: m[1] == "-"}
		dice += g.Count
		if g.Count < 1 || g.Sides < 1 || g.Sides > maxSides || dice > maxDice {
			return Formula{}, false
		}
		f.Groups = append(f.Groups, g)
	}
	return f, true
}

// HasDice reports whether the formula rolls any. If not, its value is Fixed.
func (f Formula) HasDice() bool { return f.expr != nil || len(f.Groups) > 0 }

// Equal reports whether two formulas have the same canonical text.
func (f Formula) Equal(o Formula) bool {
	if f.expr != nil || o.expr != nil {
		return f.expr != nil && o.expr != nil && f.expr.text == o.expr.text
	}
	return f.Fixed == o.Fixed && slices.Equal(f.Groups, o.Groups)
}

// IsTest reports whether the formula only succeeds, as 1, or fails, as 0.
func (f Formula) IsTest() bool {
	least, most := f.Range()
	return f.ComparesTotal() && least >= 0 && most <= 1
}

// ComparesTotal is as for an Expr.
func (f Formula) ComparesTotal() bool { return f.expr != nil && f.expr.ComparesTotal() }

// tree returns any formula as a tree.
func (f Formula) tree() *node {
	if f.expr != nil {
		return f.expr.root
	}
	var sum *node
	for _, g := range f.Groups {
		sum = sum.plus(&node{op: opDice, args: []*node{numberNode(g.Count), numberNode(g.Sides)}, rolls: true}, g.sign())
	}
	if sum == nil {
		return numberNode(f.Fixed)
	}
	if f.Fixed != 0 {
		sum = sum.plus(numberNode(max(f.Fixed, -f.Fixed)), f.Fixed)
	}
	return sum
}

// Range returns the least and the greatest total. Where a test or a divisor
// skips values, as in if(2*1d6 = 7, 9, 0), no total is outside it but an end may not be reached.
func (f Formula) Range() (least, most int) {
	if f.expr != nil {
		totals := new(run).bounds(f.expr.root)
		return totals.least, totals.most
	}
	least, most = f.Fixed, f.Fixed
	for _, g := range f.Groups {
		a, b := g.sign()*g.Count, g.sign()*g.Count*g.Sides
		least, most = least+min(a, b), most+max(a, b)
	}
	return least, most
}

func (f Formula) plainDice() (n int) {
	for _, g := range f.Groups {
		n += g.Count
	}
	return n
}

func (f Formula) String() string {
	if f.expr != nil {
		return f.expr.text
	}
	var b strings.Builder
	for _, g := range f.Groups {
		if g.Minus {
			b.WriteByte('-')
		} else if b.Len() > 0 {
			b.WriteByte('+')
		}
		b.WriteString(strconv.Itoa(g.Count) + "d" + strconv.Itoa(g.Sides))
	}
	if f.Fixed > 0 && b.Len() > 0 {
		b.WriteByte('+')
	}
	if f.Fixed != 0 || b.Len() == 0 {
		b.WriteString(strconv.Itoa(f.Fixed))
	}
	return b.String()
}

// MarshalJSON writes a number if there are no dice, else text.
func (f Formula) MarshalJSON() ([]byte, error) {
	if !f.HasDice() {
		return []byte(f.String()), nil
	}
	return json.Marshal(f.String())
}

// UnmarshalJSON reads either form.
func (f *Formula) UnmarshalJSON(data []byte) (err error) {
	*f, err = ParseFormula(jsontext.Of(data))
	return err
}
