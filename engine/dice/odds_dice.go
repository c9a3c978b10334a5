package dice

import (
	"math"
	"slices"
)

// dense holds the chance of each total at its distance from the least.
type dense []float64

func denseOf(odds Odds) dense {
	span := odds.bounds()
	d := make(dense, span.most-span.least+1)
	for _, outcome := range odds {
		d[outcome.Total-span.least] = outcome.Chance
	}
	return d
}

func (d dense) odds(least int) Odds {
	odds := make(Odds, 0, len(d))
	for i, chance := range d {
		if chance > 0 {
			odds = append(odds, Outcome{least + i, chance})
		}
	}
	return odds
}

// add adds a share of other chances, each moved up by shift.
func (d dense) add(other dense, shift int, share float64) {
	if share == 0 {
		return
	}
	into := d[shift:][:len(other)]
	for i, chance := range other {
		into[i] += chance * share
	}
}

// withDie averages over a sliding window. Each window is the end of one block
// and the start of the next, so that no sum is found by subtracting, which
// would drown the rarest totals in rounding.
func (d dense) withDie(sides int) dense {
	out := make(dense, len(d)+sides-1)
	for start := 0; start < len(d); start += sides {
		block := d[start:min(start+sides, len(d))]
		head, tail := 0.0, 0.0
		for i := range sides {
			if i < len(block) {
				head += block[i]
			}
			out[start+i] += head / float64(sides)
		}
		for i := len(block) - 1; i > 0; i-- {
			tail += block[i]
			out[start+i+sides-1] += tail / float64(sides)
		}
	}
	return out
}

// withExplodingDie adds a die that shows its highest face some times and then a lower one, or that face throughout.
func (d dense) withExplodingDie(sides int) dense {
	out := make(dense, len(d)+(1+maxExtra)*sides-1)
	lower, highest := d.withDie(sides-1), 1.0
	for extra := range 1 + maxExtra {
		highest /= float64(sides)
		out.add(lower, extra*sides, highest*float64(sides-1))
	}
	out.add(d, len(out)-len(d), highest)
	return out
}

func (c *counter) withDice(d dense, s size, explodes bool) dense {
	add, rolls := dense.withDie, 1
	if explodes {
		add, rolls = dense.withExplodingDie, 1+maxExtra
	}
	if !c.spend(s.count*(rolls+6), len(d)+s.count*rolls*s.sides/2) {
		return dense{1}
	}
	for range s.count {
		d = add(d, s.sides)
	}
	return d
}

func (c *counter) groupOdds(p pool, s size) Odds {
	lowest := 1 - fudgeShift*truth(p.fudge)
	switch {
	case s.count == 0:
		return certain(0)
	case p.d66:
		d6 := dense{1}.withDie(s.sides).odds(1)
		return c.paired(d6, d6, func(tens, units int) int64 { return int64(10*tens + units) }, p.bounds(s))
	case p.pick == countPasses:
		return c.passes(p, s, lowest).odds(0)
	case !p.keeps():
		return c.withDice(dense{1}, s, p.explodes).odds(s.count * lowest)
	}
	kept, highest := p.kept(s.count, s.amount)
	switch kept {
	case 0:
		return certain(0)
	case s.count:
		return c.withDice(dense{1}, s, p.explodes).odds(kept * lowest)
	}
	die := c.withDice(dense{1}, size{count: 1, sides: s.sides}, p.explodes)
	if highest {
		slices.Reverse(die)
	}
	sum := c.keepLowest(die, s.count, kept)
	if highest {
		slices.Reverse(sum)
	}
	return sum.odds(kept * lowest)
}

// passes returns the odds of how many rolls pass.
func (c *counter) passes(p pool, s size, lowest int) dense {
	rolls := 1 + maxExtra*truth(p.explodes)
	die, top := make(dense, rolls+1), lowest+s.sides-1
	passed, chance := 0, 1.0
	for roll := 1; roll <= rolls; roll++ {
		chance /= float64(s.sides)
		for face := lowest; face <= top; face++ {
			if face < top || roll == rolls {
				die[passed+truth(p.test.holds(face, s.amount))] += chance
			}
		}
		passed += truth(p.test.holds(top, s.amount))
	}
	sum := dense{1}
	for i := 0; i < s.count && c.spend(len(sum), len(die)); i++ {
		next := make(dense, len(sum)+rolls)
		for count, share := range die {
			next.add(sum, count, share)
		}
		sum = next
	}
	return sum
}

// keepLowest returns the odds of the sum of the lowest kept of count dice. It
// takes each value in turn as that of the last die kept: fewer than kept dice
// are below it, and of the others enough are on it.
func (c *counter) keepLowest(die dense, count, kept int) dense {
	if !c.spend(len(die), len(die)*kept*kept*kept/12+len(die)*kept*kept/4+4*count*(kept+40)) {
		return dense{1}
	}
	above := make([]float64, len(die))
	for value := len(die) - 2; value >= 0; value-- {
		above[value] = above[value+1] + die[value+1]
	}
	// below[n] holds the chance that n dice are all below the value, by their sum.
	below := make([]dense, kept)
	for n := range below {
		below[n] = make(dense, n*(len(die)-1)+1)
	}
	below[0][0] = 1
	sum, ways := make(dense, kept*(len(die)-1)+1), binomials(count)
	for value, chance := range die {
		if chance == 0 {
			continue
		}
		on, over := powers(chance, count), powers(above[value], count)
		soFar := func(n int) dense { return below[n][:n*max(value-1, 0)+1] }
		for n := kept - 1; n >= 0; n-- {
			enough := 0.0
			for equal := kept - n; equal <= count-n; equal++ {
				enough += ways[count-n][equal] * on[equal] * over[count-n-equal]
			}
			sum.add(soFar(n), (kept-n)*value, ways[count][n]*enough)
			for equal := 1; equal <= n; equal++ {
				below[n].add(soFar(n-equal), equal*value, ways[n][equal]*on[equal])
			}
		}
	}
	return sum
}

// binomials returns Pascal's triangle down to a row.
func binomials(last int) []dense {
	rows := []dense{{1}}
	for n := range last {
		row := make(dense, n+2)
		row.add(rows[n], 0, 1)
		row.add(rows[n], 1, 1)
		rows = append(rows, row)
	}
	return rows
}

func powers(base float64, last int) []float64 {
	all := make([]float64, last+1)
	for n := range all {
		all[n] = math.Pow(base, float64(n))
	}
	return all
}
