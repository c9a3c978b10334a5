package sim

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Limits of a simulation. A fight still going after MaxTurns, or after as many
// steps as a real one may have, is a draw.
const (
	MaxTurns = 200
	MaxRuns  = 1_000_000_000
)

const (
	// batch is how many runs a worker takes at a time.
	batch = 32
	// pollEvery is how many steps go by between two looks at the context.
	pollEvery = 16
)

// Options say what to simulate.
type Options struct {
	Tactics
	Runs int
	// Seed and a run's number settle its dice, whichever core plays it.
	Seed uint64
	// Progress, if set, is told of runs as they finish, from any goroutine.
	Progress func(runs int)
}

// Run fights it out from a state, which it does not change, on all cores.
func Run(ctx context.Context, from *engine.State, o Options) (*Report, error) {
	if o.Runs < 1 || o.Runs > MaxRuns {
		return nil, problem.At(problem.New("out_of_range", o.Runs, 1, MaxRuns), "at_key", "runs")
	}
	tactician, err := tacticianOf(from)
	if err != nil {
		return nil, err
	}
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	parts := make([]*Report, min(runtime.GOMAXPROCS(0), (o.Runs+batch-1)/batch))
	for i := range parts {
		group.Go(func() (err error) {
			parts[i], err = work(ctx, from, tactician.NewPlayer(from, o.Tactics), &o, &taken)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, part := range parts[1:] {
		parts[0].merge(part)
	}
	return parts[0], nil
}

func tacticianOf(s *engine.State) (Tactician, error) {
	if t, ok := s.Ruleset.(Tactician); ok {
		return t, nil
	}
	return nil, problem.New("sim.no_tactics")
}

// worker holds all that one core writes to. The padding keeps two workers'
// dice out of one cache line.
type worker struct {
	dice  dice.Random
	state engine.State
	play  engine.Play
	_     [64]byte
}

func work(ctx context.Context, from *engine.State, player Player, o *Options, taken *atomic.Int64) (*Report, error) {
	w, report := new(worker), newReport(from)
	w.play = engine.Play{State: &w.state, Dice: &w.dice}
	take := func(step engine.Step) (*engine.State, error) { return &w.state, w.play.Do(step) }
	for {
		first := int(taken.Add(batch)) - batch
		if first >= o.Runs {
			return report, nil
		}
		last := min(first+batch, o.Runs)
		for run := first; run < last; run++ {
			w.state.CopyFrom(from)
			w.dice.Seed(o.Seed, streamOf(run))
			ending, turns, err := fight(ctx, &w.state, player, take)
			if err != nil {
				return nil, err
			}
			report.add(run, ending, turns, from, &w.state)
		}
		if o.Progress != nil {
			o.Progress(last - first)
		}
	}
}

// streamOf leaves stream 0 to the steps that led to the first state.
func streamOf(run int) uint64 { return uint64(run) + 1 }

// Replay plays one run of a simulation again, counted from 0, and keeps its log.
func Replay(ctx context.Context, from *engine.State, o Options, run int) (*engine.Fight, error) {
	tactician, err := tacticianOf(from)
	if err != nil {
		return nil, err
	}
	f, err := engine.StartFrom(from)
	if err != nil {
		return nil, err
	}
	source := dice.NewRandom(o.Seed, streamOf(run))
	_, _, err = fight(ctx, from, tactician.NewPlayer(from, o.Tactics), func(step engine.Step) (*engine.State, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		err := f.Do(step, source)
		return f.State(), err
	})
	return f, err
}

// fight takes the player's steps until a side has nobody standing. The turns
// that it counts are those in which a step was taken.
func fight(ctx context.Context, s *engine.State, player Player, take func(engine.Step) (*engine.State, error)) (_ Ending, turns int, err error) {
	before := s.Turn
	if !s.Next().BetweenTurns {
		before--
	}
	player.Begin()
	var pc, npc int
	for steps := 0; ; steps++ {
		if steps%pollEvery == 0 && ctx.Err() != nil {
			return Draw, 0, ctx.Err()
		}
		// Nobody gets up again, so the search goes on from where it stopped.
		pc, npc = firstStanding(s, true, pc), firstStanding(s, false, npc)
		switch pcs, npcs := s.Has(pc), s.Has(npc); {
		case pcs && !npcs:
			return Win, turns, nil
		case npcs && !pcs:
			return Loss, turns, nil
		case !pcs:
			return Draw, turns, nil
		}
		turn := s.Turn - before
		if steps == engine.MaxSteps || turn > MaxTurns || turn == MaxTurns && s.Next().BetweenTurns {
			return Stalemate, min(turn, MaxTurns), nil
		}
		turns = turn
		if s, err = take(player.Step(s)); err != nil {
			return Draw, 0, err
		}
	}
}

func firstStanding(s *engine.State, pc bool, from int) int {
	for from < len(s.Combatants) && (!s.Combatants[from].Stands() || isPC(&s.Combatants[from]) != pc) {
		from++
	}
	return from
}
