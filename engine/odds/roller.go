package odds

import (
	"slices"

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
	least, _ := formula.Range()
	chances := w.spreadOf(formula.Groups)
	if w.Rough {
		w.chance /= 3
		return least + chances.quantile(float64(2*w.branch(3)+1)/6)
	}
	above := w.branch(len(chances))
	w.chance *= chances[above]
	return least + above
}

func (w *Walker) spreadOf(groups []dice.Group) Distribution {
	for i := range w.totals {
		if slices.Equal(w.totals[i].groups, groups) {
			return w.totals[i].chances
		}
	}
	w.totals = append(w.totals, totals{groups, spread(groups)})
	return w.totals[len(w.totals)-1].chances
}
