package odds

import (
	"riposte/engine/dice"
)

// Check implements dice.Roller.
func (w *Walker) Check(ask dice.Ask, target int) dice.Check {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Request{Ask: ask, Kind: dice.KindCheck, Target: target}); ok {
			return roll.Check()
		}
	}
	all, ok := w.checks[target]
	if !ok {
		all = dice.CheckOutcomes(target)
		w.checks[target] = all
	}
	outcome := &all[w.branch(len(all))]
	w.chance *= outcome.Chance
	return outcome.Check
}

// Score implements dice.Roller.
func (w *Walker) Score(ask dice.Ask, score, sides int) int {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Request{Ask: ask, Kind: dice.KindScore, Target: score, Sides: sides}); ok {
			return roll.Value
		}
	}
	w.chance /= float64(sides)
	return w.branch(sides) + 1
}

// Chance implements dice.Roller.
func (w *Walker) Chance(ask dice.Ask, most, sides int) bool {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Request{Ask: ask, Kind: dice.KindChance, Target: most, Sides: sides}); ok {
			return roll.Success
		}
	}
	if most <= 0 || most >= sides {
		return most > 0
	}
	comes, faces := w.branch(2) == 0, most
	if !comes {
		faces = sides - most
	}
	w.chance *= float64(faces) / float64(sides)
	return comes
}

// Total implements dice.Roller.
func (w *Walker) Total(ask dice.Ask, formula dice.Formula) int {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Request{Ask: ask, Kind: dice.KindTotal, Formula: new(formula)}); ok {
			return roll.Value
		}
	}
	outcomes, err := w.oddsOf(formula)
	switch {
	case err != nil:
		if w.err == nil && !w.Rough {
			w.err = err
		}
		return int(formula.Mean())
	case w.Rough:
		w.chance /= 3
		return outcomes.Quantile(float64(2*w.branch(3)+1) / 6)
	}
	outcome := outcomes[w.branch(len(outcomes))]
	w.chance *= outcome.Chance
	return outcome.Total
}

func (w *Walker) oddsOf(formula dice.Formula) (dice.Odds, error) {
	for i := range w.totals {
		if w.totals[i].formula.Equal(formula) {
			return w.totals[i].odds, nil
		}
	}
	outcomes, err := formula.Odds()
	if err == nil {
		w.totals = append(w.totals, totals{formula, outcomes})
	}
	return outcomes, err
}
