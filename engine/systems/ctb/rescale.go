package ctb

import (
	"math"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Rescale implements fight.SupportsMechanics. A score keeps its chance of
// success, and a DEF what it takes off a fair chance.
func (Ruleset) Rescale(example *sheet.Sheet, r fight.Rulings) {
	const sides, fairScore = 20, 13
	roll := dice.Formula{Groups: []dice.Group{{Count: 1, Sides: newOptions(r).sides}}}
	if own, _ := readHouse(r); own.roll != nil {
		roll = *own.roll
	}
	totals, err := roll.Odds()
	if err != nil {
		return
	}
	score := func(onD20 int) (nearest int) {
		chance, gap := 0.0, math.Inf(1)
		for _, o := range totals {
			if chance += o.Chance; math.Abs(chance-float64(onD20)/sides) < gap {
				nearest, gap = o.Total, math.Abs(chance-float64(onD20)/sides)
			}
		}
		return nearest
	}
	def := func(onD20 int) int { return max(score(fairScore)-score(fairScore-onD20), 1) }
	fit := func(scale func(int) int, values ...*int) {
		for _, value := range values {
			if *value > 0 {
				*value = min(max(scale(*value), -valid.MaxScore), valid.MaxScore)
			}
		}
	}
	stats := StatsOf(example)
	for i := range stats.Weapons {
		w := &stats.Weapons[i]
		fit(score, &w.AN, &w.AR, &w.PIQ, &w.PCS, &w.DS)
		fit(def, &w.PR, &w.PN)
	}
	if stats.Shield != nil {
		fit(def, &stats.Shield.BN)
	}
}
