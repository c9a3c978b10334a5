package odds

import "riposte/engine/dice"

// spread returns the chance of each total of some dice, counted from the least.
// A die that is subtracted spreads a total just as one that is added.
func spread(groups []dice.Group) Distribution {
	d := Distribution{1}
	for _, g := range groups {
		for range g.Count {
			d = d.withDie(g.Sides)
		}
	}
	return d
}

// withDie averages over a sliding window. Each window is the end of one block
// and the start of the next, so that no sum is found by subtracting, which
// would drown the rarest totals in rounding.
func (d Distribution) withDie(sides int) Distribution {
	out := make(Distribution, len(d)+sides-1)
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

// quantile returns the least amount that, with those below it, has this chance.
func (d Distribution) quantile(chance float64) int {
	for amount := range d {
		if chance -= d[amount]; chance <= 0 {
			return amount
		}
	}
	return len(d) - 1
}
