package dice

import (
	"slices"
	"strconv"
	"strings"
)

type op uint8

const (
	opNumber op = iota
	opName
	opDiceName
	opDice
	opNegate
	opMultiply
	opDivide
	opDivideUp
	opDivideNearest
	opAdd
	opSubtract
	opEqual
	opUnequal
	opLess
	opAtMost
	opMore
	opAtLeast
	opNot
	opAnd
	opOr
	opMin
	opMax
	opAbs
	opIf
	// These are in functions.go.
	opOnlyDice
	opHighest
	opLookUp
	opChain
	opIt
)

func (o op) compares() bool { return o >= opEqual && o <= opAtLeast }
func (o op) divides() bool  { return o >= opDivide && o <= opDivideNearest }

// node is one part of the tree of a formula.
type node struct {
	op op
	// value is a number, or the slot of a name.
	value int
	args  []*node
	pool  pool
	// call is the name or the function as written. A division has one inside ceil, round or floor.
	call string
	// rounded marks a division that says how it rounds.
	rounded bool
	// rolls and named say whether dice, and names, stand here or below.
	rolls, named bool
	// table is the one that is read, and staged is set if one is read by dice here or below.
	table  *Table
	staged bool
	short  *shortcut
}

// The arguments of dice. The amount is how many are kept or dropped, or what they are compared with.
const (
	argCount = iota
	argSides
	argAmount
)

// pool is how a group of dice is rolled and read.
type pool struct {
	fudge, d66, explodes bool
	// pick is "kh", "kl", "dh", "dl", "cs", or empty for the sum of all.
	pick string
	test op
}

const countPasses = "cs"

// kept returns how many of count dice are kept, and from which end.
func (p pool) kept(count, amount int) (kept int, highest bool) {
	amount = min(max(amount, 0), count)
	if p.pick[0] == 'd' {
		return count - amount, p.pick == "dl"
	}
	return amount, p.pick == "kh"
}

func (p pool) keeps() bool { return p.pick != "" && p.pick != countPasses }

func numberNode(value int) *node { return &node{op: opNumber, value: value} }

func newNode(o op, args ...*node) *node {
	n := &node{op: o, args: args}
	for _, arg := range args {
		n.rolls = n.rolls || arg.rolls
		n.named = n.named || arg.named
		n.staged = n.staged || arg.staged
	}
	return n
}

func (n *node) has(found func(*node) bool) bool {
	return found(n) || slices.ContainsFunc(n.args, func(arg *node) bool { return arg.has(found) })
}

func (n *node) sumsDice() bool { return n.op == opDice && n.pool.pick != countPasses }

// constant returns the value of a part that has neither dice nor names.
func (n *node) constant() (int, bool) {
	if n.rolls || n.named {
		return 0, false
	}
	var r run
	value, err := r.total(n)
	return value, err == nil
}

// How tightly each part binds.
const (
	levelOr = iota
	levelAnd
	levelNot
	levelComparison
	levelSum
	levelProduct
	levelSign
	levelAtom
)

var spellings = [...]struct {
	sign  string
	level int
}{
	opNumber: {"", levelAtom}, opName: {"", levelAtom}, opDiceName: {"", levelAtom}, opDice: {"", levelAtom},
	opNegate: {"-", levelSign}, opMultiply: {"*", levelProduct},
	opDivide: {"/", levelProduct}, opDivideUp: {"/", levelProduct}, opDivideNearest: {"/", levelProduct},
	opAdd: {"+", levelSum}, opSubtract: {"-", levelSum},
	opEqual: {"=", levelComparison}, opUnequal: {"<>", levelComparison}, opLess: {"<", levelComparison},
	opAtMost: {"<=", levelComparison}, opMore: {">", levelComparison}, opAtLeast: {">=", levelComparison},
	opNot: {"not ", levelNot}, opAnd: {"and", levelAnd}, opOr: {"or", levelOr},
	opMin: {"min", levelAtom}, opMax: {"max", levelAtom}, opAbs: {"abs", levelAtom}, opIf: {"if", levelAtom},
	opOnlyDice: {"only_dice", levelAtom}, opHighest: {"highest", levelAtom}, opLookUp: {"", levelAtom}, opChain: {"chain", levelAtom}, opIt: {"", levelAtom},
}

// String returns the canonical text, with no more brackets than it needs.
func (n *node) String() string {
	sign, level := spellings[n.op].sign, spellings[n.op].level
	switch {
	case n.op == opNumber:
		return strconv.Itoa(n.value)
	case n.op == opName || n.op == opDiceName || n.op == opIt:
		return n.call
	case n.op == opDice:
		return n.diceText()
	case n.op == opNegate || n.op == opNot:
		return sign + n.args[0].within(level)
	case n.op.divides():
		return n.divisionText()
	case n.op == opAdd:
		return n.args[0].within(level) + sign + n.args[1].within(level)
	case n.op.compares():
		return n.args[0].within(level+1) + " " + sign + " " + n.args[1].within(level+1)
	case n.op == opAnd || n.op == opOr:
		sign = " " + sign + " "
	case level == levelAtom:
		texts := make([]string, len(n.args))
		for i, arg := range n.args {
			texts[i] = arg.String()
		}
		if n.table != nil {
			sign = n.table.Key
		}
		return sign + "(" + strings.Join(texts, ", ") + ")"
	}
	return n.args[0].within(level) + sign + n.args[1].within(level+1)
}

// within brackets a part that binds less tightly than its place needs.
func (n *node) within(level int) string {
	if spellings[n.op].level < level && n.call == "" {
		return "(" + n.String() + ")"
	}
	return n.String()
}

// bare brackets anything but a number of at least least.
func (n *node) bare(least int) string {
	if n.op == opNumber && n.value >= least {
		return n.String()
	}
	return "(" + n.String() + ")"
}

func (n *node) divisionText() string {
	dividend, divisor := n.args[0].within(levelProduct)+"/", n.args[1]
	switch {
	case n.call != "":
		return n.call + "(" + dividend + divisor.within(levelSign) + ")"
	case n.op == opDivideUp:
		return dividend + divisor.bare(0) + "U"
	case n.op == opDivideNearest:
		return dividend + divisor.bare(0) + "R"
	}
	return dividend + divisor.within(levelSign)
}

// diceText brackets a count or sides of 0, so that the text is not taken for a plain sum.
func (n *node) diceText() string {
	if n.pool.d66 {
		return "d66"
	}
	sides := n.args[argSides].bare(1)
	if n.pool.fudge {
		sides = "F"
	}
	text := n.args[argCount].bare(1) + "d" + sides
	if n.pool.explodes {
		text += "!"
	}
	if n.pool.pick != "" {
		text += n.pool.pick + spellings[n.pool.test].sign + n.args[argAmount].bare(0)
	}
	return text
}
