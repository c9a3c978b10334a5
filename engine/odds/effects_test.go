package odds_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/enginetest"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
)

var (
	effectFights = flag.Int("fights", 6, "random fights with effects, for each system")
	mostPaths    = flag.Int("paths", 150, "the most paths that brute force takes through one step")
)

// parties returns the actor of a step that has odds, and those whom it is aimed at.
func parties(s *fight.State, step fight.Step) (actor string, targets []string) {
	switch step := step.(type) {
	case *fight.Apply:
		if step.Actor == "" {
			return step.Targets[0], step.Targets
		}
		return step.Actor, step.Targets
	case *fight.Use:
		if _, timed := s.Board.Clock(); !timed || step.IsFree(s) {
			return step.Actor, step.Targets
		}
	case *custom.Attack:
		return step.Actor, []string{step.Target}
	case *dcrs.Attack:
		for _, d := range append([]dcrs.Defender{step.Defender}, step.Also...) {
			targets = append(targets, d.Target)
		}
		return step.Actor, targets
	case *ctb.Land:
		if a := ctb.StatusOf(&s.Combatants[s.Index(step.Actor)]).Action; a.Doing == ctb.Attacking || a.Doing == ctb.Using {
			return step.Actor, []string{s.Combatants[a.Target].Name}
		}
	}
	return "", nil
}

// everyPath plays a step as the table does, with no counter, down each path of its rolls. It
// gives the chances of everyone's losses, or nil if the paths are too many or one is refused.
func everyPath(t *testing.T, s *fight.State, step fight.Step, known []dice.Roll) []map[int]float64 {
	w, paths := odds.NewWalker(t.Context(), known), 0
	p, losses := &fight.Play{State: new(fight.State), Dice: w}, make([]map[int]float64, len(s.Combatants))
	for who := range losses {
		losses[who] = map[int]float64{}
	}
	var err error
	for chance := range w.Paths(func() {
		p.Rewind(s)
		if land, lands := step.(*ctb.Land); lands {
			err = land.Apply(p)
			p.FellWounded()
			p.EndAction(s.Index(land.Actor))
		} else {
			err = p.Do(step)
		}
	}) {
		if paths++; paths > *mostPaths || err != nil || p.Failed() {
			return nil
		}
		for who := range losses {
			losses[who][s.Combatants[who].HP-p.Combatants[who].HP] += chance
		}
	}
	return losses
}

func sameLosses(loss, gain odds.Distribution, want map[int]float64) bool {
	n := 0
	for amount, chance := range odds.Signed(loss, gain) {
		if n++; math.Abs(chance-want[amount]) > 1e-10 {
			return false
		}
	}
	return n == len(want)
}

// compareWithEveryPath leaves more and more of a step's last rolls unknown. It returns how many it came to.
func compareWithEveryPath(t *testing.T, s *fight.State, step fight.Step, rolls []dice.Roll) (unknown int) {
	actor, targets := parties(s, step)
	for ; len(targets) > 0 && unknown <= len(rolls); unknown++ {
		known := rolls[:len(rolls)-unknown]
		want := everyPath(t, s, step, known)
		if want == nil {
			break
		}
		if target := targets[0]; !s.Combatants[s.Index(target)].Left {
			r, err := odds.Of(t.Context(), s, step, known)
			if err != nil || !sameLosses(r.TargetLoss, r.TargetGain, want[s.Index(target)]) || !sameLosses(r.ActorLoss, r.ActorGain, want[s.Index(actor)]) {
				text, _ := fight.MarshalStep(step)
				t.Fatalf("%s, with %d rolls known, on %s: got %+v, %v; want the losses %v\nin %s", text, len(known), target, r, err, want, enginetest.Dump(s))
			}
		}
	}
	return unknown - 1
}

func TestOddsOfRandomEffectsEqualBruteForce(t *testing.T) {
	for _, rs := range systems.All() {
		recipe, deep := read(t, "../systems/"+rs.Key()+"/testdata/random.json"), 0
		for seed := range uint64(*effectFights) {
			t.Run(fmt.Sprint(rs.Key(), seed), func(t *testing.T) {
				random, source := enginetest.NewRandom(rs, recipe, seed).OnPlaces(), dice.NewRandom(seed, 0)
				f, err := fight.Start(rs, random.Setup(), nil)
				must(t, err)
				s := f.State()
				for range 100 {
					step := random.Step(s)
					if trial, err := s.Try(step, source); err == nil {
						if compareWithEveryPath(t, s, step, trial.Entry.Rolls()) > 1 {
							deep++
						}
						s = trial.After
					}
				}
			})
		}
		if t.Logf("%s: %d steps of several rolls", rs.Key(), deep); deep == 0 && !t.Failed() && flag.Lookup("test.run").Value.String() == "" {
			t.Errorf("no step of %s was compared over several rolls", rs.Key())
		}
	}
}
