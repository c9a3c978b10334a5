package sim_test

import (
	"testing"

	"riposte/engine/sim"
)

func TestOnePCAtRiskSetsTheVerdict(t *testing.T) {
	for downs, want := range map[int]sim.Verdict{0: sim.Easy, 14: sim.Easy, 15: sim.Fair, 49: sim.Fair, 50: sim.Hard, 79: sim.Hard, 94: sim.Hard} {
		r := sim.Report{Runs: 100, Party: []sim.Member{{Who: 0}, {Who: 1}, {Who: 2, Downs: downs}, {Who: 3}}}
		r.Count[sim.Win] = 100
		worst, named := r.MostAtRisk()
		if r.Verdict() != want || named != (want != sim.Easy) || named && worst.Who != 2 {
			t.Errorf("down in %d%%: %s, naming %d (%v)", downs, r.Verdict(), worst.Who, named)
		}
	}
}

func TestOnlyAClearCaseIsSettledByFewRuns(t *testing.T) {
	for _, c := range []struct {
		wins, downs int
		want        bool
	}{{30, 90, true}, {55, 90, false}, {95, 80, true}, {100, 55, false}, {100, 31, true}, {100, 0, false}} {
		r := sim.Report{Runs: 100, Party: []sim.Member{{Downs: c.downs}}}
		if r.Count[sim.Win] = c.wins; r.Settled() != c.want {
			t.Errorf("%+v: settled is %v", c, r.Settled())
		}
	}
}
