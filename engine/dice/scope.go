package dice

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"riposte/engine/problem"
)

// Name is a name that a place gives to its formulas, such as "dex" or "target.ac".
type Name struct {
	Name string
	// Dice marks a name whose value is a Formula, rolled anew at each mention.
	Dice bool
	// Refused, if set, is why the name cannot be used here. It keeps its slot.
	Refused error
}

// Scope is what a place allows in its formulas. The zero Scope has dice and no names.
type Scope struct {
	names  []Name
	slots  map[string]int
	tables map[string]*Table
	noDice bool
	// it is set inside a chain.
	it bool
	// mostDice replaces maxDice, for a formula that is only taken apart.
	mostDice int
}

// NewScope gives each name the slot that is its index.
func NewScope(names ...Name) Scope {
	s := Scope{names: slices.Clone(names), slots: make(map[string]int, len(names))}
	for slot, name := range names {
		s.slots[FoldName(name.Name)] = slot
	}
	return s
}

// Numbers is NewScope for names that are all numbers.
func Numbers(names ...string) Scope {
	all := make([]Name, len(names))
	for i, name := range names {
		all[i].Name = name
	}
	return NewScope(all...)
}

// With returns the same scope, with tables to read.
func (s Scope) With(tables []*Table) Scope {
	s.tables = make(map[string]*Table, len(tables))
	for _, t := range tables {
		s.tables[FoldName(t.Key)] = t
	}
	return s
}

// Plus returns the same scope, with numbers at the slots after its own.
func (s Scope) Plus(names []string) Scope {
	if len(names) == 0 {
		return s
	}
	s.names, s.slots = slices.Clip(s.names), maps.Clone(s.slots)
	for _, name := range names {
		s.names, s.slots[FoldName(name)] = append(s.names, Name{Name: name}), len(s.names)
	}
	return s
}

// WithoutDice returns the same scope, but refusing dice and names that are dice.
func (s Scope) WithoutDice() Scope {
	s.noDice = true
	return s
}

// FoldName returns a name as formulas see it: two are the same if these are equal.
func FoldName(name string) string { return strings.TrimSpace(string(newScanner(name).runes)) }

var (
	diceWord = regexp.MustCompile(`^(?:d(?:\d*|f)(?:[kd][hl]\d*|cs)?|b\d+)$`)
	keywords = []string{"not", "and", "or"}
)

// CheckName says why a word cannot be given as a name. A place joins such words
// with a dot by itself, as in "target.ac".
func CheckName(name string) error {
	word := FoldName(name)
	_, isFunction := functions[word]
	switch {
	case word == "" || newScanner(word).word() != word || strings.Contains(word, "."):
		return problem.New("formula.name_shape", name)
	case diceWord.MatchString(word):
		return problem.New("formula.name_is_dice", name)
	case isFunction || slices.Contains(keywords, word):
		return problem.New("formula.name_is_word", name)
	}
	return nil
}

// unknown words the refusal of a name, with the name that was likely meant.
func (s Scope) unknown(word, asTyped string) error {
	const mostListed = 12
	var usable []string
	for _, name := range s.names {
		if name.Refused != nil {
			continue
		}
		if isNear([]rune(word), []rune(FoldName(name.Name))) {
			return problem.New("formula.unknown_near", asTyped, name.Name)
		}
		usable = append(usable, name.Name)
	}
	switch {
	case len(usable) == 0:
		return problem.New("formula.no_names", asTyped)
	case len(usable) > mostListed:
		usable = append(usable[:mostListed], "…")
	}
	return problem.New("formula.unknown_name", asTyped, strings.Join(usable, ", "))
}

// isNear reports whether two words differ by one letter, or by two that are swapped.
func isNear(a, b []rune) bool {
	if min(len(a), len(b)) < 2 {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
