package table

import (
	"context"
	"math"
	"time"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
)

// A key press waits no longer than this for the odds behind a default.
const patience = 200 * time.Millisecond

// Cheapest returns which of several steps costs its target least, in HP or in penalty, given the rolls
// that are known. Of equals it is the first, and so it is if the odds cannot be had.
func (t *Table) Cheapest(s *fight.State, steps []fight.Step, known []dice.Roll) (best int) {
	ctx := context.Background()
	if t.Wake != nil {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	least := math.Inf(1)
	for i, step := range steps {
		r, err := odds.Of(ctx, s, step, known)
		if cost := r.TargetLoss.Mean() + r.Penalty.Mean(); err == nil && cost < least-1e-9 {
			best, least = i, cost
		}
	}
	return best
}

// blowsAt is a volley, with the odds of all its blows at one Target.
type blowsAt struct {
	fight.Volley
	// Targets are those of its steps, and declared those of all its attackers.
	Targets, declared []int
	Target            int
	// rough adds up even blows whose effects could change the next: it is enough to compare defences, and far quicker.
	rough bool
}

var _ odds.SupportsOdds = blowsAt{}

type aimedAt struct {
	attacker, target int
	defence          string
}

// Odds implements odds.SupportsOdds. Plain blows are each weighed against the target as they are now, and added up.
func (b blowsAt) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	steps, err := b.Read(p.Ruleset)
	if err != nil {
		return odds.Result{}, err
	}
	// Temporary HP count once, against the whole.
	cushion := p.Combatants[b.Target].TempHP()
	origin, total := p.Clone(), odds.Distribution{1}
	if cushion > 0 {
		*p.Combatants[b.Target].Status.Cushion() = 0
	}
	// Nor is any blow cut short by the least HP.
	p.Combatants[b.Target].HP += cushion
	before := p.Combatants[b.Target]
	p.Dice = dice.NewRandom(0, 0)
	for i, step := range steps {
		if blow, counted := step.(odds.SupportsOdds); counted && b.Targets[i] == b.Target {
			r, err := blow.Odds(&fight.Play{State: p.Clone(), Dice: w}, w)
			if err != nil {
				return r, err
			}
			if w.HasTraced() && !b.rough {
				return b.trace(origin, steps, w)
			}
			var sum odds.Distribution
			w.AddSums(&sum, total, r.TargetLoss)
			total = sum
		}
		if err := p.Do(step); err != nil {
			return odds.Result{}, err
		}
		p.Combatants[b.Target].HP, p.Combatants[b.Target].Down = before.HP, before.Down
	}
	var r odds.Result
	for loss, chance := range total.All() {
		r.TargetLoss.Add(origin.WouldLose(b.Target, loss), chance)
	}
	r.Fell = odds.Fells(&origin.Combatants[b.Target], r.TargetLoss)
	return r, nil
}

// trace follows the blows one after another, since each may change the next.
func (b blowsAt) trace(s *fight.State, steps []fight.Step, w *odds.Walker) (odds.Result, error) {
	scene := odds.Scene{Actor: b.Target, Target: b.Target, Play: func(*fight.Play) error { return nil }}
	for i, step := range steps {
		scene.Before = append(scene.Before, func(p *fight.Play) error {
			if b.Targets[i] != b.Target {
				p = &fight.Play{State: p.State, Dice: dice.NewRandom(0, 0)}
			}
			_ = p.Do(step) // A blow that those before it have ruled out is not struck.
			return nil
		})
	}
	return w.Trace(s, scene)
}
