package sim_test

import (
	"fmt"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

// crowd is five against five, so many times over. With unlike, no two copies have the same stats.
func crowd(t testing.TB, system string, times int, unlike bool) *fight.State {
	t.Helper()
	s := fiveAgainstFive(t, system)
	var sheets []sheet.Sheet
	for n := range times {
		for _, c := range s.Combatants {
			sheet := c.Clone(s.Ruleset.Schema())
			sheet.Name = fmt.Sprint(c.Name, "/", n)
			if unlike {
				setApart(sheet.Stats, len(sheets))
			}
			sheets = append(sheets, sheet)
		}
	}
	setup, err := fight.NewSetup(s.Rulings, sheets)
	must(t, err)
	f, err := fight.Start(s.Ruleset, setup, nil)
	must(t, err)
	return f.State()
}

// setApart changes the stats, and not how they fight.
func setApart(stats sheet.Stats, n int) {
	switch stats := stats.(type) {
	case *ctb.Stats:
		stats.Weapons[0].Name += fmt.Sprint(n)
	case *dcrs.Stats:
		stats.Weapons[0].Name += fmt.Sprint(n)
	}
}

// BenchmarkScale sets 100 combatants beside 10; one operation is one fight, and
// the time includes the tactics' warming up. Run it with -cpu 1.
func BenchmarkScale(b *testing.B) {
	for _, system := range systems {
		for _, cast := range []string{"copies", "unlike"} {
			for name, tactics := range map[string]sim.Tactics{"focus": {}, "spread": {Spread: true}} {
				for _, times := range []int{1, 10} {
					b.Run(fmt.Sprintf("%s/%s/%s/%d", system, cast, name, 10*times), func(b *testing.B) {
						state := crowd(b, system, times, cast == "unlike")
						b.ResetTimer()
						r, err := sim.Run(b.Context(), state, sim.Options{Tactics: tactics, Runs: b.N, Seed: 1})
						must(b, err)
						b.ReportMetric(r.MeanTurns(), "turns")
					})
				}
			}
		}
	}
}

// The figures are those of `riposte simulate --seed 1` at release 696d265.
func TestPlainFightsGoAsReleased(t *testing.T) {
	both := sim.Tactics{Spread: true, Finesse: true}
	for _, c := range []struct {
		system             string
		tactics            sim.Tactics
		times              int
		runs, wins, losses int
		turns              float64
	}{
		{"dcrs", sim.Tactics{}, 1, 1000, 958, 42, 11.098},
		{"dcrs", both, 1, 1000, 968, 32, 10.236},
		{"ctb", sim.Tactics{}, 1, 1000, 476, 522, 13.341},
		{"ctb", both, 1, 1000, 728, 272, 8.39},
		{"dcrs", sim.Tactics{}, 3, 30, 30, 0, 11.2},
		{"dcrs", both, 3, 30, 30, 0, 9.8},
		{"ctb", sim.Tactics{}, 3, 30, 13, 17, 22.3},
		{"ctb", both, 3, 30, 27, 3, 9.6},
	} {
		r := run(t, crowd(t, c.system, c.times, false), sim.Options{Tactics: c.tactics, Runs: c.runs, Seed: 1})
		if r.Count[sim.Win] != c.wins || r.Count[sim.Loss] != c.losses || r.MeanTurns() != c.turns {
			t.Errorf("%+v: %v in %v turns", c, r.Count, r.MeanTurns())
		}
	}
}
