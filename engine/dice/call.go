package dice

import (
	"iter"
	"slices"
)

// Call says how the table calls a roll out. It shapes the question and what is
// typed for it, and is never stored: a Roll and a script hold the formula's own total.
type Call struct {
	// Bonus is the total that is called less the formula's. It holds what the roller
	// knows and the rules add later, and takes out what is another's, such as armour.
	Bonus int
	// ByFaces asks for the faces, where the roller cannot work the total out.
	ByFaces bool
	// Times counts the rolls like it that are wanted from the roller now, if they are several.
	Times int
	Purpose
}

// Purpose says what an effect wants a roll for. It is zero for any other roll.
type Purpose struct {
	// On is the target of the effect's list, counted from 1. It is 0 in a list that is run once for all.
	On int
	// Follows is set for the effects of a blow or a trigger, and Cause may name the latter.
	Follows bool
	Cause   string
	// Check is the key of the check that is rolled, against Needs. Again marks its rolls after the first.
	Check string
	Needs int
	Again bool
}

// TotalCalled is Roller.Total for a roll that is not called as its formula reads.
func TotalCalled(r Roller, ask Ask, f Formula, call Call) int {
	if recorder, asks := r.(*Recorder); asks {
		return recorder.roll(Request{Ask: ask, Kind: KindTotal, Formula: &f, Call: call}).Value
	}
	return r.Total(ask, f)
}

// AsksFaces reports whether a bare number is a face. If not, it is the total.
func (req Request) AsksFaces() bool { return req.Kind == KindCheck || req.ByFaces }

// Called returns what the roller picks up and adds. It holds no value of anyone else's. A check has none.
func (req Request) Called() Formula {
	if req.Formula == nil {
		return Formula{Groups: []Group{{Count: 1, Sides: req.Sides}}}
	}
	f := *req.Formula
	if !req.ByFaces && (f.expr == nil || req.Bonus == 0) {
		f.Fixed += req.Bonus
		return f
	}
	var sum *node
	fixed := req.Bonus
	for term, sign := range f.tree().terms() {
		switch value, constant := term.constant(); {
		case req.ByFaces:
			term.has(func(n *node) bool {
				if n.op == opDice {
					sum = sum.plus(n, 1)
				}
				return false
			})
		case constant:
			fixed += sign * value
		default:
			sum = sum.plus(term, sign)
		}
	}
	if fixed != 0 || sum == nil {
		sum = sum.plus(numberNode(max(fixed, -fixed)), fixed)
	}
	if called, err := ParseFormula(sum.String()); err == nil {
		return called
	}
	return f
}

// Certain answers a chance that no die can change, such as 8 or less on a d5.
func (req Request) Certain() (roll Roll, certain bool) {
	if req.Kind != KindChance {
		return Roll{}, false
	}
	least, most := req.Called().Range()
	return Roll{Request: req, Success: req.Target >= most}, req.Target >= most || req.Target < least
}

// plus adds a term to a sum, which may be nil.
func (n *node) plus(term *node, sign int) *node {
	switch {
	case n == nil && sign < 0:
		return newNode(opNegate, term)
	case n == nil:
		return term
	case sign < 0:
		return newNode(opSubtract, n, term)
	}
	return newNode(opAdd, n, term)
}

// terms gives the parts of the outermost sum, each with 1 or −1.
func (n *node) terms() iter.Seq2[*node, int] {
	return func(yield func(*node, int) bool) { n.eachTerm(1, yield) }
}

func (n *node) eachTerm(sign int, yield func(*node, int) bool) bool {
	switch n.op {
	case opAdd:
		return n.args[0].eachTerm(sign, yield) && n.args[1].eachTerm(sign, yield)
	case opSubtract:
		return n.args[0].eachTerm(sign, yield) && n.args[1].eachTerm(-sign, yield)
	case opNegate:
		return n.args[0].eachTerm(-sign, yield)
	}
	return yield(n, sign)
}

func (n *node) mentions(slots func(int) bool) bool {
	return n.has(func(n *node) bool { return n.op == opName && slots(n.value) })
}

// Added returns the sum of the terms that have no dice, but for those that mention one of the slots.
func (e *Expr) Added(values Values, without func(slot int) bool) (sum int) {
	for term, sign := range e.root.terms() {
		if !term.rolls && !term.mentions(without) {
			r := run{values: values}
			sum += sign * r.eval(term)
		}
	}
	return sum
}

// Adds reports whether the name at a slot is a term of the formula's sum.
func (e *Expr) Adds(slot int) bool {
	for term, sign := range e.root.terms() {
		if term.op == opName && term.value == slot && sign > 0 {
			return true
		}
	}
	return false
}

// Mixes reports whether one of the slots works on what the dice show other than
// as a term of the sum, as armour does in max(1, 2d6 - armour).
func (e *Expr) Mixes(slots func(slot int) bool) bool {
	for term := range e.root.terms() {
		if term.rolls && term.mixes(slots) {
			return true
		}
	}
	return false
}

// Which dice are rolled, and how many, is told with the question.
func (n *node) mixes(slots func(int) bool) bool {
	switch {
	case !n.rolls:
		return n.mentions(slots)
	case n.op == opDice:
		return false
	case n.op == opIf && !n.args[0].rolls:
		return n.args[1].mixes(slots) || n.args[2].mixes(slots)
	}
	return slices.ContainsFunc(n.args, func(arg *node) bool { return arg.mixes(slots) })
}
