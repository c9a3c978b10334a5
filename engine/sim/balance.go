package sim

import (
	"context"
	"slices"
	"strconv"

	"riposte/engine"
)

// Balance simulates fresh fights of some sheets against one copy of an enemy,
// then two, and so on up to most. It stops after a number at which the PCs
// never win. The report for n enemies is at index n-1.
func Balance(ctx context.Context, rs engine.Ruleset, rulings engine.Rulings, others []engine.Sheet, enemy engine.Sheet, most int, o Options) ([]*Report, error) {
	sheets := slices.Clone(others)
	enemy.Side = engine.NPC
	sheets = append(sheets, slices.Repeat([]engine.Sheet{enemy}, most)...)
	// No report shows a name, and numbers cannot collide.
	for i := range sheets {
		sheets[i].Name = strconv.Itoa(i + 1)
	}
	var reports []*Report
	for n := 1; n <= most; n++ {
		setup, err := engine.NewSetup(rulings, sheets[:len(others)+n])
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
