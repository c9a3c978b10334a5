package sim_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/sim"
	rulesets "riposte/engine/systems"
)

const savesGame = `{"fields":[{"key":"ac","default":10},{"key":"dex"}],"weapon_fields":[{"key":"dice","kind":"dice"}],"initiative":"dex","least_hp":0,
	"attack":{"roll":"d20","better":"high","hits":"roll >= target.ac","damage":"weapon.dice"},
	"checks":[{"key":"save","roll":"d20","total":"roll + score","outcomes":[{"key":"success","when":"total >= needs"},{"key":"failure"}]}],
	"conditions":[{"key":"held","skips":true},{"key":"dead"},{"key":"charmed"},{"key":"blessed","modifier":8},
		{"key":"dying","triggers":[{"when":"action_start","effects":[{"do":"heal","amount":1,"if":"dex = 7"}]}]}],
	"triggers":[{"when":"down","effects":[{"do":"condition","name":"dying","if":"pc"}]}]}`

// skirmish has A, who goes first with a sword of 4, and more that a case adds.
func skirmish(t *testing.T, hero, others, steps string) *fight.State {
	t.Helper()
	return stateOf(t, fmt.Sprintf(`{"ruleset":"custom","game":%s,"combatants":[{"name":"A","side":"pc","hp":500,"fields":{"dex":9},
		"resources":[{"name":"R","value":2,"max":2}],"weapons":[{"name":"Sword","type":"steel","fields":{"dice":4}}%s},%s],"steps":[%s]}`, savesGame, hero, others, steps))
}

func brute(name string, hp int, more string) string {
	return fmt.Sprintf(`{"name":%q,"hp":%d,"weapons":[{"name":"Club","fields":{"dice":9}}]%s}`, name, hp, more)
}

func TestEffectsAreChosenByWhatTheyDo(t *testing.T) {
	const (
		x     = `],"abilities":[{"name":"X",`
		fire  = x + `"uses":"R","several":true,"effects":[{"do":"check","needs":11,"then":{"failure":[{"do":"damage","amount":"4d6","type":"fire"}]}}]}]`
		hold  = x + `"effects":[{"do":"condition","name":"held"}]}]`
		raise = x + `"uses":"R","effects":[{"do":"heal","amount":5,"if":"not target.dead"}]}]`
		used  = `"ability":"X"`
		fall  = `{"do":"set","actor":"P","hp":0}`
	)
	proof := func(kind string) string { return `,"resists":[{"type":"` + kind + `","by":"all"}]` }
	b, friend := brute("B", 60, ""), brute("P", 400, `,"side":"pc"`)+","
	for _, c := range []struct {
		why, hero, others, steps, step string
		times                          int
	}{
		{"a blast on the three weakest whom it can burn", fire, brute("B", 60, proof("fire")) + "," + brute("C", 70, "") + "," + brute("D", 170, "") + "," + brute("E", 270, "") + "," + brute("F", 300, ""), "", `"targets":["C","D","E"]`, 2},
		{"no blast on the immune", fire, brute("B", 60, proof("fire")), "", used, 0},
		{"no ability whose if fails", x + `"effects":[{"do":"damage","amount":50,"if":"target.held"}]}]`, b, "", used, 0},
		{"the same once it holds", x + `"effects":[{"do":"damage","amount":50,"if":"target.held"}]}]`, b, `{"do":"condition","actor":"B","name":"held"}`, used, 2},
		{"a hold, once", hold, b, "", used, 1},
		{"no blow from the held", hold, b, "", `"actor":"B"`, 0},
		{"no hold on the immune", hold, brute("B", 60, proof("held")), "", used, 0},
		{"no second hold that would end the first", x + `"once":[{"do":"release"}],"effects":[{"do":"condition","name":"held","sustained":true}]}]`, brute("B", 300, "") + "," + brute("C", 900, ""), "", `"targets":["C"]`, 0},
		{"a blessing on the hard hitter", x + `"aim":"ally","effects":[{"do":"condition","name":"blessed"}]}]`, friend + b, "", `"targets":["P"]`, 1},
		{"the fallen are raised, and tended while that can be paid for", raise, friend + b, fall, `"targets":["P"]`, 2},
		{"not the dead", raise, friend + b, fall + `,{"do":"condition","actor":"P","name":"dead"}`, used, 0},
		{"the second attack goes to the next foe", x + `"effects":[{"do":"attack"},{"do":"attack"}]}]`, brute("B", 1, `,"fields":{"ac":0}`) + "," + brute("C", 1, `,"fields":{"ac":0}`), "", `"attacks":[{},{"target":"C"}]`, 1},
		{"a weapon that is not resisted", `,{"name":"Torch","fields":{"dice":1}}]`, brute("B", 9, proof("steel")), "", `"Sword"`, 0},
		{"a weaker weapon that poisons", `,{"name":"Dart","fields":{"dice":1},"effects":[{"do":"damage","amount":9}]}]`, b, "", `"Sword"`, 0},
		{"first a foe who can be hurt", `]`, brute("B", 1, proof("steel")) + "," + brute("C", 900, ""), "", `"actor":"A","target":"B"`, 0},
	} {
		f, err := sim.Replay(t.Context(), skirmish(t, c.hero, c.others, c.steps), sim.Options{Seed: 1}, 0)
		must(t, err)
		var steps []byte
		for _, entry := range f.Log()[1:] {
			steps = append(steps, entry.Step...)
		}
		if got := bytes.Count(steps, []byte(c.step)); got != c.times {
			t.Errorf("%s: %s %d times, want %d, in %.400s", c.why, c.step, got, c.times, steps)
		}
	}
}

