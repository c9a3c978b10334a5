package odds

import (
	"cmp"
	"maps"
	"slices"

	"riposte/engine/dice"
)

// Outcomes gives all the totals of a formula at once, for rules that add them
// up faster than by paths. A known roll is its only outcome.
func (w *Walker) Outcomes(ask dice.Ask, e *dice.Expr, values dice.Values) (dice.Odds, error) {
	if w.knows(ask) && e.InPieces() {
		return w.pieces(ask, e, values)
	}
	if w.knows(ask) && e.HasDice() {
		bound, err := e.Bind(values)
		if err != nil {
			return nil, err
		}
		roll, known := w.recall(dice.Request{Ask: ask, Kind: dice.KindTotal, Formula: &bound})
		if known {
			return dice.Odds{{Total: roll.Value, Chance: 1}}, nil
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	all, work, err := w.formulas.Odds(e, values)
	if err == nil && !w.Spend(PathsPerFormula+pathsPerTotal*len(all)+work/operationsPerPath) {
		err = w.err
	}
	return all, err
}

// pieces counts a formula of several rolls, of which the first are known.
func (w *Walker) pieces(ask dice.Ask, e *dice.Expr, values dice.Values) (all dice.Odds, err error) {
	defer func(path []fork, depth int, chance float64) { w.path, w.depth, w.chance = path, depth, chance }(w.path, w.depth, w.chance)
	w.path = nil
	total, chances := 0, map[int]float64{}
	for chance := range w.Paths(func() { total, err = e.Throw(values, func(f dice.Formula) int { return w.Total(ask, f) }) }) {
		if chances[total] += chance; err != nil || !w.Spend(PathsPerFormula) {
			break
		}
	}
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		all = append(all, dice.Outcome{Total: total, Chance: chances[total]})
	}
	return all, cmp.Or(err, w.err)
}

// What formulas cost against the limit, so that any mix of them is refused within a second or so.
const (
	PathsPerFormula   = 100
	pathsPerTotal     = 8
	operationsPerPath = 2
)

// Unknowing returns a walker that stops with this one's context, and knows no roll.
func (w *Walker) Unknowing() *Walker {
	other := NewWalker(w.ctx, nil)
	other.formulas = w.formulas
	return other
}
