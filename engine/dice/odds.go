package dice

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/problem"
)

// Limits of exact odds.
const (
	// maxWork counts products of two chances; this many take under a second.
	maxWork = 400_000_000
	// maxOutcomes is the most totals that one part may have.
	maxOutcomes = 2_000_000
	// What a pair of totals costs, in products, when its result goes into a slice or a map.
	pairWork, mapWork = 8, 200
)

// Outcome is a total with its chance.
type Outcome struct {
	Total  int
	Chance float64
}

// Odds lists the totals that can happen, in rising order.
type Odds []Outcome

// Mean returns the mean total.
func (o Odds) Mean() (mean float64) {
	for _, outcome := range o {
		mean += float64(outcome.Total) * outcome.Chance
	}
	return mean
}

// Quantile returns the least total that, with those below it, has this chance.
func (o Odds) Quantile(chance float64) int {
	for _, outcome := range o {
		chance -= outcome.Chance
		if chance <= 0 {
			return outcome.Total
		}
	}
	return o[len(o)-1].Total
}

func (o Odds) has(total int) bool {
	_, found := slices.BinarySearchFunc(o, total, func(a Outcome, total int) int { return cmp.Compare(a.Total, total) })
	return found
}

func (o Odds) bounds() bounds { return bounds{o[0].Total, o[len(o)-1].Total} }

func certain(total int) Odds { return Odds{{total, 1}} }

// Odds returns the exact odds. It fails past a limit, or at once where they would take too long.
func (e *Expr) Odds(values Values) (Odds, error) {
	odds, _, err := e.count(values)
	return odds, err
}

func (e *Expr) count(values Values) (_ Odds, work int, _ error) {
	c := counter{run: run{values: values}}
	odds := c.odds(e.root)
	if c.err != nil {
		return nil, maxWork, c.err
	}
	return odds, int(c.work), nil
}

// OddsCache counts once the formulas that different values make the same. Its zero value is ready.
type OddsCache struct {
	known map[string]Odds
	room  int
}

// Odds is Expr.Odds, with the operations that it took. The odds must not be changed.
func (c *OddsCache) Odds(e *Expr, values Values) (odds Odds, work int, err error) {
	r := run{values: values}
	text := r.bind(e.root).String()
	if odds := c.known[text]; odds != nil && r.err == nil {
		return odds, 0, nil
	}
	odds, work, err = e.count(values)
	if c.room -= len(odds); c.room <= 0 {
		c.known, c.room = map[string]Odds{}, maxOutcomes
	}
	if err == nil && r.err == nil {
		c.known[text] = odds
	}
	return odds, work, err
}

// counter works out odds part by part. That is exact because each die stands once in the tree.
type counter struct {
	run
	work int64
}

// spend counts work about to be done, and reports whether to go on with it.
func (c *counter) spend(times, each int) bool {
	c.work += int64(times) * int64(each)
	if c.work > maxWork {
		c.fail(problem.New("formula.odds_too_large", maxWork/1_000_000))
	}
	return c.err == nil
}

func (c *counter) odds(n *node) Odds {
	switch {
	case c.err != nil:
		return certain(0)
	case !n.rolls:
		return certain(c.eval(n))
	case n.op == opDiceName:
		return c.odds(c.diceAt(n.value).tree())
	case n.op == opDice:
		return c.groupOdds(n.pool, c.sizeOf(n))
	case n.op >= opOnlyDice:
		return c.functionOdds(n)
	}
	first := c.odds(n.args[0])
	switch n.op {
	case opNegate, opNot, opAbs:
		apply := func(a, _ int) int64 { return int64(n.op.applyToOne(a)) }
		return c.paired(first, certain(0), apply, first.bounds().mapped(n.op))
	case opIf:
		return c.either(first, n.args[1], n.args[2])
	case opAnd:
		return c.either(first, newNode(opUnequal, n.args[1], numberNode(0)), numberNode(0))
	case opOr:
		return c.either(first, numberNode(1), newNode(opUnequal, n.args[1], numberNode(0)))
	}
	for _, arg := range n.args[1:] {
		first = c.with(first, n.op, arg)
	}
	return first
}

