package dice

import "slices"

// Threshold is a comparison in a formula, read as one side that must reach the other.
type Threshold struct {
	Own, Other *Expr
	// Under is set if Own must stay below Other, and Strict if it may not equal it.
	Under, Strict bool
}

// Threshold finds the one comparison that sets the name at a slot against something else.
// One against names goes before those against a plain number, such as a natural 1.
func (e *Expr) Threshold(slot int) (Threshold, bool) {
	all := e.root.thresholds(slot)
	if len(all) > 1 {
		all = slices.DeleteFunc(all, func(t Threshold) bool { return !t.Other.root.named })
	}
	if len(all) != 1 {
		return Threshold{}, false
	}
	return all[0], true
}

// thresholds looks only through "and" and "or": elsewhere, as under "not", a comparison may mean its opposite.
func (n *node) thresholds(slot int) []Threshold {
	if n.op == opAnd || n.op == opOr {
		return append(n.args[0].thresholds(slot), n.args[1].thresholds(slot)...)
	}
	if n.op < opLess || n.op > opAtLeast {
		return nil
	}
	t := Threshold{Own: newExpr(n.args[0]), Other: newExpr(n.args[1]), Under: n.op == opLess || n.op == opAtMost, Strict: n.op == opLess || n.op == opMore}
	if t.Other.Uses(slot) {
		t.Own, t.Other, t.Under = t.Other, t.Own, !t.Under
	}
	if !t.Own.Uses(slot) || t.Other.Uses(slot) {
		return nil
	}
	return []Threshold{t}
}
