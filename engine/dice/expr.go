package dice

import (
	"slices"
	"strconv"

	"riposte/engine/problem"
)

// Limits of a formula.
const (
	maxDice   = 100 // extra rolls aside
	maxSides  = 1000
	maxExtra  = 9    // rolls after the first, for one exploding die
	maxLength = 2000 // characters
	maxDepth  = 64   // brackets
	// maxValue bounds every number in a formula and every step of its sum, either side of 0.
	maxValue = 1_000_000_000
)

// Expr is a parsed formula, which may use names. It never changes, so
// goroutines may share it.
type Expr struct {
	root *node
	text string
	// die is its sides, if it is one plain die.
	die int
}

// Values gives the names of a Scope their values, each at its slot: in Dice for
// a name that is dice, else in Numbers. A slot past the end counts as 0.
type Values struct {
	Numbers []int
	Dice    []Formula
}

// Faces is a source of faces from 1 to sides, such as *Random.
type Faces interface {
	Face(sides int) int
}

// Parse reads a formula that may use the names of scope; the zero Scope has
// none. Place finds where in text its error lies.
func Parse(text string, scope Scope) (*Expr, error) {
	source := text
	// A plain sum may be spelled more freely, as "1 000" or "6,0".
	sum, plain := parseSum(text)
	if plain && (!scope.noDice || !sum.HasDice()) {
		source = sum.String()
	}
	root, err := parse(source, scope)
	if err != nil {
		return nil, err
	}
	root.shorten()
	return newExpr(root), nil
}

func newExpr(root *node) *Expr {
	return &Expr{root: root, text: root.String(), die: root.loneDie()}
}

// Place returns the characters that an error of Parse or ParseFormula is about:
// []rune(text)[from:to] of the text as typed. They are none, at the end of the
// text, if something is missing there.
func Place(err error) (from, to int, ok bool) {
	fault := problem.Find(err, "bad_formula")
	if fault == nil || len(fault.Args) != 3 {
		return 0, 0, false
	}
	return number(fault.Args[1], 1) - 1, number(fault.Args[2], 0), true
}

// String returns the canonical text, which parses to the same formula.
func (e *Expr) String() string { return e.text }

// HasDice reports whether dice, or a name that is dice, are written in the formula.
func (e *Expr) HasDice() bool { return e.root.rolls }

// Uses reports whether the formula mentions the name at a slot.
func (e *Expr) Uses(slot int) bool {
	return e.root.has(func(n *node) bool { return (n.op == opName || n.op == opDiceName) && n.value == slot })
}

// Slots lists, once each, those of the names that the formula mentions.
func (e *Expr) Slots() (slots []int) {
	e.root.has(func(n *node) bool {
		if (n.op == opName || n.op == opDiceName) && !slices.Contains(slots, n.value) {
			slots = append(slots, n.value)
		}
		return false
	})
	return slots
}

// ComparesTotal reports whether dice stand in a comparison of totals, as in
// 2d6>=7, which some tools read as a count. A field then says "formula.compares".
func (e *Expr) ComparesTotal() bool {
	return e.root.has(func(n *node) bool {
		return n.op.compares() && slices.ContainsFunc(n.args, func(side *node) bool { return side.has((*node).sumsDice) })
	})
}

// Eval works the formula out, without allocating. Faces may be nil if it has no
// dice. It fails only past a limit: too many dice or sides, or too large a number.
func (e *Expr) Eval(values Values, faces Faces) (int, error) {
	if e.die > 0 {
		return faces.Face(e.die), nil
	}
	var r run
	r.values.Numbers, r.values.Dice, r.faces = values.Numbers, values.Dice, faces // Far quicker than copying them as one.
	return r.total(e.root)
}

// Bind puts the values in place of the names and works out what needs no dice.
// The result suits Roller.Total, so that it can be typed, logged and given odds;
// if it has no dice, its Fixed is the value. It fails past a Formula's limits.
func (e *Expr) Bind(values Values) (Formula, error) {
	r := run{values: values}
	f := r.formulaAt(e.root)
	return f, r.err
}

func (r *run) formulaAt(n *node) Formula {
	switch root := r.bind(n); {
	case r.err != nil:
		return Formula{}
	case root.op == opNumber:
		return Formula{Fixed: root.value}
	default:
		f, err := ParseFormula(root.String())
		r.fail(err)
		return f
	}
}

func (r *run) bind(n *node) *node {
	switch {
	case !n.rolls:
		return numberNode(r.eval(n))
	case n.op == opDiceName:
		return r.diceAt(n.value).tree()
	case n.op == opIt:
		return n
	case n.op == opOnlyDice:
		return r.bind(r.diceTerms(n.args[0]))
	case n.op == opIf || n.op == opAnd || n.op == opOr:
		return r.bindChoice(n)
	}
	args := make([]*node, len(n.args))
	for i, arg := range n.args {
		args[i] = r.bind(arg)
	}
	if (n.op == opAdd || n.op == opSubtract) && args[1].op == opNumber && args[1].value < 0 {
		return newNode(opAdd+opSubtract-n.op, args[0], numberNode(-args[1].value))
	}
	bound := newNode(n.op, args...)
	bound.pool, bound.call, bound.table = n.pool, n.call, n.table
	bound.rolls = bound.rolls || n.op == opDice
	return bound
}

// bindChoice leaves out a side that cannot be reached, whose dice may be past the limits.
func (r *run) bindChoice(n *node) *node {
	test := r.bind(n.args[0])
	if test.op == opNumber {
		switch holds := test.value != 0; {
		case n.op == opIf:
			return r.bind(n.args[2-truth(holds)])
		case holds == (n.op == opOr):
			return numberNode(truth(holds))
		}
	}
	args := []*node{test}
	for _, arg := range n.args[1:] {
		args = append(args, r.bind(arg))
	}
	return newNode(n.op, args...)
}

func number(digits string, absent int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return absent
}
