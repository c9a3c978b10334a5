package dcrs

import (
	"math"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sim"
)

// checkState is all that can change, in a fight, about a combatant's defence checks.
type checkState struct {
	who, penalty, conditions int
	swordSkill               bool
	// numbers stands for those of their sheet, where effects may set them.
	numbers uint64
}

var rolledDefences = [2]Defence{Evade, Guard}

// guard is what each of rolledDefences can give on a checkState, and the answers found so far.
type guard struct {
	checkState
	results [len(rolledDefences)][]possible
	answers sim.Memo[threat, answer]
}

func (t *tactics) guardOf(s *fight.State, who int) *guard {
	c := &s.Combatants[who]
	stats, st := StatsOf(&c.Sheet), StatusOf(c)
	f := checkState{who, st.Penalty, fight.Tally{}.Conditions(c, effect.OnDefence).Total(), stats.JustSkill == sword && stats.hasJustSkill(InHand(c)), 0}
	if t.restats {
		f.numbers = sim.MixAll(stats.Skill, stats.Agility, stats.Body, stats.Armour)
	}
	if g := t.guards[who]; g != nil && g.checkState == f {
		return g
	}
	g, ok := t.known[f]
	if !ok {
		// Rolling a defence notes it as the last one chosen.
		last, p := st.LastDefence, &fight.Play{State: s, Dice: t.walker}
		g = t.known.Keep(f, &guard{checkState: f, answers: sim.Memo[threat, answer]{}})
		for i, how := range rolledDefences {
			g.results[i] = (&Defender{Defence: how}).results(p, t.walker, who)
		}
		st.LastDefence = last
	}
	t.guards[who] = g
	return g
}

// threat is a rolled attack or feint, as far as it bears on the choice of
// defence. It is one word, which a map finds fastest.
type threat uint64

// newThreat takes as kind the first letter of an attack's Just skill, 'f' for
// a feint, or 0. Damage and byLN are scores, and so fit in 16 bits.
func newThreat(kind byte, value, damage, byLN int) threat {
	return threat(value)<<40 | threat(uint16(damage))<<24 | threat(uint16(byLN))<<8 | threat(kind)
}

// answer is the defence that costs least, and its mean cost in HP or penalty.
type answer struct {
	defence Defence
	cost    float64
}

func (t *tactics) againstAttack(s *fight.State, k *check, attack result, target int) answer {
	var kind byte
	if attack.just && k.weapon.Family != sword {
		kind = k.weapon.Family[0]
	}
	g, key := t.guardOf(s, target), newThreat(kind, attack.value, k.weapon.Damage, attack.byLN)
	if len(s.Combatants[target].Resists) > 0 {
		key = threat(sim.MixText(uint64(key), k.weapon.Type))
	}
	if known, ok := g.answers[key]; ok {
		return known
	}
	p := &fight.Play{State: s}
	return g.cheapest(key, func(how Defence, defence result) int {
		_, loss := (&Defender{Defence: how}).outcome(p, k, attack, target, defence)
		return loss
	})
}

func (t *tactics) againstFeint(s *fight.State, value, target int) answer {
	g, key := t.guardOf(s, target), newThreat('f', value, 0, 0)
	if known, ok := g.answers[key]; ok {
		return known
	}
	p := &fight.Play{State: s}
	return g.cheapest(key, func(_ Defence, defence result) int { return feintPenalty(p, target, value, defence) })
}

func (g *guard) cheapest(key threat, cost func(Defence, result) int) answer {
	best := answer{cost: math.Inf(1)}
	for i, all := range g.results {
		a := answer{defence: rolledDefences[i]}
		for _, r := range all {
			a.cost += r.chance * float64(cost(a.defence, r.result))
		}
		if a.cost < best.cost {
			best = a
		}
	}
	return g.answers.Keep(key, best)
}
