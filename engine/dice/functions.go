package dice

import (
	"slices"

	"riposte/engine/problem"
)

// Table gives numbers by a result, to the formulas of a Scope that has it.
type Table struct {
	Key  string
	Rows []TableRow
}

// TableRow is for the results up to To that no row before it takes. The last takes all above.
type TableRow struct {
	To     int
	Values []int
}

// RowFor returns the index of the row for a result.
func (t *Table) RowFor(result int) int {
	for i, row := range t.Rows {
		if row.To >= result {
			return i
		}
	}
	return len(t.Rows) - 1
}

func (t *Table) value(result, column int) int {
	values := t.Rows[t.RowFor(result)].Values
	if len(values) == 0 {
		return 0
	}
	return values[min(max(column, 0), len(values)-1)]
}

// itName is what chain calls the roll just made.
const itName = "it"

// lateFunctions are functions only before a bracket, so that a game may have a name like one.
var lateFunctions = map[string]string{"only_dice": "only_dice(1d8+3)", "highest": "highest(2d6)", "chain": "chain(1d6, it = 6, it)"}

// CheckTableKey says why a word cannot be the key of a table.
func CheckTableKey(key string) error {
	if lateFunctions[FoldName(key)] != "" {
		return problem.New("formula.name_is_word", key)
	}
	return CheckName(key)
}

// lateFunction reads the brackets after a word, if it is one of lateFunctions or a table's key.
func (p *parser) lateFunction(start int, word string) *node {
	table, example := p.scope.tables[word], lateFunctions[word]
	if table == nil && example == "" || !p.takeSpaced("(") {
		return nil
	}
	p.at--
	scope, dice := p.scope, p.dice
	p.scope.noDice = scope.noDice && word != "highest"
	// The first of chain's formulas is rolled, and the others read it.
	args := p.argumentsWith(false, func() { p.scope.noDice, p.scope.it = p.scope.noDice || word == "chain", p.scope.it || word == "chain" })
	p.scope = scope
	var n *node
	switch {
	case table != nil && len(args) <= 2:
		n = newNode(opLookUp, args...)
		n.table, n.staged = table, n.rolls
	case table != nil:
		example = table.Key + "(7, 0)"
	case word == "chain" && len(args) == 3:
		n = newNode(opChain, args...)
	case word == "only_dice" && len(args) == 1:
		n = newNode(opOnlyDice, args...)
	case word == "highest" && len(args) == 1:
		n = newNode(opHighest, args...)
		n.rolls, n.staged, p.dice = n.has(func(n *node) bool { return n.op == opIt }) && scope.it, false, dice
	}
	if n == nil {
		return p.fail(start, p.at, problem.New("formula.arguments", word, example))
	}
	return n
}

func (r *run) function(n *node) int {
	switch n.op {
	case opIt:
		return r.it
	case opOnlyDice:
		// A critical hit in a simulation must not build a tree.
		if arg := n.args[0]; arg.op == opDiceName && r.diceAt(arg.value).expr == nil {
			return r.formula(&Formula{Groups: r.diceAt(arg.value).Groups})
		}
		return r.eval(r.diceTerms(n.args[0]))
	case opHighest:
		return r.highest(n.args[0])
	case opChain:
		return r.chain(n, func() int { return r.eval(n.args[0]) })
	}
	result, column := r.eval(n.args[0]), 0
	if len(n.args) > 1 {
		column = r.eval(n.args[1])
	}
	return n.table.value(result, column)
}

// diceTerms returns a sum without its terms that hold no dice.
func (r *run) diceTerms(n *node) *node {
	var sum *node
	for term, sign := range n.terms() {
		if term.op == opDiceName {
			term = r.diceTerms(r.diceAt(term.value).tree())
		}
		if term.rolls {
			sum = sum.plus(term, sign)
		}
	}
	if sum == nil {
		return numberNode(0)
	}
	return sum
}

