package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Limits of a simulation. A fight still going after MaxTurns, or after as many
// steps as a real one may have, is a draw.
const (
	MaxTurns = 200
	MaxRuns  = 1_000_000_000
)

const (
	// A worker takes maxBatch runs at a time, or fewer if they would hold more
	// than batchCombatants, so that a large fight too soon has an estimate.
	maxBatch        = 32
	batchCombatants = 320
	// pollEvery is how many steps go by between two looks at the context.
	pollEvery = 16
	// usualEffects is the most effects that the steps of a run may go on averaging.
	usualEffects = 200
)

// Options say what to simulate.
type Options struct {
	Tactics
	// Waves come in this order.
	Waves []Wave
	Runs  int
	// Seed and a run's number settle its dice, whichever core plays it.
	Seed uint64
	// Estimate, if set, is shown the runs so far whenever some finish, by one
	// goroutine at a time. The report is only lent: Clone keeps it.
	Estimate func(*Report)
}

// Run fights it out from a state, which it does not change, on all cores.
func Run(ctx context.Context, from *fight.State, o Options) (*Report, error) {
	if err := valid.InRange(o.Runs, 1, MaxRuns); err != nil {
		return nil, problem.AtKey(err, "runs")
	}
	everyone, waves, err := cast(from, o.Waves)
	if err != nil {
		return nil, err
	}
	j := &job{from: from, waves: waves, Options: o, total: newReport(from), batch: max(1, min(maxBatch, batchCombatants/max(len(everyone.Combatants), 1)))}
	j.total.Unplayed = unplayedIn(everyone)
	group, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), (o.Runs+j.batch-1)/j.batch) {
		group.Go(func() error { return j.work(ctx, everyone) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return j.total, nil
}

// job is what the workers of one simulation share.
type job struct {
	Options
	from  *fight.State
	waves []arrival
	batch int
	taken atomic.Int64
	lock  sync.Mutex
	total *Report
}

// finish adds a batch to the total.
func (j *job) finish(part *Report) {
	j.lock.Lock()
	defer j.lock.Unlock()
	j.total.merge(part)
	if j.Estimate != nil {
		j.Estimate(j.total)
	}
}

func newPlayer(ctx context.Context, everyone *fight.State, tactics Tactics) (Player, error) {
	if rs, ok := everyone.Ruleset.(SupportsSimulation); ok {
		player, err := rs.NewPlayer(ctx, everyone, tactics)
		if anyLurks(everyone) {
			player = revealing{player}
		}
		return player, err
	}
	return nil, problem.New("sim.no_tactics")
}

// worker holds all that one core writes to. The padding keeps two workers'
// dice out of one cache line.
type worker struct {
	dice  dice.Random
	state fight.State
	play  fight.Play
	// fell marks those who have gone down in this run.
	fell []bool
	// falls counts those in all its runs.
	falls int
	// excess is the effects of this run beyond usualEffects a step.
	excess int
	_      [64]byte
}

// taker takes the steps of a run.
type taker interface {
	// take returns the state that a step leads to, and whether anyone may have gone down in it.
	take(fight.Step) (_ *fight.State, fell bool, _ error)
}

func (w *worker) take(step fight.Step) (*fight.State, bool, error) {
	falls := w.falls
	err := w.play.Do(step)
	if w.excess += w.play.EffectsRun() - usualEffects; w.excess > effect.MaxRun && err == nil {
		err = problem.New("sim.too_many_effects", usualEffects)
	}
	return &w.state, w.falls != falls, err
}

func (j *job) work(ctx context.Context, everyone *fight.State) error {
	player, err := newPlayer(ctx, everyone, j.Tactics)
	if err != nil {
		return err
	}
	w, part := new(worker), newReport(j.from)
	w.fell = make([]bool, len(everyone.Combatants))
	w.play = fight.Play{State: &w.state, Dice: &w.dice, Fell: func(who int) { w.fell[who], w.falls = true, w.falls+1 }}
	var own *fight.State
	if len(j.waves) == 0 {
		own = &w.state
	}
	for {
		first := int(j.taken.Add(int64(j.batch))) - j.batch
		if first >= j.Runs {
			return nil
		}
		for run := first; run < min(first+j.batch, j.Runs); run++ {
			w.state.CopyFrom(j.from)
			w.dice.Seed(j.Seed, streamOf(run))
			clear(w.fell)
			w.excess = 0
			if player.Begin(own); own != nil {
				w.play.Hasten()
			}
			ending, turns, err := playOut(ctx, &w.state, j.waves, player, w)
			if err != nil {
				return err
			}
			part.add(run, ending, turns, j.from, &w.state, w.fell)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		j.finish(part)
		part.reset()
	}
}

// streamOf leaves stream 0 to the steps that led to the first state.
func streamOf(run int) uint64 { return uint64(run) + 1 }

// Replay plays one run of a simulation again, counted from 0, and keeps its log.
func Replay(ctx context.Context, from *fight.State, o Options, run int) (*fight.Fight, error) {
	everyone, waves, err := cast(from, o.Waves)
	if err != nil {
		return nil, err
	}
	f, err := fight.StartFrom(from)
	if err != nil {
		return nil, err
	}
	player, err := newPlayer(ctx, everyone, o.Tactics)
	if err != nil {
		return nil, err
	}
	player.Begin(nil)
	_, _, err = playOut(ctx, from, waves, player, logged{ctx, f, dice.NewRandom(o.Seed, streamOf(run))})
	return f, err
}

// logged takes steps in a real fight.
type logged struct {
	ctx    context.Context
	fight  *fight.Fight
	source dice.Source
}

func (l logged) take(step fight.Step) (*fight.State, bool, error) {
	err := l.ctx.Err()
	if err == nil {
		err = l.fight.Do(step, l.source)
	}
	return l.fight.State(), true, err
}

// playOut takes the player's steps until a side has nobody standing or to come. The turns
// that it counts are those in which a step was taken.
func playOut(ctx context.Context, s *fight.State, waves []arrival, player Player, t taker) (_ Ending, turns int, err error) {
	before := s.Turn
	if !s.Next().BetweenTurns {
		before--
	}
	pc, npc, changed := 0, 0, true
	for steps := 0; ; steps++ {
		if uint(steps)%pollEvery == 0 && ctx.Err() != nil {
			return Draw, 0, ctx.Err()
		}
		if changed {
			pc, npc = oneStanding(s, true, pc), oneStanding(s, false, npc)
		}
		switch pcs, npcs := pc != fight.Nobody, npc != fight.Nobody; {
		case pcs && len(waves) > 0 && steps < fight.MaxSteps && (!npcs || waves[0].due(s)):
			if s, _, err = t.take(waves[0].join); err != nil {
				return Draw, 0, err
			}
			waves, npc, changed = waves[1:], 0, true
			continue
		case !pcs || !npcs:
			return endingWith(pcs, npcs), turns, nil
		}
		turn := s.Turn - before
		if steps == fight.MaxSteps || turn > MaxTurns || turn == MaxTurns && s.Next().BetweenTurns {
			return Stalemate, min(turn, MaxTurns), nil
		}
		turns = turn
		if s, changed, err = t.take(player.Step(s)); err != nil {
			return Draw, 0, err
		}
	}
}

// endingWith is told which sides have someone standing, which is not both.
func endingWith(pcs, npcs bool) Ending {
	switch {
	case pcs:
		return Win
	case npcs:
		return Loss
	}
	return Draw
}

// oneStanding returns one of a side who stands, or Nobody. The search starts
// from the one found last, who most often still does.
func oneStanding(s *fight.State, pc bool, last int) int {
	stands := func(who int) bool { return s.Combatants[who].Stands() && isPC(&s.Combatants[who]) == pc }
	for who := last; who < len(s.Combatants); who++ {
		if stands(who) {
			return who
		}
	}
	// Healing may have got someone up again.
	for who := range last {
		if stands(who) {
			return who
		}
	}
	return fight.Nobody
}
