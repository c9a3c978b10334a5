package simulate

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/typed"
	"riposte/ui/internal/host"
)

const (
	// balanceRuns gives each bar of the Balance chart to about two points.
	balanceRuns = 2000
	// probeRuns is enough to tell a walkover from a rout.
	probeRuns = 100
	mostBars  = 12
)

// bar is how the party fares against a number of enemies.
type bar struct {
	enemies int
	*sim.Report
}

// balance sets the standing PCs against ever more of an enemy. With keep, the
// standing enemies of other kinds and their waves fight too. It tells known of the bars so far.
func (m model) balance(ctx context.Context, progress host.Progress, enemy sheet.Sheet, keep bool, known func(*[]bar)) error {
	var others []sheet.Sheet
	for who, c := range m.state.Combatants {
		if c.Stands() && (c.Side == sheet.PC || keep && typed.Kind(c.Name) != typed.Kind(enemy.Name)) {
			c.Place = m.state.PlaceOf(who)
			others = append(others, c.Sheet)
		}
	}
	enemy = m.placed(enemy)
	if !keep {
		m.options.Waves = slices.DeleteFunc(slices.Clone(m.options.Waves), bringsFoes)
	}
	against := func(n int) (*sim.Report, error) {
		return sim.Against(ctx, m.state, others, enemy, n, m.options)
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

// placed puts an enemy with the first of their kind, or else where the first foe is, or else at the far end.
func (m model) placed(enemy sheet.Sheet) sheet.Sheet {
	s := m.state
	if enemy.Place = ""; len(s.Places) > 0 {
		enemy.Place = s.Places[len(s.Places)-1].Name
	}
	kin := false
	for who, c := range slices.Backward(s.Combatants) {
		if same := typed.Kind(c.Name) == typed.Kind(enemy.Name); c.Side == sheet.NPC && c.Stands() && (same || !kin) {
			if enemy.Place, kin = s.PlaceOf(who), same; same {
				enemy.Hidden, enemy.Group = c.Hidden, c.Group
			}
		}
	}
	return enemy
}

const negligible = 0.02

// walkover reports whether a fight costs the party next to nothing.
func walkover(r *sim.Report) bool {
	worst, _ := r.MostAtRisk()
	return r.Count[sim.Win] == r.Runs && r.Share(worst.Downs) <= negligible
}

// span returns evenly spaced numbers of enemies, from the last that is a walkover to the first that the party hardly ever beats.
func span(against func(enemies int) (*sim.Report, error)) (_ []int, err error) {
	first := func(from int, holds func(*sim.Report) bool) int {
		return sim.Least(from, sim.MostFoes, func(n int) bool {
			r, failed := against(n)
			err = cmp.Or(err, failed)
			return err != nil || holds(r)
		})
	}
	costly := first(1, func(r *sim.Report) bool { return !walkover(r) })
	from, to := max(costly-1, 1), min(first(costly, func(r *sim.Report) bool { return r.Share(r.Count[sim.Win]) <= negligible }), sim.MostFoes)
	step := max(1, (to-from+mostBars-2)/(mostBars-1))
	numbers := []int{from}
	for n := from; n < to; n += step {
		numbers = append(numbers, n+step)
	}
	return numbers, err
}
