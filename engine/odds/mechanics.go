package odds

import (
	"riposte/engine/dice"
)

// roughWays is the most results of a table's own roll that a Rough walker tells apart.
const roughWays = 256

// houseCheck is a check under a table's own mechanic.
type houseCheck struct {
	rule   *dice.Mechanic
	target int
}

// CheckBy implements dice.Roller.
func (w *Walker) CheckBy(ask dice.Ask, m *dice.Mechanic, target int) dice.Check {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Request{Ask: ask, Kind: dice.KindCheck, Target: target, Mechanic: m}); ok {
			return roll.Check()
		}
	}
	all := w.outcomesOf(houseCheck{m, target})
	if all == nil {
		w.chance = 0
		return dice.Check{Last: 1}
	}
	outcome := &all[w.branch(len(all))]
	w.chance *= outcome.Chance
	return outcome.Check
}

// outcomesOf returns nil if the walker gives up.
func (w *Walker) outcomesOf(c houseCheck) []dice.CheckOutcome {
	if all, ok := w.houseChecks[c]; ok {
		return all
	}
	all, err := c.rule.Outcomes(c.target)
	if w.Rough && (err != nil || len(all) > roughWays) {
		all, err = c.rule.Sample(c.target), nil
	}
	if w.err == nil {
		w.err = err
	}
	if w.houseChecks == nil {
		w.houseChecks = map[houseCheck][]dice.CheckOutcome{}
	}
	w.houseChecks[c] = all
	return all
}

// ScoreBy implements dice.Roller.
func (w *Walker) ScoreBy(ask dice.Ask, f *dice.Formula, score int) int {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Against(ask, dice.KindScore, f, score)); ok {
			return roll.Value
		}
	}
	all := w.totalsOf(f)
	if all == nil {
		w.chance = 0
		return 0
	}
	total := all[w.branch(len(all))]
	w.chance *= total.Chance
	return total.Total
}

// ChanceBy implements dice.Roller.
func (w *Walker) ChanceBy(ask dice.Ask, f *dice.Formula, score int) bool {
	if len(w.known) > 0 {
		if roll, ok := w.recall(dice.Against(ask, dice.KindChance, f, score)); ok {
			return roll.Success
		}
	}
	var passes, fails float64
	for _, total := range w.totalsOf(f) {
		if total.Total <= score {
			passes += total.Chance
		} else {
			fails += total.Chance
		}
	}
	if passes == 0 || fails == 0 {
		return passes > 0
	}
	if w.branch(2) == 0 {
		w.chance *= passes
		return true
	}
	w.chance *= fails
	return false
}

// totalsOf keeps the last formula's, since a fight rolls only one against its scores.
func (w *Walker) totalsOf(f *dice.Formula) dice.Odds {
	if w.houseRoll == f {
		return w.houseTotals
	}
	all, err := f.Odds()
	if w.Rough && (err != nil || len(all) > roughWays) {
		all, err = make(dice.Odds, roughWays), nil
		sample := dice.NewRandom(0, 0)
		for i := range all {
			all[i].Total, all[i].Chance = sample.Total(dice.Ask{}, *f), 1.0/roughWays
		}
	}
	if w.err == nil {
		w.err = err
	}
	w.houseRoll, w.houseTotals = f, all
	return all
}
