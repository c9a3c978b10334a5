package sim_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

var allTactics = []sim.Tactics{{}, {Spread: true}, {Finesse: true}, {Spread: true, Finesse: true}}

// everyFight names fights as fightNamed does.
var everyFight = []string{"dcrs", "ctb", "dcrs-effects", "ctb-effects", "d20", "d20-effects", "dcrs+places", "ctb+places", "d20-effects+places"}

func run(t *testing.T, s *fight.State, o sim.Options) *sim.Report {
	t.Helper()
	r, err := sim.Run(t.Context(), s, o)
	must(t, err)
	return r
}

func sheetsOf(s *fight.State, side sheet.Side) (sheets []sheet.Sheet) {
	for _, c := range s.Combatants {
		if c.Side == side {
			sheets = append(sheets, c.Sheet)
		}
	}
	return sheets
}

func TestOneSeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const runs = 100 // It is several batches, and so several workers.
	for i, system := range everyFight {
		s := fightNamed(t, system)
		kept := s.Clone()
		var done atomic.Int64
		o := sim.Options{Tactics: allTactics[(i+2)%len(allTactics)], Runs: runs, Seed: 9, Estimate: func(r *sim.Report) { done.Store(int64(r.Runs)) }}
		runtime.GOMAXPROCS(5)
		five := run(t, s, o)
		runtime.GOMAXPROCS(1)
		one := run(t, s, o)
		if !reflect.DeepEqual(one, five) || one.Runs != runs || done.Load() != runs {
			t.Errorf("%s: %+v on one core, %+v on five", system, one.Count, five.Count)
		}
		if o.Seed++; i == 0 && reflect.DeepEqual(one, run(t, s, o)) {
			t.Error("another seed gives the same result")
		}
		if !reflect.DeepEqual(s.Clone(), kept) {
			t.Error("the state was changed")
		}
	}
}

// skipIfShort spares the race detector the thousands of fights that a statistic needs.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many fights")
	}
}

func TestAMirrorMatchComesOutEven(t *testing.T) {
	skipIfShort(t)
	for _, system := range systems {
		s := fiveAgainstFive(t, system)
		for _, size := range []int{1, 5} {
			sheets := sheetsOf(s, sheet.PC)[:size]
			for _, twin := range slices.Clone(sheets) {
				twin.Name, twin.Side = "Other "+twin.Name, sheet.NPC
				sheets = append(sheets, twin)
			}
			setup, err := fight.NewSetup(s.Rulings, sheets)
			must(t, err)
			f, err := fight.Start(s.Ruleset, setup, nil)
			must(t, err)
			for _, tactics := range []sim.Tactics{{}, {Spread: true, Finesse: true}} {
				r := run(t, f.State(), sim.Options{Tactics: tactics, Runs: 1000, Seed: 1})
				if wins, losses := float64(r.Count[sim.Win]), float64(r.Count[sim.Loss]); math.Abs(wins-losses) > 3.5*math.Sqrt(wins+losses) || wins < 333 {
					t.Errorf("%s, %d a side, %+v: %v", system, size, tactics, r.Count)
				}
			}
		}
	}
}

// A replay is made by a player who has seen no other run, and its script is
// checked by the rules as a GM's steps are.
func TestReplaysAreTheRunsAndAreLawfulFights(t *testing.T) {
	skipIfShort(t)
	for _, system := range everyFight {
		s := fightNamed(t, system)
		for _, tactics := range []sim.Tactics{{}, {Spread: true, Finesse: true}} {
			o := sim.Options{Tactics: tactics, Runs: 4, Seed: 5}
			r := run(t, s, o)
			lost := make([]int64, len(r.Party))
			for n := range o.Runs {
				f, err := sim.Replay(t.Context(), s, o, n)
				must(t, err)
				end := f.State()
				for i, m := range r.Party {
					lost[i] += int64(s.Combatants[m.Who].HP - max(end.Combatants[m.Who].HP, 0))
				}
				var text bytes.Buffer
				must(t, script.Write(&text, script.Titles{}, f.Snapshot()))
				again := stateOf(t, text.String())
				want, _ := end.Board.Report(end)
				if got, _ := again.Board.Report(again); !bytes.Equal(got, want) {
					t.Fatalf("the script ends in\n%s\nand not\n%s", got, want)
				}
			}
			for i, m := range r.Party {
				if m.Lost != lost[i] {
					t.Errorf("%s: PC %d lost %d HP in the runs and %d in the replays", system, i, m.Lost, lost[i])
				}
			}
		}
	}
}

