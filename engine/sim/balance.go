package sim

import (
	"context"
	"slices"
	"strconv"

	"riposte/engine"
)

// Against simulates a fresh fight of some sheets against so many copies of an enemy.
func Against(ctx context.Context, rs engine.Ruleset, rulings engine.Rulings, others []engine.Sheet, enemy engine.Sheet, copies int, o Options) (*Report, error) {
	enemy.Side = engine.NPC
	// They fight under numbers, which cannot collide.
	names := map[string]string{}
	numbered := func(sheets []engine.Sheet) []engine.Sheet {
		for i := range sheets {
			number := strconv.Itoa(len(names))
			names[number], sheets[i].Name = sheets[i].Name, number
		}
		return sheets
	}
	o.Waves = slices.Clone(o.Waves)
	for i, w := range o.Waves {
		o.Waves[i].Sheets = numbered(slices.Clone(w.Sheets))
	}
	setup, err := engine.NewSetup(rulings, numbered(slices.Concat(others, slices.Repeat([]engine.Sheet{enemy}, copies))))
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
	for i, foe := range report.Unplayed {
		report.Unplayed[i].Name = names[foe.Name]
	}
	return report, nil
}