// with applies an operation to what has been counted and one more part.
func (c *counter) with(a Odds, o op, n *node) Odds {
	span := a.bounds()
	if (o == opAdd || o == opSubtract) && n.op == opDice && n.pool == (pool{}) && span.most-span.least < maxOutcomes {
		s := c.sizeOf(n)
		least := span.least + s.count
		if o == opSubtract {
			least = span.least - s.count*s.sides
		}
		sum := c.withDice(denseOf(a), s, false)
		c.limited(int64(least))
		c.limited(int64(least + len(sum) - 1))
		return sum.odds(least)
	}
	b := c.odds(n)
	switch {
	case !c.spend(len(a)+len(b), pairWork):
		return certain(0)
	case o.compares():
		return compared(a, o, b)
	case o == opMin:
		return merged(where(a, b, opAtMost.holds), where(b, a, opLess.holds))
	case o == opMax:
		return merged(where(a, b, opAtLeast.holds), where(b, a, opMore.holds))
	}
	return c.paired(a, b, o.apply, c.combined(span, o, b.bounds()))
}

// either mixes the odds of two sides by the chance that a test holds.
func (c *counter) either(test Odds, then, otherwise *node) Odds {
	var chances [2]float64
	for _, outcome := range test {
		chances[truth(outcome.Total != 0)] += outcome.Chance
	}
	var mixed Odds
	before, most := c.dice, c.dice
	for i, side := range []*node{otherwise, then} {
		if chances[i] == 0 {
			continue
		}
		c.dice = before
		odds := c.odds(side)
		most = max(most, c.dice)
		c.spend(len(odds), pairWork)
		for j := range odds {
			odds[j].Chance *= chances[i]
		}
		mixed = merged(mixed, odds)
	}
	c.dice = most
	return mixed
}

// paired goes through every pair of totals, whose results lie within span.
func (c *counter) paired(a, b Odds, apply func(a, b int) int64, span bounds) Odds {
	width := span.most - span.least + 1
	if width > maxOutcomes || width/mapWork > len(a)*len(b) {
		return c.pairedSparsely(a, b, apply)
	}
	if !c.spend(len(a), len(b)*pairWork) || !c.spend(width, 2) {
		return certain(0)
	}
	chances := make(dense, width)
	for _, x := range a {
		for _, y := range b {
			chances[int(apply(x.Total, y.Total))-span.least] += x.Chance * y.Chance
		}
	}
	return chances.odds(span.least)
}

func (c *counter) pairedSparsely(a, b Odds, apply func(a, b int) int64) (odds Odds) {
	if !c.spend(len(a), len(b)*mapWork) {
		return certain(0)
	}
	chances := map[int]float64{}
	for _, x := range a {
		for _, y := range b {
			chances[int(apply(x.Total, y.Total))] += x.Chance * y.Chance
		}
	}
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		if chances[total] > 0 {
			odds = append(odds, Outcome{total, chances[total]})
		}
	}
	return odds
}

// where keeps of each total of a the share in which a test of their order holds against b.
func where(a, b Odds, holds func(a, b int) bool) (kept Odds) {
	// Both tails are summed, since one found by subtracting would lose the rarest totals.
	from := make([]float64, len(b)+1)
	for i, y := range slices.Backward(b) {
		from[i] = from[i+1] + y.Chance
	}
	ifBelow, ifEqual, ifAbove := float64(truth(holds(1, 0))), float64(truth(holds(0, 0))), float64(truth(holds(0, 1)))
	below, i := 0.0, 0
	for _, x := range a {
		for ; i < len(b) && b[i].Total < x.Total; i++ {
			below += b[i].Chance
		}
		equal, above := 0.0, from[i]
		if i < len(b) && b[i].Total == x.Total {
			equal, above = b[i].Chance, from[i+1]
		}
		chance := x.Chance * (ifBelow*below + ifEqual*equal + ifAbove*above)
		if chance > 0 {
			kept = append(kept, Outcome{x.Total, chance})
		}
	}
	return kept
}

func compared(a Odds, test op, b Odds) Odds {
	chances := make(dense, 2)
	for result := range chances {
		for _, outcome := range where(a, b, func(x, y int) bool { return truth(test.holds(x, y)) == result }) {
			chances[result] += outcome.Chance
		}
	}
	return chances.odds(0)
}

// merged adds up two shares of the odds.
func merged(a, b Odds) Odds {
	all := make(Odds, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		if a[0].Total > b[0].Total {
			a, b = b, a
		}
		outcome := a[0]
		a = a[1:]
		if outcome.Total == b[0].Total {
			outcome.Chance += b[0].Chance
			b = b[1:]
		}
		all = append(all, outcome)
	}
	all = append(append(all, a...), b...)
	return slices.DeleteFunc(all, func(o Outcome) bool { return o.Chance == 0 })
}