func TestAFightThatCannotEndIsADrawAtTheCap(t *testing.T) {
	for system, stats := range map[string]string{"dcrs": `"armour":99`, "ctb": `"base":2`} {
		s := stateOf(t, fmt.Sprintf(`{"ruleset":%q,"combatants":[{"name":"A","side":"pc","hp":5,%[2]s},{"name":"B","hp":5,%[2]s}]}`, system, stats))
		r := run(t, s, sim.Options{Runs: 3})
		if r.Draws() != 3 || r.MeanTurns() != sim.MaxTurns || r.Verdict() != sim.Endless {
			t.Errorf("%s: %v in %v turns, %s", system, r.Count, r.MeanTurns(), r.Verdict())
		}
	}
}

func TestLengthsAndEndings(t *testing.T) {
	const (
		killer = `"skill":1,"weapons":[{"name":"W","table":"axe","damage":99}]`
		cutter = `"base":2,"weapons":[{"name":"W","damage":99,"ar":99}]`
	)
	for _, c := range []struct {
		system, a, b string
		ending       sim.Ending
	}{
		{"ctb", cutter, `"base":2`, sim.Win},
		{"ctb", `"base":2`, cutter, sim.Loss},
		{"ctb", cutter, cutter, sim.Draw},
		{"dcrs", `"armour":99,"accuracy":30,` + killer, `"skill":1`, sim.Win},
	} {
		s := stateOf(t, fmt.Sprintf(`{"ruleset":%q,"combatants":[{"name":"A","side":"pc","hp":5,%s},{"name":"B","hp":5,%s}]}`, c.system, c.a, c.b))
		if r := run(t, s, sim.Options{Runs: 40}); r.Count[c.ending] != 40 || r.Lengths[1] != 40 {
			t.Errorf("%+v: %v in %v turns", c, r.Count, r.MeanTurns())
		}
	}
	over := stateOf(t, `{"ruleset":"dcrs","combatants":[{"name":"A","side":"pc","hp":5},{"name":"B","hp":0}]}`)
	if r := run(t, over, sim.Options{Runs: 2}); r.Count[sim.Win] != 2 || r.MeanTurns() != 0 || r.Verdict() != sim.Easy {
		t.Errorf("a fight that is over: %+v", r.Count)
	}
}

func stepsOf(t *testing.T, s *fight.State, tactics sim.Tactics) string {
	t.Helper()
	f, err := sim.Replay(t.Context(), s, sim.Options{Tactics: tactics}, 0)
	must(t, err)
	var steps strings.Builder
	for _, e := range f.Log()[1:] {
		steps.Write(e.Step)
	}
	return steps.String()
}

