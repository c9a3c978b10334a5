package sim_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stateOf(t testing.TB, text string) *fight.State {
	t.Helper()
	s, err := script.Parse([]byte(text))
	must(t, err)
	f, err := s.Run(dice.NewRandom(1, 0))
	must(t, err)
	return f.State()
}

func fiveAgainstFive(t testing.TB, system string) *fight.State {
	t.Helper()
	return fightNamed(t, system)
}

// fightNamed returns one of testdata. With "+places" it is at a bridge: one PC on a wall, the rest at its gate, and the foes on the far bank.
func fightNamed(t testing.TB, name string) *fight.State {
	t.Helper()
	name, placed := strings.CutSuffix(name, "+places")
	data, err := os.ReadFile(filepath.Join("testdata", name+".json"))
	must(t, err)
	s := stateOf(t, string(data))
	if !placed {
		return s
	}
	pcs, npcs := sheetsOf(s, sheet.PC), sheetsOf(s, sheet.NPC)
	for i := range pcs[1:] {
		pcs[i+1].Place = "Gate"
	}
	for i := range npcs {
		npcs[i].Place = "Far bank"
	}
	setup, err := fight.NewSetup(s.Rulings, append(pcs, npcs...))
	must(t, err)
	setup.Places = ground.Line{{Name: "Wall", Height: 3 * ground.Metre}, {Name: "Gate"}, {Name: "Bridge", At: 12, Room: new(2)}, {Name: "Far bank", At: 30}}
	f, err := fight.Start(s.Ruleset, setup, nil)
	must(t, err)
	return f.State()
}

var systems = []string{"dcrs", "ctb"}

// BenchmarkRun is five against five, or four against four in d20; one operation is one fight, and the time
// includes the tactics' warming up. Run it with -cpu 1,2.
func BenchmarkRun(b *testing.B) {
	for _, system := range []string{"dcrs", "dcrs+places", "ctb", "ctb+places", "d20", "d20+places", "d20-effects"} {
		b.Run(system, func(b *testing.B) {
			state := fiveAgainstFive(b, system)
			b.ReportAllocs()
			b.ResetTimer()
			r, err := sim.Run(b.Context(), state, sim.Options{Runs: b.N, Seed: 1})
			must(b, err)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "fights/s")
			b.ReportMetric(r.MeanTurns(), "turns")
		})
	}
}

// BenchmarkAgainstDiceAlone compares a fight with drawing its dice and doing
// nothing else. Run it with -cpu 1.
func BenchmarkAgainstDiceAlone(b *testing.B) {
	for _, system := range systems {
		b.Run(system, func(b *testing.B) {
			state, o := fiveAgainstFive(b, system), sim.Options{Runs: b.N, Seed: 1}
			asked, faces := requestsOf(b, state, o)
			b.ResetTimer()
			_, err := sim.Run(b.Context(), state, o)
			must(b, err)
			b.StopTimer()
			random, start := dice.NewRandom(0, 0), time.Now()
			for run := range b.N {
				random.Seed(o.Seed, uint64(run))
				draw(random, asked[run%len(asked)])
			}
			alone := time.Since(start)
			b.ReportMetric(float64(alone.Nanoseconds())/float64(b.N), "dice-ns/op")
			b.ReportMetric(float64(b.Elapsed())/float64(alone), "x-dice")
			b.ReportMetric(faces, "dice/fight")
		})
	}
}

// requestsOf lists the rolls of the first few runs, and their mean number of dice.
func requestsOf(b *testing.B, state *fight.State, o sim.Options) (asked [][]dice.Request, faces float64) {
	asked = make([][]dice.Request, min(b.N, 20))
	for run := range asked {
		f, err := sim.Replay(b.Context(), state, o, run)
		must(b, err)
		for _, entry := range f.Log() {
			for _, roll := range entry.Rolls() {
				asked[run], faces = append(asked[run], roll.Request), faces+float64(len(roll.Faces))
			}
		}
	}
	return asked, faces / float64(len(asked))
}

func draw(random *dice.Random, requests []dice.Request) {
	for i := range requests {
		switch req := &requests[i]; req.Kind {
		case dice.KindCheck:
			random.Check(req.Ask, req.Target)
		case dice.KindTotal:
			random.Total(req.Ask, *req.Formula)
		default:
			random.Face(req.Sides)
		}
	}
}
