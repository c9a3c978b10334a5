package dice

// shortcut is a part of a formula that is worked out in one go: a sum of names and numbers, or a comparison of two such sums.
type shortcut struct {
	fixed int
	terms []signedName
	// test, for a comparison, is what must hold of that sum and 0.
	test op
}

type signedName struct{ slot, sign int }

// A sum of mostTerms that are each within safeTerm cannot pass maxValue on its way.
const (
	mostTerms = 16
	safeTerm  = maxValue / (4 * mostTerms)
)

// shorten gives a tree its shortcuts.
func (n *node) shorten() {
	var s shortcut
	switch {
	case n.short != nil || len(n.args) == 0:
	case n.op.compares() && s.take(n.args[0], 1) && s.take(n.args[1], -1):
		s.test, n.short = n.op, &s
	case !n.op.compares() && s.take(n, 1):
		n.short = &s
	default:
		for _, arg := range n.args {
			arg.shorten()
		}
	}
}

// take adds the terms of a sum, and reports whether all were names or small numbers.
func (s *shortcut) take(sum *node, sign int) bool {
	count := 0
	return sum.eachTerm(sign, func(term *node, sign int) bool {
		switch count++; {
		case count > mostTerms:
			return false
		case term.op == opName:
			s.terms = append(s.terms, signedName{term.value, sign})
		case term.op == opNumber && safe(term.value):
			s.fixed += sign * term.value
		default:
			return false
		}
		return true
	})
}

func safe(value int) bool { return uint(value+safeTerm) <= 2*safeTerm }

// value reports false if the part must be worked out in full, since a number is large or missing.
func (s *shortcut) value(numbers []int) (int, bool) {
	sum := s.fixed
	for _, t := range s.terms {
		if uint(t.slot) >= uint(len(numbers)) || !safe(numbers[t.slot]) {
			return 0, false
		}
		sum += t.sign * numbers[t.slot]
	}
	if s.test != opNumber {
		return truth(s.test.holds(sum, 0)), true
	}
	return sum, true
}

// loneDie returns the sides of a formula that is one plain die, and otherwise 0.
func (n *node) loneDie() int {
	if n.op != opDice || n.pool != (pool{}) {
		return 0
	}
	count, sides := n.args[argCount], n.args[argSides]
	return sides.value * truth(count.op == opNumber && count.value == 1 && sides.op == opNumber && sides.value <= maxSides)
}
