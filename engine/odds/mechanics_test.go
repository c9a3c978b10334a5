package odds_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/systems/ctb"
)

// under returns a state with its rulings replaced by these mechanics.
func under(t testing.TB, s *fight.State, mechanics string) *fight.State {
	t.Helper()
	rulings := s.Rulings
	rulings.Mechanics = []byte(mechanics)
	trial, err := s.Try(fight.Rule{Rulings: rulings}, fight.NoDice)
	must(t, err)
	return trial.After
}

func TestTheDefaultsWrittenOutHaveTheSameOdds(t *testing.T) {
	same := func(s *fight.State, step fight.Step, mechanics string) {
		want, err := odds.Of(t.Context(), s, step, nil)
		must(t, err)
		got, err := odds.Of(t.Context(), under(t, s, mechanics), step, nil)
		must(t, err)
		if !reflect.DeepEqual(rounded(got), rounded(want)) {
			t.Errorf("%s gives %+v, want %+v", mechanics, got, want)
		}
	}
	same(duel(t), guarded, `{"check": {"roll": "d6", "until": "sum >= target", "achievement": "count", "ln": "last", "just": "sum = target"}}`)
	same(melee(t, "d20", "2d6", 11, twoBlowsDeclared), ctb.Land{Actor: "A"}, `{"roll": "d20", "wound": "weapon + mr"}`)
}

// rounded lists a result's chances to nine places.
func rounded(r odds.Result) (all []int) {
	for _, d := range []odds.Distribution{{r.Hit, r.Fell, r.AttackerWeaponBreaks, r.DefenderWeaponBreaks, r.ShieldBreaks}, r.TargetLoss, r.ActorLoss} {
		for _, chance := range d {
			all = append(all, int(chance*1e9+0.4321))
		}
	}
	return all
}

func TestACheckThatGoesTooManyWaysIsRefused(t *testing.T) {
	s := under(t, duel(t), `{"check": {"roll": "9d1000", "achievement": "sum", "ln": "low", "just": "first = high"}}`)
	if _, err := odds.Of(t.Context(), s, guarded, nil); !problem.Has(err, "check_too_varied") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkPresets times each from cold: no run finds the outcomes that the last one counted.
func BenchmarkPresets(b *testing.B) {
	run := func(s *fight.State, step fight.Step) {
		for _, m := range fight.MechanicsOf(s.Ruleset, s.Rulings) {
			for _, preset := range m.Presets[1:] {
				b.Run(m.Key+"_"+preset.Key, func(b *testing.B) {
					for i := range b.N {
						b.StopTimer()
						if m.Key == "check" {
							preset.Form["ln"] = fmt.Sprintf("%s + 0*%d", strings.Fields(preset.Form["ln"])[0], b.N*1000+i)
						}
						rulings, err := m.With(s.Rulings, preset.Form)
						must(b, err)
						state := under(b, s, string(rulings.Mechanics))
						b.StartTimer()
						_, err = odds.Of(b.Context(), state, step, nil)
						must(b, err)
					}
				})
			}
		}
	}
	run(duel(b), guarded)
	run(melee(b, "d20", "3d6", 12, twoBlowsDeclared), ctb.Land{Actor: "A"})
}
