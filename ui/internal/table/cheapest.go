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
}

var _ odds.SupportsOdds = blowsAt{}

type aimedAt struct {
	attacker, target int
	defence          string
}

// Odds implements odds.SupportsOdds. Each blow is weighed against the target as they are now.
func (b blowsAt) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	steps, err := b.Read(p.Ruleset)
	if err != nil {
		return odds.Result{}, err
	}
	// Temporary HP count once, against the whole.
	cushion := p.Combatants[b.Target].TempHP()
	p.Harm(fight.Harm{By: fight.Nobody, Who: b.Target, Amount: cushion})
	before, total := p.Combatants[b.Target], odds.Distribution{1}
	p.Dice = dice.NewRandom(0, 0)
	for i, step := range steps {
		if blow, counted := step.(odds.SupportsOdds); counted && b.Targets[i] == b.Target {
			r, err := blow.Odds(&fight.Play{State: p.Clone(), Dice: w}, w)
			if err != nil {
				return r, err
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
		r.TargetLoss.Add(max(0, loss-cushion), chance)
	}
	r.Fell = odds.Fells(&before, r.TargetLoss)
	return r, nil
}