func TestTheDefenceThatCostsLeastIsChosen(t *testing.T) {
	const game = `{"fields":[{"key":"nimble"}],"attack":{"roll":"d6","hits":"roll > defence","damage":"2",
		"defences":[{"key":"dodge","roll":"nimble"},{"key":"back","roll":"3"}],
		"marks":[{"key":"countered","when":"back and roll <= defence","effects":[{"do":"damage","amount":1,"on":"self"}]}]}}`
	for nimble, want := range map[int]string{4: "back", 6: "dodge"} {
		for _, ability := range []string{"", `,"abilities":[{"name":"X","effects":[{"do":"attack"},{"do":"attack"}]}]`} {
			s := stateOf(t, fmt.Sprintf(`{"ruleset":"custom","game":%s,"combatants":[{"name":"A","side":"pc","hp":9,"fields":{"nimble":%d}%s},{"name":"B","hp":9,"fields":{"nimble":%[2]d}}]}`, game, nimble, ability))
			if steps := stepsOf(t, s, sim.Tactics{}); strings.Count(steps, `"defence":"`+want) != strings.Count(steps, `"defence":"`) || !strings.Contains(steps, want) {
				t.Errorf("at %d, want only %s: %.400s", nimble, want, steps)
			}
		}
	}
}

func TestOneWhoFallsAndRisesIsCountedAsBoth(t *testing.T) {
	s := skirmish(t, "]", brute("P", 1, `,"side":"pc","fields":{"ac":0,"dex":7}`)+","+brute("B", 1, `,"fields":{"ac":21,"dex":8}`), `{"do":"condition","actor":"B","name":"Bleeding","damage":1}`)
	if r := run(t, s, sim.Options{Runs: 9}); r.Count[sim.Win] != 9 || r.Party[1].Downs != 9 || r.MeanDowns() != 0 || !r.SomeRise() || r.Verdict() != sim.Hard {
		t.Errorf("want 9 wins in which P falls and gets up, got %v, %+v, %s", r.Count, r.Party, r.Verdict())
	}
}

func TestEveryoneHeldIsAStalemate(t *testing.T) {
	for _, system := range []string{"custom", "dcrs", "ctb"} {
		game := `{"conditions":[{"key":"held","skips":true}]}`
		if system == "custom" {
			game = savesGame
		}
		s := stateOf(t, fmt.Sprintf(`{"ruleset":%q,"game":%s,"combatants":[{"name":"A","side":"pc","hp":1%[3]s},{"name":"B","hp":1%[3]s}],
			"steps":[{"do":"condition","actors":["A","B"],"name":"held"}]}`, system, game, map[string]string{"ctb": `,"base":2`}[system]))
		if r := run(t, s, sim.Options{Runs: 2}); r.Count[sim.Stalemate] != 2 {
			t.Errorf("%s: got %v", system, r.Count)
		}
	}
}

