package dice

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/internal/jsontext"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// Limits of a formula.
const (
	maxDice  = 100
	maxSides = 1000
	maxFixed = 99999
)

// Formula is a number, or dice and a number, such as 2d6-1. It is never
// changed once made, so copies may share their groups.
type Formula struct {
	Groups []Group
	Fixed  int
}

// Group is Count dice of one kind, added or subtracted.
type Group struct {
	Count, Sides int
	Minus        bool
}

func (g Group) sign() int {
	if g.Minus {
		return -1
	}
	return 1
}

var (
	formulaTerm = regexp.MustCompile(`^([+-]?) *(?:(\d{0,6}) *d *(\d{1,6})|(\d{1,6})) *`)
)

// ParseFormula reads text such as "6", "d6", "1D6 + 2" or "１ｄ６＋１ｄ４".
func ParseFormula(s string) (Formula, error) {
	var f Formula
	rest, dice := typed.Narrow(s), 0
	if n, err := typed.Whole(s); err == nil {
		rest = strconv.Itoa(n)
	}
	for first := true; first || rest != ""; first = false {
		m := formulaTerm.FindStringSubmatch(rest)
		if m == nil || !first && m[1] == "" {
			return Formula{}, problem.New("bad_formula", s)
		}
		rest = rest[len(m[0]):]
		if m[4] != "" {
			f.Fixed += number(m[1]+m[4], 0)
			continue
		}
		g := Group{Count: number(m[2], 1), Sides: number(m[3], 0), Minus: m[1] == "-"}
		if dice += g.Count; g.Count < 1 || g.Sides < 1 || g.Sides > maxSides || dice > maxDice {
			return Formula{}, problem.New("formula_limits", s, maxDice, maxSides, maxFixed)
		}
		f.Groups = append(f.Groups, g)
	}
	if f.Fixed > maxFixed || f.Fixed < -maxFixed {
		return Formula{}, problem.New("formula_limits", s, maxDice, maxSides, maxFixed)
	}
	return f, nil
}

func number(digits string, absent int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return absent
}

// Range returns the least and the greatest total.
func (f Formula) Range() (least, most int) {
	least, most = f.Fixed, f.Fixed
	for _, g := range f.Groups {
		a, b := g.sign()*g.Count, g.sign()*g.Count*g.Sides
		least, most = least+min(a, b), most+max(a, b)
	}
	return least, most
}

func (f Formula) dice() (n int) {
	for _, g := range f.Groups {
		n += g.Count
	}
	return n
}

func (f Formula) String() string {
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
	if len(f.Groups) == 0 {
		return []byte(f.String()), nil
	}
	return json.Marshal(f.String())
}

// UnmarshalJSON reads either form.
func (f *Formula) UnmarshalJSON(data []byte) (err error) {
	*f, err = ParseFormula(jsontext.Of(data))
	return err
}
