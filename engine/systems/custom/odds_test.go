package custom_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
	"riposte/engine/systems/custom"
)

func wantLosses(t *testing.T, got odds.Distribution, want map[int]float64) {
	t.Helper()
	if math.Abs(got.AtLeast(0)-1) > 1e-9 {
		t.Errorf("the chances add up to %v", got.AtLeast(0))
	}
	for loss, chance := range got.All() {
		if math.Abs(chance-want[loss]) > 1e-9 {
			t.Errorf("a loss of %d has a chance of %v, want %v", loss, chance, want[loss])
		}
	}
}

func TestOddsCases(t *testing.T) {
	for n := 1; n <= 4; n++ {
		name := fmt.Sprint("testdata/odds/odds-", n)
		s := must(script.Parse(must(os.ReadFile(name + ".json"))))
		last := s.Lines[len(s.Lines)-1].Step
		s.Lines = s.Lines[:len(s.Lines)-1]
		var want map[string]map[int]float64
		if err := json.Unmarshal(must(os.ReadFile(name+".want.json")), &want); err != nil {
			t.Fatal(err)
		}
		wantLosses(t, must(odds.Of(t.Context(), must(s.Run(fight.NoDice)).State(), last, nil)).TargetLoss, want["target_loss"])
	}
}

// fiveAgainstFive has one weapon each. Under d20 they are alike but for their names.
func fiveAgainstFive(preset string) *fight.State {
	var setup fight.Setup
	for _, p := range (custom.Ruleset{}).Presets(english.T) {
		if p.Key == preset {
			setup.Game = p.Game
		}
	}
	stats := `"weapons": [{"name": "W"}]`
	if preset == "d20" {
		stats = `"fields": {"ac": 14}, "weapons": [{"name": "W", "fields": {"bonus": 4, "dice": "1d8", "plus": 2}}]`
	}
	for i := range 10 {
		setup.Combatants = append(setup.Combatants, fmt.Appendf(nil, `{"name": "%c", "side": %q, "hp": 20, %s}`, 'A'+i, []string{"pc", "npc"}[i%2], stats))
	}
	return must(fight.Start(custom.Ruleset{}, setup, nil)).State()
}

var attacking = []string{"d20", "opposed", "d100", "pool"}

func TestRollingTwiceIsJudgedForTheAttacker(t *testing.T) {
	for _, c := range []struct {
		preset string
		keep   effect.Keep
		hit    float64
	}{
		{"d20", effect.Better, 1 - 0.45*0.45},
		{"d20", effect.Worse, 0.55 * 0.55},
		// A skill of 40 against a dodge of 25: the chance of each degree or more, by the dodges that it newly beats.
		{"d100", effect.Better, (1-0.6*0.6)*0.75 + (1-0.8*0.8)*0.13 + (1-0.92*0.92)*0.07 + (1-0.99*0.99)*0.04},
		{"d100", effect.Worse, 0.4*0.4*0.75 + 0.2*0.2*0.13 + 0.08*0.08*0.07 + 0.01*0.01*0.04},
	} {
		got := must(odds.Of(t.Context(), fiveAgainstFive(c.preset), custom.Attack{Actor: "A", Target: "B", Keep: c.keep}, nil))
		if math.Abs(got.Hit-c.hit) > 1e-9 {
			t.Errorf("%s, %s: %v, want %v", c.preset, c.keep, got.Hit, c.hit)
		}
	}
}

func TestOddsAreThoseOfPlayingEveryPath(t *testing.T) {
	const game = `{"ruleset": "custom", "game": {"attack": {"roll": "2d3", "defence": "d4 + roll / 3", "hits": "roll >= defence", "damage": "d3 + roll - defence"}},
		"combatants": [{"name": "A", "hp": 9}, {"name": "B", "hp": 9}], "steps": [{"do": "temp", "actor": "B", "amount": 1},
		{"do": "condition", "actor": "B", "name": "cover", "modifier": 1, "applies": "defence"}, {"do": "condition", "actor": "A", "name": "ill", "modifier": -1}]}`
	state := must(must(script.Parse([]byte(game))).Run(fight.NoDice)).State()
	for _, a := range []custom.Attack{{}, {Keep: effect.Better, Bonus: 2, Scale: custom.Half}, {Keep: effect.Worse, Scale: custom.Double}, {Overrule: &fight.Overrule{Hit: new(true)}}} {
		a.Actor, a.Target = "A", "B"
		walker, want := odds.NewWalker(t.Context(), nil), map[int]float64{}
		p := &fight.Play{State: state.Clone(), Dice: walker}
		play := func() {
			p.CopyFrom(state)
			must(0, p.Do(a))
		}
		for chance := range walker.Paths(play) {
			want[9-p.Combatants[1].HP] += chance
		}
		wantLosses(t, must(odds.Of(t.Context(), state, a, nil)).TargetLoss, want)
	}
}

