package dice

import (
	"math"
	"testing"
)

// Worked by hand: one die reaches 2 unless it shows 1, and then any second die does.
func TestTheOutcomesOfASmallCheck(t *testing.T) {
	want := map[Check]float64{{Count: 1, Last: 2, Just: true}: 1. / 6, {Count: 2, Last: 1, Just: true}: 1. / 36}
	for face := 3; face <= 6; face++ {
		want[Check{Count: 1, Last: face}] = 1. / 6
	}
	for face := 2; face <= 6; face++ {
		want[Check{Count: 2, Last: face}] = 1. / 36
	}
	got := CheckOutcomes(2)
	for _, o := range got {
		if math.Abs(o.Chance-want[o.Check]) > 1e-15 {
			t.Errorf("%+v, want %v", o, want[o.Check])
		}
	}
	if len(got) != len(want) {
		t.Errorf("%d outcomes, want %d", len(got), len(want))
	}
}

func TestACheckRollsAsItCounts(t *testing.T) {
	const rolls = 20_000
	for _, target := range []int{1, 7, 20} {
		quick, logged := NewRandom(1, 0), NewRandom(1, 0)
		seen := map[Check]float64{}
		for range rolls {
			c := quick.Check(Ask{}, target)
			roll, err := logged.Roll(Request{Kind: KindCheck, Target: target})
			if err != nil || roll.Check() != c {
				t.Fatalf("the same faces give %+v and %+v: %v", c, roll, err)
			}
			seen[c] += 1. / rolls
		}
		for _, o := range CheckOutcomes(target) {
			if math.Abs(seen[o.Check]-o.Chance) > 0.01 {
				t.Errorf("target %d: %+v comes up %v of the time", target, o, seen[o.Check])
			}
			delete(seen, o.Check)
		}
		if len(seen) > 0 {
			t.Errorf("target %d: rolled but not counted: %v", target, seen)
		}
	}
}
