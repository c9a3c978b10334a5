package sim

import (
	"context"
	"slices"
	"strconv"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Against simulates a fresh fight of some sheets against so many copies of an enemy, with the rules and the places of another.
func Against(ctx context.Context, like *fight.State, others []sheet.Sheet, enemy sheet.Sheet, copies int, o Options) (*Report, error) {
	enemy.Side = sheet.NPC
	// They fight under numbers, which cannot collide.
	names := map[string]string{}
	numbered := func(sheets []sheet.Sheet) []sheet.Sheet {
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
	setup, err := fight.NewSetup(like.Rulings, numbered(slices.Concat(others, slices.Repeat([]sheet.Sheet{enemy}, copies))))
	if err != nil {
		return nil, err
	}
	if setup.Places = like.Places; like.Turn <= 1 {
		setup.Surprised = like.Surprised
	}
	f, err := fight.Start(like.Ruleset, setup, nil)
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