func TestOnlyWhatTheRulesMakeNothingOfIsUnplayed(t *testing.T) {
	foe := brute("B", 9, `,"abilities":[{"name":"Hold","aim":"foe","effects":[{"do":"condition","name":"held"}]},
		{"name":"Charm","aim":"foe","effects":[{"do":"condition","name":"charmed"}]},{"name":"Banish","aim":"foe","effects":[{"do":"note","text":"Gone"}]}]`)
	if r := run(t, skirmish(t, "]", foe, ""), sim.Options{Runs: 1}); fmt.Sprint(r.Unplayed) != "[{B [Charm Banish]}]" || r.Verdict() != sim.Unjudged {
		t.Errorf("got %v and the verdict %s", r.Unplayed, r.Verdict())
	}
}

func TestTooManyEffectsAreRefusedAndACancelledTrialStops(t *testing.T) {
	lets := strings.Repeat(`{"do":"let","name":"n","be":1},`, 500)
	s := skirmish(t, `],"triggers":[{"when":"action_start","effects":[`+lets+`{"do":"heal","amount":99}]}]`, brute("B", 9000, ""), "")
	if _, err := sim.Run(t.Context(), s, sim.Options{Runs: sim.MaxRuns}); !problem.Has(err, "sim.too_many_effects") {
		t.Errorf("want a refusal, got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	o := sim.Options{Runs: sim.MaxRuns, Estimate: func(*sim.Report) { cancel() }}
	if _, err := sim.Run(ctx, fightNamed(t, "d20-effects"), o); !errors.Is(err, context.Canceled) {
		t.Errorf("want it cancelled, got %v", err)
	}
}

// One player plays all the runs and a new one each replay, so these agree only if nothing that is remembered depends on the fights before.
func TestFightsFullOfEffectsGoAsTheirReplays(t *testing.T) {
	skipIfShort(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	paths, _ := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", "effects", "fight-*.json"))
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for i, path := range paths[:min(*fights, len(paths))] {
		data, err := os.ReadFile(path)
		must(t, err)
		s, err := script.Parse(data)
		must(t, err)
		s.Lines = s.Lines[:i%3*4]
		f, err := s.Run(dice.NewRandom(1, 0))
		must(t, err)
		from, o := f.State(), sim.Options{Tactics: allTactics[i%len(allTactics)], Runs: 6, Seed: 3}
		replay := lastRunAsReplayed(t, from, o)
		// The steps that the tactics did not check must be ones that the rules allow.
		again, err := fight.StartFrom(from)
		must(t, err)
		source := dice.NewRandom(o.Seed, uint64(o.Runs))
		for _, entry := range replay.Log()[1:] {
			step, err := fight.UnmarshalStep(from.Ruleset, entry.Step)
			must(t, err)
			must(t, again.Do(step, source))
		}
		want, _ := replay.State().Board.Report(replay.State())
		if got, _ := again.State().Board.Report(again.State()); !bytes.Equal(got, want) {
			t.Errorf("%s: the plain steps end in\n%s\nand not\n%s", path, got, want)
		}
	}
}

// lastRunAsReplayed holds a run whose player has seen others to its replay, which takes no short cut.
func lastRunAsReplayed(t *testing.T, from *fight.State, o sim.Options) *fight.Fight {
	t.Helper()
	after := run(t, from, o)
	o.Runs--
	before := run(t, from, o)
	replay, err := sim.Replay(t.Context(), from, o, o.Runs)
	must(t, err)
	for n, m := range after.Party {
		if lost := max(from.Combatants[m.Who].HP-max(replay.State().Combatants[m.Who].HP, 0), 0); m.Lost-before.Party[n].Lost != int64(lost) {
			t.Errorf("PC %d loses %d HP in the run and %d in its replay", n, m.Lost-before.Party[n].Lost, lost)
		}
	}
	return replay
}

var fights = flag.Int("fights", 4, "cases, and random fights for each system, held to their replays")

func TestRandomFightsGoAsTheirReplays(t *testing.T) {
	skipIfShort(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, rs := range rulesets.All() {
		recipe, err := os.ReadFile(filepath.Join("..", "systems", rs.Key(), "testdata", "random.json"))
		must(t, err)
		for seed := range *fights {
			t.Run(fmt.Sprint(rs.Key(), seed), func(t *testing.T) {
				random := enginetest.NewRandom(rs, recipe, uint64(seed)).OnPlaces()
				f, err := fight.Start(rs, random.Setup(), nil)
				must(t, err)
				for range seed % 4 * 5 {
					_ = f.Do(random.Step(f.State()), dice.NewRandom(1, 0)) // Many are refused.
				}
				lastRunAsReplayed(t, f.State(), sim.Options{Tactics: allTactics[seed/3%len(allTactics)], Runs: 4, Seed: 3})
			})
		}
	}
}
