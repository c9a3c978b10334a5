package sim_test

import (
	"reflect"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// holdBack returns a fight's opening without its last NPCs, and those as waves of one.
func holdBack(t *testing.T, s *fight.State, due ...func(*fight.State) bool) (*fight.State, []sim.Wave) {
	t.Helper()
	foes := sheetsOf(s, sheet.NPC)
	first := len(foes) - len(due)
	setup, err := fight.NewSetup(s.Rulings, append(sheetsOf(s, sheet.PC), foes[:first]...))
	must(t, err)
	f, err := fight.Start(s.Ruleset, setup, nil)
	must(t, err)
	var waves []sim.Wave
	for i, when := range due {
		waves = append(waves, sim.Wave{Sheets: foes[first+i : first+i+1], Due: when})
	}
	return f.State(), waves
}

func atTurn(turn int) func(*fight.State) bool {
	return func(s *fight.State) bool { return s.Turn >= turn }
}

func TestAWaveDueAtOnceIsAsIfItWereThere(t *testing.T) {
	whole := fightNamed(t, "dcrs")
	s, waves := holdBack(t, whole, atTurn(0), atTurn(0))
	with, want := run(t, s, sim.Options{Runs: 200, Waves: waves}), run(t, whole, sim.Options{Runs: 200})
	if !reflect.DeepEqual(with, want) {
		t.Errorf("with the waves: %v, %v; all there: %v, %v", with.Count, with.Party, want.Count, want.Party)
	}
}

func TestNoRunIsWonUntilEveryWaveHasComeAndFallen(t *testing.T) {
	for _, name := range everyFight {
		whole := fightNamed(t, name)
		s, waves := holdBack(t, whole, atTurn(2), atTurn(sim.MaxTurns+1))
		o := sim.Options{Runs: 6, Seed: 3, Waves: waves}
		r := run(t, s, o)
		wins, lost := 0, int64(0)
		for n := range o.Runs {
			f, err := sim.Replay(t.Context(), s, o, n)
			must(t, err)
			end, first := f.State(), r.Party[0].Who
			lost += int64(max(0, s.Combatants[first].HP-max(end.Combatants[first].HP, 0)))
			if end.StandingOn(sheet.PC) > 0 && end.StandingOn(sheet.NPC) == 0 && len(end.Combatants) == len(whole.Combatants) {
				wins++
			}
		}
		if wins == 0 || wins != r.Count[sim.Win] || lost != r.Party[0].Lost {
			t.Errorf("%s: the replays win %d and lose %d HP, the runs %d and %d", name, wins, lost, r.Count[sim.Win], r.Party[0].Lost)
		}
	}
}
