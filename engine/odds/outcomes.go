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
	all, err := e.Odds(values)
	if err == nil && !w.Spend(pathsPerFormula+len(all)) {
		err = w.err
	}
	return all, err
}

// pathsPerFormula is about how many paths cost as much as the odds of a small formula.
const pathsPerFormula = 100

// Unknowing returns a walker that stops with this one's context, and knows no roll.
func (w *Walker) Unknowing() *Walker { return NewWalker(w.ctx, nil) }
