package simulate

import (
	"context"
	"slices"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/ui/internal/host"
)

const (
	// balanceRuns gives each bar of the Balance chart to about two points.
	balanceRuns = 2000
	// probeRuns is enough to tell a walkover from a rout.
	probeRuns = 100
	mostBars  = 12
)

// probes are the numbers of enemies that are tried to find the chart's range.
var probes = []int{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 100}

// bar is how the party fares against a number of enemies.
type bar struct {
	enemies int
	*sim.Report
}

// balance sets the standing PCs against ever more of an enemy. With keep, the
// standing enemies of other kinds and their waves fight too. It tells known of the bars so far.
func (m model) balance(ctx context.Context, progress host.Progress, enemy sheet.Sheet, keep bool, known func(*[]bar)) error {
	var others []sheet.Sheet
	for _, c := range m.state.Combatants {
		if c.Stands() && (c.Side == sheet.PC || keep && campaign.Stem(c.Name) != campaign.Stem(enemy.Name)) {
			others = append(others, c.Sheet)
		}
	}
	if !keep {
		m.options.Waves = slices.DeleteFunc(slices.Clone(m.options.Waves), bringsFoes)
	}
	against := func(n int) (*sim.Report, error) {
		return sim.Against(ctx, m.state.Ruleset, m.state.Rulings, others, enemy, n, m.options)
	}
	m.options.Runs = 1
	if r, err := against(1); err == nil && r.Verdict() == sim.Unjudged { // No number of them would have one.
		known(&[]bar{{1, r}})
		return nil
	}
	m.options.Runs = probeRuns
	numbers, err := span(against)
	if err != nil {
		return err
	}
	var curve []bar
	m.options.Runs = balanceRuns
	m.options.Estimate = func(r *sim.Report) { progress(balanceRuns*len(curve)+r.Runs, balanceRuns*len(numbers)) }
	for _, n := range numbers {
		r, err := against(n)
		if err != nil {
			return err
		}
		curve = append(curve, bar{n, r})
		known(new(slices.Clone(curve)))
		if r.Count[sim.Win] == 0 {
			break
		}
	}
	return nil
}

// span returns evenly spaced numbers of enemies, from the last that costs the
// party next to nothing to the first that it hardly ever beats.
func span(against func(enemies int) (*sim.Report, error)) ([]int, error) {
	const negligible = 0.02
	from, to := 1, 1
	for _, to = range probes {
		r, err := against(to)
		if err != nil {
			return nil, err
		}
		if r.Share(r.Count[sim.Win]) <= negligible {
			break
		}
		if r.MeanDowns() <= negligible && r.Share(r.Count[sim.Win]) >= 1-negligible {
			from = to
		}
	}
	step := max(1, (to-from+mostBars-2)/(mostBars-1))
	numbers := []int{from}
	for n := from; n < to; n += step {
		numbers = append(numbers, n+step)
	}
	return numbers, nil
}
