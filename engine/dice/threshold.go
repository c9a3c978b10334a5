package dice

// Threshold is a comparison in a formula, read as one side that must reach the other.
type Threshold struct {
	Own, Other *Expr
	// Under is set if Own must stay below Other, and Strict if it may not equal it.
	Under, Strict bool
}

// Threshold finds the comparison that sets the name at a slot against something else.
// One against names goes before one against a plain number, such as a natural 1.
func (e *Expr) Threshold(slot int) (found Threshold, ok bool) {
	e.root.has(func(n *node) bool {
		if n.op < opLess || n.op > opAtLeast {
			return false
		}
		t := Threshold{newExpr(n.args[0]), newExpr(n.args[1]), n.op == opLess || n.op == opAtMost, n.op == opLess || n.op == opMore}
		if t.Other.Uses(slot) {
			t.Own, t.Other, t.Under = t.Other, t.Own, !t.Under
		}
		if !t.Own.Uses(slot) || t.Other.Uses(slot) {
			return false
		}
		found, ok = t, true
		return t.Other.root.named
	})
	return found, ok
}
