package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/odds"
)

var _, _ odds.SupportsOdds = Attack{}, Feint{}

// possible is a result that a check can have.
type possible struct {
	result
	chance float64
}

// results lists what a roll can give. The LN matters only through the table,
// so results that differ in nothing else are one.
func results(w *odds.Walker, roll func() result) (all []possible) {
	var r result
	places := map[result]int{}
	for chance := range w.Paths(func() { r = roll() }) {
		r.ln = 0
		i, seen := places[r]
		if !seen {
			i, places[r], all = len(all), len(all), append(all, possible{result: r})
		}
		all[i].chance += chance
	}
	return all
}

// results lists what the defence can give. A defender's Just skill is already
// in the value.
func (d *Defender) results(p *fight.Play, w *odds.Walker, who int) []possible {
	return results(w, func() result {
		r := d.roll(p, who)
		r.just = false
		return r
	})
}

// Odds implements odds.SupportsOdds.
func (a Attack) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	k, target, _, err := a.allowed(p)
	if err != nil {
		return odds.Result{}, err
	}
	if k.weapon.Effects != "" || p.HeedsAny(k.who) || p.HeedsAny(target) {
		return w.Trace(p.State, odds.Scene{Actor: k.who, Target: target, Play: odds.Whole(a)})
	}
	a.begin(p, &k, target)
	attacks, defences := results(w, func() result { return k.roll(p) }), a.results(p, w, target)
	r := odds.Result{ActorLoss: odds.Distribution{1}}
	w.Foresee(len(attacks) * len(defences))
	for _, attack := range attacks {
		if !w.Spend(len(defences)) {
			break
		}
		for i := range defences {
			chance := attack.chance * defences[i].chance
			hit, loss := a.outcome(p, &k, attack.result, target, defences[i].result)
			r.TargetLoss.Add(loss, chance)
			if hit {
				r.Hit += chance
			}
		}
	}
	r.Fell = odds.Fells(&p.Combatants[target], r.TargetLoss)
	return r, nil
}

// Odds implements odds.SupportsOdds.
func (f Feint) Odds(p *fight.Play, w *odds.Walker) (r odds.Result, _ error) {
	k, target, err := f.allowed(p)
	if err != nil {
		return r, err
	}
	if f.Sustain {
		return r, odds.ErrNone
	}
	f.begin(p, &k, target)
	feints := results(w, func() result { return result{value: feintValue(p, k.who, target, k.roll(p))} })
	defences, victim := f.results(p, w, target), &p.Combatants[target]
	st := StatusOf(victim)
	before := *st
	for _, feint := range feints {
		if !w.Spend(len(defences)) {
			break
		}
		for _, defence := range defences {
			chance := feint.chance * defence.chance
			if *st = before; f.inflict(p, k.who, target, feint.value, defence.result) {
				r.Hit += chance
			}
			r.Penalty.Add(st.Penalty, chance)
		}
	}
	// One who goes down as this tie group ends keeps no penalty, whatever was rolled.
	stood := victim.Stands()
	endAction(p, k.who)
	if p.Board.Settle(p); stood && !victim.Stands() {
		r.Penalty = nil
		r.Penalty.Add(st.Penalty, 1)
	}
	return r, nil
}
