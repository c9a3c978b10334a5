package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
)

// A blow comes to the amount of its harm, or to one of these.
const spared, missed = -2, -1

// trace is strikeAll as the odds play it: the rolls count only by the harm that comes of them.
func (a Attack) trace(p *fight.Play, k check, targets []int) {
	t, defenders := p.Counter.(*odds.Tracer), append([]Defender{a.Defender}, a.Also...)
	effects, err := p.Ruleset.Game().Program(game.AfterBlow, "", k.weapon.Effects)
	if p.Fail(err); err != nil {
		return
	}
	amounts, counted := make([]int, len(targets)), 0
	for i, target := range targets {
		if effects.Contained && t.Spares(target) {
			amounts[i] = spared
		} else {
			counted++
		}
	}
	stretch, attacks := t.Enter(), func() []possible { return results(t.Walker, func() result { return k.roll(p) }) }
	if counted > 1 {
		shared := t.Group(func() fight.Class {
			r := k.roll(p)
			return fight.Class{r.value, r.byLN, game.Truth(r.just)}
		})
		attacks = func() []possible {
			return []possible{{result{value: shared[0], byLN: shared[1], just: shared[2] != 0}, 1}}
		}
	}
	for i, target := range targets {
		if amounts[i] != spared {
			amounts[i] = t.Pick(func() []odds.Way { return defenders[i].ways(p, t.Walker, &k, attacks(), target) })[0]
		}
	}
	for i, target := range targets {
		if t.Merge(stretch, amounts[i:]...); amounts[i] != spared {
			var harm fight.Harm
			defenders[i].address(&harm, &k, target)
			harm.Amount = max(amounts[i], 0)
			land(p, &k, amounts[i] != missed, &harm)
			t.Forget(target)
		}
	}
	t.Merge(stretch)
}

// ways lists what a blow can come to.
func (d *Defender) ways(p *fight.Play, w *odds.Walker, k *check, attacks []possible, target int) (ways []odds.Way) {
	defences := d.results(p, w, target)
	var chances odds.Distribution
	w.Foresee(len(attacks) * len(defences))
	for i := 0; i < len(attacks) && w.Spend(2*len(defences)); i++ {
		for _, defence := range defences {
			amount := missed
			var harm fight.Harm
			if d.hits(p, k, attacks[i].result, target, defence.result, &harm) {
				amount = harm.Amount
			}
			chances.Add(amount-missed, attacks[i].chance*defence.chance)
		}
	}
	for at, chance := range chances.All() {
		ways = append(ways, odds.Way{Class: fight.Class{at + missed}, Chance: chance, Used: w.Used})
	}
	return ways
}
