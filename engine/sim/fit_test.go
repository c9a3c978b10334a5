package sim_test

import (
	"reflect"
	"testing"

	"riposte/engine/sim"
)

func TestFitFindsTheNearestCountsOrSaysWhatIsOnEitherSide(t *testing.T) {
	for _, c := range []struct {
		// A fight is a grade harder for every ten points of threat.
		threats, counts []int
		verdict         sim.Verdict
		want            sim.Fitting
	}{
		{[]int{1}, []int{3}, sim.Hard, sim.Fitting{Counts: []int{20}}},
		{[]int{1}, []int{150}, sim.Fair, sim.Fitting{Counts: []int{19}}},
		{[]int{1}, []int{15}, sim.Fair, sim.Fitting{Counts: []int{15}}},
		{[]int{4, 1}, []int{1, 3}, sim.Hard, sim.Fitting{Counts: []int{3, 8}}},
		{[]int{20, 1}, []int{1, 1}, sim.Fair, sim.Fitting{Above: sim.Hard}},
		{[]int{8, 1}, []int{1, 1}, sim.Easy, sim.Fitting{Counts: []int{1, 1}}},
		{[]int{18, 1}, []int{1, 1}, sim.Hard, sim.Fitting{Counts: []int{1, 2}}},
		{[]int{15}, []int{4}, sim.Hard, sim.Fitting{Below: sim.Fair, Above: sim.Deadly}},
		{[]int{0}, []int{4}, sim.Hard, sim.Fitting{Below: sim.Easy}},
	} {
		got := sim.Fit(c.verdict, c.counts, func(counts []int) sim.Verdict {
			threat := 0
			for kind, count := range counts {
				threat += count * c.threats[kind]
			}
			return sim.Grades()[min(threat/10, 3)]
		})
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%v of %v to be %s: got %+v, want %+v", c.counts, c.threats, c.verdict, got, c.want)
		}
	}
}
