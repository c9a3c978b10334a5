package odds

import (
	"context"
	"iter"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// maxWork is the most outcomes that one Walker counts: some seconds' worth.
const maxWork = 200_000_000

// pollEvery is how much work is done between two looks at the context.
const pollEvery = 1 << 14

// maxKnown is the number of bits in Walker.Used. No step rolls so often.
const maxKnown = 64

// Walker is a dice.Roller that leads a piece of the rules down every path that
// its rolls can take.
type Walker struct {
	// Used has a bit for each known roll that the present path has taken. A
	// walk that goes on from the end of an earlier one sets it back first.
	Used uint64
	// Rough answers damage dice with a low, a middling and a high total only.
	// It serves tactics, and never odds that are shown.
	Rough bool

	ctx   context.Context
	known []dice.Roll
	// overruled is the outcome that the GM gave with the latest known roll that had one.
	overruled  string
	traced     bool
	path       []fork
	depth      int
	chance     float64
	work, poll int
	err        error
	checks     map[int][]dice.CheckOutcome
	totals     []totals
	formulas   *dice.OddsCache

	// What has been counted of a table's own mechanics.
	houseChecks map[houseCheck][]dice.CheckOutcome
	houseRoll   *dice.Formula
	houseTotals dice.Odds
}

// fork is one roll of a path: the result taken, out of how many.
type fork struct{ taken, ways int }

type totals struct {
	formula dice.Formula
	odds    dice.Odds
}

// NewWalker returns a walker that takes the known rolls as made.
func NewWalker(ctx context.Context, known []dice.Roll) *Walker {
	return &Walker{ctx: ctx, known: known[:min(len(known), maxKnown)], checks: map[int][]dice.CheckOutcome{}, formulas: new(dice.OddsCache)}
}

// Paths calls play once for every path, and yields its chance after each call.
// Play must find the same state each time. Walks cannot be nested.
func (w *Walker) Paths(play func()) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		used := w.Used
		for w.path = w.path[:0]; w.Spend(1); {
			w.depth, w.chance, w.Used = 0, 1, used
			play()
			if w.chance > 0 && !yield(w.chance) || !w.advance() {
				return
			}
		}
	}
}

func (w *Walker) advance() bool {
	for last := len(w.path) - 1; last >= 0; last-- {
		if w.path[last].taken++; w.path[last].taken < w.path[last].ways {
			w.path = w.path[:last+1]
			return true
		}
	}
	return false
}

func (w *Walker) branch(ways int) int {
	if w.depth == len(w.path) {
		w.path = append(w.path, fork{ways: ways})
	}
	w.depth++
	return w.path[w.depth-1].taken
}

// Spend counts work about to be done, and reports whether to go on with it.
func (w *Walker) Spend(outcomes int) bool {
	if w.work += outcomes; w.work >= w.poll && w.err == nil {
		w.poll, w.err = w.work+pollEvery, w.ctx.Err()
		w.Foresee(0)
	}
	return w.err == nil
}

// Foresee gives up at once if so much more work would pass the limit.
func (w *Walker) Foresee(outcomes int) {
	if w.err == nil && !w.Rough && w.work+outcomes > maxWork {
		w.err = problem.New("odds.too_many", maxWork/1_000_000)
	}
}

// Err says why the walker gave up, if it did.
func (w *Walker) Err() error { return w.err }

// AddSums adds to d the distribution of the sum of two independent amounts.
func (w *Walker) AddSums(d *Distribution, a, b Distribution) {
	for x, p := range a.All() {
		if !w.Spend(len(b)/sumsPerOutcome + 1) {
			return
		}
		for y, q := range b.All() {
			d.Add(x+y, p*q)
		}
	}
}

// sumsPerOutcome is how many sums cost about as much as one path.
const sumsPerOutcome = 32

// knows reports whether a known roll of this Ask is unused.
func (w *Walker) knows(ask dice.Ask) bool {
	for i := range w.known {
		if w.known[i].Ask == ask && w.Used&(1<<i) == 0 {
			return true
		}
	}
	return false
}

// recall answers with the first unused known roll of the same Ask, if its dice fit.
func (w *Walker) recall(req dice.Request) (dice.Roll, bool) {
	for i := range w.known {
		if w.known[i].Ask == req.Ask && w.Used&(1<<i) == 0 {
			w.Used |= 1 << i
			roll, err := w.known[i].Refit(req)
			if err == nil && roll.Outcome != "" {
				w.overruled = roll.Outcome
			}
			return roll, err == nil
		}
	}
	return dice.Roll{}, false
}