// highest counts the odds only where a test could make an end of the bounds unreachable.
func (r *run) highest(n *node) int {
	inner := run{values: r.values, it: r.it}
	bound, most := inner.bind(n), 0
	if bound.has(func(n *node) bool {
		return n.op.compares() || n.op.divides() || n.op >= opNot && n.op != opMin && n.op != opMax
	}) {
		c := counter{run: inner}
		most, inner.err = c.odds(bound).bounds().most, c.err
	} else {
		most = inner.bounds(bound).most
	}
	r.fail(inner.err)
	return most
}

// link is what one roll of a chain adds, and whether another follows.
func (r *run) link(n *node, it int) (worth int, again bool) {
	outer := r.it
	r.it = it
	worth, again = r.eval(n.args[2]), r.eval(n.args[1]) != 0
	r.it = outer
	return worth, again
}

func (r *run) chain(n *node, roll func() int) (total int) {
	dice := r.dice
	for extra := 0; r.err == nil; extra++ {
		r.dice = dice
		worth, again := r.link(n, roll())
		if total = r.limited(int64(total + worth)); !again || extra == maxExtra {
			break
		}
	}
	return total
}

func (c *counter) functionOdds(n *node) Odds {
	switch n.op {
	case opIt, opHighest:
		return certain(c.eval(n))
	case opOnlyDice:
		return c.odds(c.diceTerms(n.args[0]))
	case opChain:
		return c.chainOdds(n)
	}
	results, columns := c.odds(n.args[0]), certain(0)
	if len(n.args) > 1 {
		columns = c.odds(n.args[1])
	}
	return c.pairedSparsely(results, columns, func(result, column int) int64 { return int64(n.table.value(result, column)) })
}

// chainOdds goes from the last roll that there can be back to the first.
func (c *counter) chainOdds(n *node) Odds {
	var goesOn, stops Odds
	rolls := c.odds(n.args[0])
	if !c.spend(len(rolls), len(rolls)+mapWork) {
		return certain(0)
	}
	for _, roll := range rolls {
		if worth, again := c.link(n, roll.Total); again {
			goesOn = merged(goesOn, Odds{{worth, roll.Chance}})
		} else {
			stops = merged(stops, Odds{{worth, roll.Chance}})
		}
	}
	rest := merged(goesOn, stops)
	for extra := 0; extra < maxExtra && len(goesOn) > 0 && c.err == nil; extra++ {
		rest = merged(stops, c.paired(goesOn, rest, opAdd.apply, c.combined(goesOn.bounds(), opAdd, rest.bounds())))
	}
	return rest
}

// Throw works the formula out, with one call of roll for its dice. Where a
// table is read by dice, each such roll is made by itself, as it is at the table.
func (e *Expr) Throw(values Values, roll func(Formula) int) (int, error) {
	r := run{values: values}
	total := r.throw(e.root, roll)
	if r.err != nil {
		return 0, r.err
	}
	return total, nil
}

// InPieces reports whether Throw may make several rolls, in which case Bind fails.
func (e *Expr) InPieces() bool { return e.root.staged }

func (r *run) throw(n *node, roll func(Formula) int) int {
	switch {
	case r.err != nil:
		return 0
	case !n.staged:
		f := r.formulaAt(n)
		if r.err != nil || !f.HasDice() {
			return f.Fixed
		}
		return roll(f)
	case n.op == opOnlyDice:
		return r.throw(r.diceTerms(n.args[0]), roll)
	case n.op == opChain:
		return r.chain(n, func() int { return r.throw(n.args[0], roll) })
	case n.op == opIf:
		return r.throw(n.args[2-truth(r.throw(n.args[0], roll) != 0)], roll)
	}
	known := *n
	known.args, known.short = slices.Clone(n.args), nil
	for i, arg := range n.args {
		value := r.throw(arg, roll)
		if i == 0 && (n.op == opAnd && value == 0 || n.op == opOr && value != 0) {
			return truth(value != 0)
		}
		known.args[i] = numberNode(value)
	}
	return r.eval(&known)
}