func TestTacticsDoAsDocumented(t *testing.T) {
	ctbWith := func(stats string) *fight.State {
		return stateOf(t, `{"ruleset":"ctb","combatants":[{"name":"A","side":"pc","hp":90,"base":2,"strength":15,`+stats+`},
			{"name":"B","hp":9,"base":1,"weapons":[{"name":"W","damage":2,"ar":14}]},{"name":"C","hp":8,"base":1,"weapons":[{"name":"W","damage":2,"ar":14}]}]}`)
	}
	dcrsWith := func(stats string) *fight.State {
		return stateOf(t, `{"ruleset":"dcrs","combatants":[{"name":"A","side":"pc","hp":30,`+stats+`},{"name":"B","hp":9,"skill":6,"armour":9}]}`)
	}
	for _, c := range []struct {
		state   *fight.State
		tactics sim.Tactics
		step    string
	}{
		{ctbWith(`"weapons":[{"name":"W","state":"dropped","an":15}]`), sim.Tactics{}, `"ready","actor":"A","weapon":"W"`},
		{ctbWith(`"weapons":[{"name":"W","state":"lodged","an":15}]`), sim.Tactics{}, `"extract","actor":"A"`},
		{ctbWith(`"weapons":[{"name":"W","state":"broken"}]`), sim.Tactics{}, `"bare":true`},
		{ctbWith(`"weapons":[{"name":"W","an":18,"ar":3}]`), sim.Tactics{}, `"actor":"A","kind":"AN","target":"C"`},
		{ctbWith(`"weapons":[{"name":"W","an":18,"ar":17}]`), sim.Tactics{Spread: true}, `"actor":"A","kind":"AR","target":"B"`},
		{ctbWith(`"weapons":[{"name":"W","ar":15,"pr":6,"pn":9}]`), sim.Tactics{Finesse: true}, `"stance","actor":"A","kind":"PR1"`},
		{ctbWith(`"reflex":20,"fc":1,"weapons":[{"name":"W","ar":15,"pr":9,"ra":30}]`), sim.Tactics{}, `"defence":"PR"`},
		{ctbWith(`"reflex":20,"fc":9,"weapons":[{"name":"W","ar":15,"pr":9}]`), sim.Tactics{}, `"defence":"FC"`},
		{dcrsWith(`"accuracy":20,"weapons":[{"name":"V","table":"axe"},{"name":"W","table":"axe","damage":15}]`), sim.Tactics{}, `"actor":"A","weapon":"W"`},
		{dcrsWith(`"agility":40`), sim.Tactics{}, `"target":"A","defence":"evade"`},
		{dcrsWith(`"body":40`), sim.Tactics{}, `"target":"A","defence":"guard"`},
		{dcrsWith(`"accuracy":20`), sim.Tactics{Finesse: true}, `"feint","actor":"A"`},
	} {
		if steps := stepsOf(t, c.state, c.tactics); !strings.Contains(steps, c.step) {
			t.Errorf("no step has %s: %.400s", c.step, steps)
		}
	}
}

func TestCancellingAndBadRuns(t *testing.T) {
	s := fiveAgainstFive(t, "ctb")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := sim.Run(ctx, s, sim.Options{Runs: sim.MaxRuns, Estimate: func(*sim.Report) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := sim.Run(t.Context(), s, sim.Options{}); err == nil {
		t.Error("no runs is accepted")
	}
}

func TestBalanceFallsAsEnemiesAreAdded(t *testing.T) {
	for _, system := range systems {
		s := fiveAgainstFive(t, system)
		for copies, want := range map[int]sim.Verdict{1: sim.Easy, 20: sim.Deadly} {
			r, err := sim.Against(t.Context(), s, sheetsOf(s, sheet.PC), s.Combatants[9].Sheet, copies, sim.Options{Runs: 200})
			must(t, err)
			if wins := r.Count[sim.Win]; (wins == 200) != (want == sim.Easy) || (r.Verdict() == sim.Deadly) != (want == sim.Deadly) {
				t.Errorf("%s against %d: %s with %d wins, want %s", system, copies, r.Verdict(), wins, want)
			}
		}
	}
}

func TestIntervalIsWilsons(t *testing.T) {
	r := sim.Report{Runs: 100}
	r.Count[sim.Win] = 50
	if low, high := r.Interval(); math.Abs(low-0.4038) > 1e-4 || math.Abs(high-0.5962) > 1e-4 {
		t.Errorf("%v to %v", low, high)
	}
}
