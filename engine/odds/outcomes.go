package odds

import "riposte/engine/dice"

// Outcomes gives all the totals of a formula at once, for rules that add them
// up faster than by paths. A known roll is its only outcome.
func (w *Walker) Outcomes(ask dice.Ask, e *dice.Expr, values dice.Values) (dice.Odds, error) {
	if len(w.known) > 0 {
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
