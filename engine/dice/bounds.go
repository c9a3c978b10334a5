package dice

import "slices"

// bounds holds every value that a part can take. Each die stands once in a
// tree, so the ends are reached unless a test or a divisor skips values.
type bounds struct{ least, most int }

func boundsOf(values ...int) bounds { return bounds{slices.Min(values), slices.Max(values)} }

func (b bounds) join(o bounds) bounds { return bounds{min(b.least, o.least), max(b.most, o.most)} }

// turns returns the values at which an operation can be least or greatest: the
// ends, and those inside that are next to 0 or are the other side's ends.
func (b bounds) turns(other bounds) []int {
	inner := []int{-1, 0, 1, other.least, other.most}
	inner = slices.DeleteFunc(inner, func(value int) bool { return value <= b.least || value >= b.most })
	return append(inner, b.least, b.most)
}

// mapped bounds the result of an operation on one value.
func (b bounds) mapped(o op) bounds {
	values := b.turns(b)
	for i, value := range values {
		values[i] = o.applyToOne(value)
	}
	return boundsOf(values...)
}

// bounds fails the run if any faces could take a part past a limit.
func (r *run) bounds(n *node) bounds {
	switch {
	case !n.rolls:
		return boundsOf(r.eval(n))
	case n.op == opDice:
		r.dice = 0 // The parser has counted them.
		return n.pool.bounds(r.sizeOf(n))
	case n.op >= opOnlyDice:
		c := counter{run: run{values: r.values, it: r.it}}
		all := c.odds(n)
		r.fail(c.err)
		return all.bounds()
	}
	first := r.bounds(n.args[0])
	switch {
	case n.op == opIf && first == bounds{}:
		return r.bounds(n.args[2])
	case n.op == opIf && (first.least > 0 || first.most < 0):
		return r.bounds(n.args[1])
	case n.op == opIf:
		return r.bounds(n.args[1]).join(r.bounds(n.args[2]))
	case n.op == opNegate || n.op == opNot || n.op == opAbs:
		return first.mapped(n.op)
	}
	for _, arg := range n.args[1:] {
		first = r.combined(first, n.op, r.bounds(arg))
	}
	return first
}

func (r *run) combined(first bounds, o op, second bounds) bounds {
	var values []int
	for _, a := range first.turns(second) {
		for _, b := range second.turns(first) {
			values = append(values, r.limited(o.apply(a, b)))
		}
	}
	return boundsOf(values...)
}

func (p pool) bounds(s size) bounds {
	die := bounds{1, s.sides}
	if p.fudge {
		die = bounds{-1, 1}
	}
	rolls := 1 + maxExtra*truth(p.explodes)
	switch {
	case s.count == 0:
		return bounds{}
	case p.d66:
		return bounds{11, 66}
	case p.pick == countPasses:
		passes := p.passBounds(die, s.amount, rolls)
		return bounds{s.count * passes.least, s.count * passes.most}
	case p.keeps():
		s.count, _ = p.kept(s.count, s.amount)
	}
	return bounds{s.count * die.least, s.count * die.most * rolls}
}

// passBounds bounds how many of one die's rolls pass. All but its last are on the highest face.
func (p pool) passBounds(die bounds, mark, rolls int) bounds {
	before := (rolls - 1) * truth(p.test.holds(die.most, mark))
	var counts []int
	for face := die.least; face <= die.most; face++ {
		last := truth(p.test.holds(face, mark))
		counts = append(counts, before+last)
		if face < die.most {
			counts = append(counts, last)
		}
	}
	return boundsOf(counts...)
}
