package locale

import (
	"slices"

	"riposte/engine/sim"
	"riposte/engine/typed"
)

// Victory words the PCs' chance to win with its interval, and how the other runs ended.
func (p *Printer) Victory(r *sim.Report) (chance, interval, others string) {
	low, high := r.Interval()
	others = p.T("sim.lost", p.Percent(r.Share(r.Count[sim.Loss]), 1))
	if both := r.Count[sim.Draw]; both > 0 {
		others += p.T("join.list") + p.T("sim.drawn", p.Percent(r.Share(both), 1))
	}
	if capped := r.Count[sim.Stalemate]; capped > 0 {
		others += p.T("join.list") + p.T("sim.capped", p.Percent(r.Share(capped), 1), sim.MaxTurns)
	}
	return p.T("sim.wins", p.Percent(r.Share(r.Count[sim.Win]), 1)), p.T("sim.interval", p.Percent(low, 1), p.Percent(high, 1), r.Runs, p.Thousands(r.Runs)), others
}

// Risk names the PC who goes down most often, or is empty if none often does.
func (p *Printer) Risk(r *sim.Report, names Names) string {
	worst, notable := r.MostAtRisk()
	if !notable {
		return ""
	}
	return p.T("sim.risk", names.Of(worst.Who), p.Percent(r.Share(worst.Downs), 0))
}

// Meaning says in a sentence why a fight has its verdict.
func (p *Printer) Meaning(r *sim.Report) string {
	if r.Verdict() == sim.Hard && !r.Doubtful() {
		return p.T("sim.meaning.costly")
	}
	return p.T("sim.meaning." + string(r.Verdict()))
}

// Unplayed names what keeps a fight from having a verdict, once for each kind of foe.
func (p *Printer) Unplayed(r *sim.Report) string {
	var kinds []string
	for _, foe := range r.Unplayed {
		kind := typed.Kind(foe.Name)
		if line := kind + p.T("join.aside", p.JoinList(foe.Actions)); !slices.Contains(kinds, line) {
			kinds = append(kinds, line)
		}
	}
	return p.T("sim.unplayed", p.JoinList(kinds))
}
