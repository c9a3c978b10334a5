package dice

import (
	"strings"

	"riposte/engine/problem"
)

// Arithmetic is a mechanic's formula with no dice. Its values come in the order of its names.
type Arithmetic struct{ expr *Expr }

// ParseArithmetic reads a formula that may use these names.
func ParseArithmetic(text string, names []string) (Arithmetic, error) {
	expr, err := parseRequired(text, Numbers(names...).WithoutDice())
	return Arithmetic{expr}, err
}

func parseRequired(text string, scope Scope) (*Expr, error) {
	if strings.TrimSpace(text) == "" {
		return nil, problem.New("required")
	}
	return Parse(text, scope)
}

// Of works the formula out. A fight cannot stop for a step past maxValue, so that is held there.
func (a Arithmetic) Of(values []int) int {
	r := run{values: Values{Numbers: values}}
	return r.eval(a.expr.root)
}

// With returns the formula, and then the same with values for its names: "weapon+mr = 6+4".
func (a Arithmetic) With(values []int) string {
	root := a.expr.root
	if !root.named || root.op == opName {
		return a.expr.text
	}
	return root.within(levelSum) + " = " + root.filled(values).within(levelSum)
}

func (n *node) filled(values []int) *node {
	if n.op == opName {
		return numberNode(values[n.value])
	}
	filled := *n
	filled.args = make([]*node, len(n.args))
	for i, arg := range n.args {
		filled.args[i] = arg.filled(values)
	}
	return &filled
}

// parseGroup reads one group of plain dice, whose count may use these names.
func parseGroup(text string, names []string) (count Arithmetic, sides int, _ error) {
	scope := Numbers(names...)
	scope.mostDice = maxCheckDice
	expr, err := parseRequired(text, scope)
	if err != nil {
		return count, 0, err
	}
	if n := expr.root; n.op == opDice && n.pool == (pool{}) {
		count.expr = newExpr(n.args[argCount])
		sides, _ = n.args[argSides].constant() // They are 0 if they use a name.
	}
	if sides < 1 {
		return count, 0, problem.New("not_one_group", text)
	}
	return count, sides, nil
}

// ParseRoll reads a formula that has dice and no names.
func ParseRoll(text string) (Formula, error) {
	if strings.TrimSpace(text) == "" {
		return Formula{}, problem.New("required")
	}
	f, err := ParseFormula(text)
	if err == nil && !f.HasDice() {
		err = problem.New("rolls_nothing", text)
	}
	return f, err
}

// oneDie returns the sides of a formula that is one plain die, or else 0.
func (f *Formula) oneDie() int {
	if len(f.Groups) != 1 || f.Fixed != 0 || f.Groups[0].Count != 1 || f.Groups[0].Minus {
		return 0
	}
	return f.Groups[0].Sides
}

// Manner is how a check can be put in words.
type Manner string

// The manners, each with what a player is told.
const (
	RollOnce  Manner = "once"  // roll 2d6, against 9
	RollUnder Manner = "under" // roll 2d6 under 9
	RollAdd   Manner = "add"   // roll 2d6 and add 9
	RollUntil Manner = "until" // roll d6 until a formula holds
	RollReach Manner = "reach" // roll d6 until you reach 9
	RollOn    Manner = "on"    // roll d6 as long as you like
	RollDare  Manner = "dare"  // the same, without passing 9
)

// Manner goes by the shape of the formulas, however they were spelled.
func (m *Mechanic) Manner() Manner {
	achievement := m.achievement.expr.text
	switch {
	case m.Choice && strings.HasPrefix(achievement, "if(sum > target, 0, "):
		return RollDare
	case m.Choice:
		return RollOn
	case m.repeats && m.until.expr.text == "sum >= target":
		return RollReach
	case m.repeats:
		return RollUntil
	case achievement == "target-sum":
		return RollUnder
	case achievement == "(sum+target)/2" || achievement == "sum+target":
		return RollAdd
	}
	return RollOnce
}

// Working shows how some faces give their achievement: "target-sum = 9-7".
func (m *Mechanic) Working(target int, faces []int) string {
	return m.achievement.With(throwOf(target, faces)[:])
}
