package dice

import (
	"slices"

	"riposte/engine/problem"
)

var errTooLarge = problem.New("formula.too_large", maxValue)

// run is one working-out of a formula. After an error it rolls no more.
type run struct {
	values Values
	faces  Faces
	// trace, if set, gives the faces in place of faces, and keeps them.
	trace *trace
	dice  int
	// it is the latest roll of the chain in progress.
	it  int
	err error
}

func (r *run) total(n *node) (int, error) {
	total := r.eval(n)
	if r.err != nil {
		return 0, r.err
	}
	return total, nil
}

func (r *run) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *run) eval(n *node) int {
	if s := n.short; s != nil {
		if value, ok := s.value(r.values.Numbers); ok {
			return value
		}
	}
	switch n.op {
	case opNumber:
		return n.value
	case opName:
		if n.value >= len(r.values.Numbers) {
			return 0
		}
		return r.limited(int64(r.values.Numbers[n.value]))
	case opDiceName:
		if n.value >= len(r.values.Dice) {
			return 0
		}
		return r.formula(&r.values.Dice[n.value])
	case opAdd:
		return r.limited(int64(r.eval(n.args[0]) + r.eval(n.args[1])))
	case opDice:
		return r.group(n)
	case opNegate, opNot, opAbs:
		return n.op.applyToOne(r.eval(n.args[0]))
	case opAnd:
		return truth(r.eval(n.args[0]) != 0 && r.eval(n.args[1]) != 0)
	case opOr:
		return truth(r.eval(n.args[0]) != 0 || r.eval(n.args[1]) != 0)
	case opIf:
		return r.eval(n.args[2-truth(r.eval(n.args[0]) != 0)])
	case opOnlyDice, opHighest, opLookUp, opChain, opIt:
		return r.function(n)
	}
	value := r.eval(n.args[0])
	for _, arg := range n.args[1:] {
		value = r.limited(n.op.apply(value, r.eval(arg)))
	}
	return value
}

func (r *run) limited(value int64) int {
	if value > maxValue || value < -maxValue {
		r.fail(errTooLarge)
	}
	return int(min(max(value, -maxValue), maxValue))
}

func (r *run) diceAt(slot int) Formula {
	if slot >= len(r.values.Dice) {
		return Formula{}
	}
	return r.values.Dice[slot]
}

func (r *run) formula(f *Formula) int {
	if f.expr != nil {
		return r.eval(f.expr.root)
	}
	total := f.Fixed
	for _, g := range f.Groups {
		if r.dice += g.Count; r.dice > maxDice {
			r.fail(pool{}.check(r.dice, maxDice, 0))
		}
		for i := 0; i < g.Count && r.err == nil; i++ {
			total += g.sign() * r.face(g.Sides)
		}
	}
	return total
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (o op) applyToOne(a int) int {
	switch o {
	case opNegate:
		return -a
	case opNot:
		return truth(a == 0)
	}
	return max(a, -a)
}

// apply is wide enough for any two values within maxValue.
func (o op) apply(a, b int) int64 {
	switch o {
	case opAdd:
		return int64(a + b)
	case opSubtract:
		return int64(a - b)
	case opMultiply:
		return int64(a) * int64(b)
	case opDivide, opDivideUp, opDivideNearest:
		return int64(o.divide(a, b))
	case opMin:
		return int64(min(a, b))
	case opMax:
		return int64(max(a, b))
	}
	return int64(truth(o.holds(a, b)))
}

func (o op) holds(a, b int) bool {
	switch o {
	case opEqual:
		return a == b
	case opUnequal:
		return a != b
	case opLess:
		return a < b
	case opAtMost:
		return a <= b
	case opMore:
		return a > b
	case opAnd:
		return a != 0 && b != 0
	case opOr:
		return a != 0 || b != 0
	}
	return a >= b
}

func (o op) divide(a, b int) int {
	if b == 0 {
		return 0
	}
	if b < 0 {
		a, b = -a, -b
	}
	quotient, rest := a/b, a%b
	switch o {
	case opDivideUp:
		return quotient + truth(rest > 0)
	case opDivideNearest:
		return quotient + truth(2*rest >= b) - truth(-2*rest >= b)
	}
	return quotient - truth(rest < 0)
}

// size is a group of dice with its formulas worked out.
type size struct{ count, sides, amount int }

// sizeOf counts a group's dice against the limits. Its count is 0 if it rolls nothing.
func (r *run) sizeOf(n *node) size {
	s := size{count: r.eval(n.args[argCount]), sides: r.eval(n.args[argSides])}
	if len(n.args) > argAmount {
		s.amount = r.eval(n.args[argAmount])
	}
	if n.pool.d66 {
		s.count = 2
	}
	if s.count < 1 || s.sides < 1 {
		return size{}
	}
	r.dice += s.count
	r.fail(n.pool.check(r.dice, maxDice, s.sides))
	if r.err != nil {
		return size{}
	}
	return s
}

func (r *run) group(n *node) int {
	s := r.sizeOf(n)
	switch {
	case s.count == 0:
		return 0
	case n.pool.d66:
		return 10*r.face(s.sides) + r.face(s.sides)
	case n.pool.keeps():
		return r.keep(n.pool, s)
	}
	total := 0
	for range s.count {
		total += r.die(n.pool, s)
	}
	return total
}

// die rolls one die with its extra rolls, and returns their sum or how many pass.
func (r *run) die(p pool, s size) (total int) {
	sides := s.sides
	if p.fudge {
		sides = Fudge
	}
	for extra := 0; ; extra++ {
		face := r.face(sides)
		explodes := p.explodes && face == sides && extra < maxExtra && r.err == nil
		passes := p.pick == countPasses && p.test.holds(face, s.amount)
		if r.trace != nil {
			r.trace.mark(explodes, passes)
		}
		if p.pick == countPasses {
			face = truth(passes)
		}
		total += face
		if !explodes {
			return total
		}
	}
}

func (r *run) keep(p pool, s size) (total int) {
	var room [maxDice]int
	totals := room[:s.count]
	for i := range totals {
		totals[i] = r.die(p, s)
	}
	kept, highest := p.kept(s.count, s.amount)
	if r.trace != nil {
		r.trace.drop(slices.Clone(totals), kept, highest)
	}
	slices.Sort(totals)
	if highest {
		totals = totals[s.count-kept:]
	}
	for _, value := range totals[:kept] {
		total += value
	}
	return total
}

func (r *run) face(sides int) int {
	switch {
	case r.trace != nil:
		return r.trace.face(sides)
	case sides == Fudge:
		return r.faces.Face(fudgeSides) - fudgeShift
	}
	return r.faces.Face(sides)
}