func TestOddsTakeARollAlreadyMade(t *testing.T) {
	state, attack := fiveAgainstFive("d20"), custom.Attack{Actor: "A", Target: "B"}
	trial, _ := state.Try(attack, &dice.List{Answers: []dice.Answer{{Face: 20}}})
	got := must(odds.Of(t.Context(), state, attack, trial.Entry.Rolls()))
	if got.Hit != 1 || math.Abs(got.TargetLoss.Mean()-11) > 1e-9 {
		t.Errorf("%+v", got)
	}
}

func TestASimulatedFightIsTheOneThatItsReplayShows(t *testing.T) {
	for _, preset := range attacking {
		state := fiveAgainstFive(preset)
		for seed := range uint64(3) {
			o := sim.Options{Runs: 1, Seed: seed}
			if seed > 0 {
				late := state.Combatants[9].Sheet
				late.Name = "Late"
				o.Waves = []sim.Wave{{Sheets: []sheet.Sheet{late}, Due: func(s *fight.State) bool { return s.Turn >= int(seed*seed) }}}
			}
			report, end := must(sim.Run(t.Context(), state, o)), must(sim.Replay(t.Context(), state, o, 0)).State()
			won := end.StandingOn(sheet.NPC) == 0
			if report.Count[sim.Win] == 1 != won || report.MeanTurns() != float64(end.Turn) && report.MeanTurns() != float64(end.Turn-1) {
				t.Errorf("%s, seed %d: %v in %v turns; the replay ends in turn %d", preset, seed, report.Count, report.MeanTurns(), end.Turn)
			}
		}
	}
	if _, err := sim.Run(t.Context(), fiveAgainstFive("tracker"), sim.Options{Runs: 1}); !problem.Has(err, "custom.not_simulable") {
		t.Error(err)
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, preset := range attacking {
		b.Run(preset, func(b *testing.B) {
			state := fiveAgainstFive(preset)
			for b.Loop() {
				must(odds.Of(b.Context(), state, custom.Attack{Actor: "A", Target: "B", Keep: effect.Better}, nil))
			}
		})
	}
}

// BenchmarkRun is five against five under the d20 preset; one operation is one fight.
func BenchmarkRun(b *testing.B) {
	state := fiveAgainstFive("d20")
	b.ReportAllocs()
	b.ResetTimer()
	report := must(sim.Run(b.Context(), state, sim.Options{Runs: b.N, Seed: 1}))
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "fights/s")
	b.ReportMetric(report.MeanTurns(), "turns")
}

// The limit is counted in work, so this needs no clock.
func TestDamageThatFollowsBothRollsIsCountedOrRefused(t *testing.T) {
	text := string(must(os.ReadFile("../../../testdata/faults/slow-odds.json")))
	for larger, refused := range map[string]bool{"d6!": false, "d60!": true} {
		s := must(script.Parse([]byte(strings.Replace(text, "d6!", larger, 1))))
		last := s.Lines[1].Step
		s.Lines = s.Lines[:1]
		r, err := odds.Of(t.Context(), must(s.Run(dice.NewRandom(1, 0))).State(), last, nil)
		// The better of two d100 beats a third in 1 - Σk²/100³ of cases.
		if problem.Has(err, "odds.too_many") != refused || !refused && math.Abs(r.Hit-0.66165) > 1e-9 {
			t.Errorf("%s: got a hit in %v, %v; want 0.66165 or, if too large, a refusal", larger, r.Hit, err)
		}
	}
}
