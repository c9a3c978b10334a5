package dice

import (
	"sync"
	"sync/atomic"
)

// counted is what is known of one formula's odds.
type counted struct {
	odds Odds
	mean float64
	err  error
}

// Tactics ask about the same few formulas in every run of a simulation, so their
// odds are kept by canonical text, and all forgotten once they take much room.
var (
	countedByText sync.Map
	countedRoom   atomic.Int64
)

func (e *Expr) counted() *counted {
	if known, ok := countedByText.Load(e.text); ok {
		return known.(*counted)
	}
	c := new(counted)
	c.odds, c.err = e.Odds(Values{})
	c.mean = c.odds.Mean()
	if c.err != nil {
		c.mean = e.sampledMean()
	}
	if countedRoom.Add(int64(len(c.odds)+len(e.text))) > maxOutcomes {
		countedByText.Clear()
		countedRoom.Store(int64(len(c.odds)))
	}
	countedByText.Store(e.text, c)
	return c
}

func (e *Expr) sampledMean() (mean float64) {
	const rolls = 500
	random := NewRandom(0, 0)
	for range rolls {
		mean += float64(random.Total(Ask{}, Formula{expr: e})) / rolls
	}
	return mean
}

// Odds returns the exact odds, which are shared and must not be changed. It
// fails only if they would take too long, and never for a plain sum.
func (f Formula) Odds() (Odds, error) {
	if f.expr != nil {
		c := f.expr.counted()
		return c.odds, c.err
	}
	// A die that is subtracted spreads a total just as one that is added.
	sum := dense{1}
	for _, g := range f.Groups {
		for range g.Count {
			sum = sum.withDie(g.Sides)
		}
	}
	least, _ := f.Range()
	return sum.odds(least), nil
}

// Mean returns the mean total, for tactics and defaults. Where Odds fails, it is an estimate.
func (f Formula) Mean() float64 {
	if f.expr != nil {
		return f.expr.counted().mean
	}
	least, most := f.Range()
	return float64(least+most) / 2
}

// allows reports whether a table can have come to a total. It reads one below 0 as 0.
func (f Formula) allows(total int) bool {
	least, most := f.Range()
	switch {
	case total < least || total > max(most, 0):
		return false
	case f.expr == nil || total == 0 && least < 0:
		return true
	}
	odds, err := f.Odds()
	return err != nil || odds.has(total)
}
