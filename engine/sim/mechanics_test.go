package sim_test

import (
	"reflect"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sim"
)

func underMechanics(t testing.TB, s *fight.State, mechanics []byte) *fight.State {
	t.Helper()
	if mechanics == nil {
		return s
	}
	trial, err := s.Try(fight.Rule{Rulings: fight.Rulings{Mechanics: mechanics}}, fight.NoDice)
	must(t, err)
	return trial.After
}

func TestTheDefaultsWrittenOutGiveTheSameFights(t *testing.T) {
	for system, mechanics := range map[string]string{
		"dcrs": `{"check": {"roll": "d6", "until": "sum >= target", "achievement": "count", "ln": "last", "just": "sum = target"}}`,
		"ctb":  `{"roll": "d20", "wound": "weapon + mr"}`,
	} {
		s := fightNamed(t, system)
		for _, tactics := range allTactics {
			o := sim.Options{Tactics: tactics, Runs: 50, Seed: 3}
			want, got := run(t, s, o), run(t, underMechanics(t, s, []byte(mechanics)), o)
			if !reflect.DeepEqual(got.Count, want.Count) || got.MeanTurns() != want.MeanTurns() {
				t.Errorf("%s %+v: %+v, want %+v", system, tactics, got.Count, want.Count)
			}
		}
	}
}

func TestTacticsCopeWithACheckThatCannotBeCounted(t *testing.T) {
	check := `{"check": {"roll": "9d1000", "achievement": "sum / 1000", "ln": "low", "just": "first = high"}}`
	s := underMechanics(t, fightNamed(t, "dcrs"), []byte(check))
	if r := run(t, s, sim.Options{Tactics: sim.Tactics{Finesse: true}, Runs: 5, Seed: 3}); r.Runs != 5 || r.MeanTurns() < 1 {
		t.Errorf("got %+v", r)
	}
}

// BenchmarkPresets is BenchmarkRun under each preset, the default first. Run it with -cpu 1.
func BenchmarkPresets(b *testing.B) {
	for _, system := range systems {
		s := fiveAgainstFive(b, system)
		for _, m := range fight.MechanicsOf(s.Ruleset, s.Rulings) {
			for _, preset := range m.Presets {
				b.Run(system+"_"+preset.Key, func(b *testing.B) {
					rulings, err := m.With(s.Rulings, preset.Form)
					must(b, err)
					r, err := sim.Run(b.Context(), underMechanics(b, s, rulings.Mechanics), sim.Options{Runs: b.N, Seed: 1})
					must(b, err)
					b.ReportMetric(r.MeanTurns(), "turns")
				})
			}
		}
	}
}
