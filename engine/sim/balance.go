package sim

import (
	"context"
	"slices"
	"strconv"

	"riposte/engine"
)

// Balance simulates fresh fights of some sheets against copies of an enemy, and
// gives a report for each of the numbers, which rise. It stops after one at
// which the PCs never win.
func Balance(ctx context.Context, rs engine.Ruleset, rulings engine.Rulings, others []engine.Sheet, enemy engine.Sheet, numbers []int, o Options) ([]*Report, error) {
	enemy.Side = engine.NPC
	count := 0
	// No report shows a name, and numbers cannot collide.
	numbered := func(sheets []engine.Sheet) []engine.Sheet {
		for i := range sheets {
			count++
			sheets[i].Name = strconv.Itoa(count)
		}
		return sheets
	}
	o.Waves = slices.Clone(o.Waves)
	for i, w := range o.Waves {
		o.Waves[i].Sheets = numbered(slices.Clone(w.Sheets))
	}
	var reports []*Report
	for _, n := range numbers {
		sheets := slices.Concat(others, slices.Repeat([]engine.Sheet{enemy}, n))
		setup, err := engine.NewSetup(rulings, numbered(sheets))
		if err != nil {
			return nil, err
		}
		f, err := engine.Start(rs, setup, nil)
		if err != nil {
			return nil, err
		}
		report, err := Run(ctx, f.State(), o)
		if err != nil {
			return nil, err
		}
		if reports = append(reports, report); report.Count[Win] == 0 {
			break
		}
	}
	return reports, nil
}
