package dcrs

import (
	"math"

	"riposte/engine"
)

// footing is all that can change, in a fight, about a combatant's defence checks.
type footing struct {
	who, penalty, conditions int32
	// armed is 1 if the sword skill works with the weapon in hand.
	armed int32
}

func footingOf(s *engine.State, who int) footing {
	c := &s.Combatants[who]
	f := footing{who: int32(who), penalty: int32(StatusOf(c).Penalty), conditions: int32(engine.Tally{}.Conditions(c, engine.OnDefence).Total())}
	if stats := StatsOf(&c.Sheet); stats.JustSkill == sword && stats.hasJustSkill(InHand(c)) {
		f.armed = 1
	}
	return f
}

// threat is a rolled attack or feint, as far as it bears on the choice of defence.
type threat struct {
	footing
	value, damage, byLN int32
	// kind is the first letter of the Just skill that adds to the wound, or 'f' for a feint.
	kind int32
}

// answer is the defence that costs least, and its mean cost in HP or penalty.
type answer struct {
	defence Defence
	cost    float64
}

var rolledDefences = [2]Defence{Evade, Guard}

func (t *tactics) againstAttack(s *engine.State, k *check, attack result, target int) answer {
	key := threat{footing: footingOf(s, target), value: int32(attack.value), damage: int32(k.weapon.Damage), byLN: int32(attack.byLN)}
	if attack.just && k.weapon.Family != sword {
		key.kind = int32(k.weapon.Family[0])
	}
	if known, ok := t.answers[key]; ok {
		return known
	}
	return t.cheapest(s, key, func(p *engine.Play, how Defence, defence result) int {
		_, loss := (&Defender{Defence: how}).outcome(p, k, attack, target, defence)
		return loss
	})
}

func (t *tactics) againstFeint(s *engine.State, value, target int) answer {
	key := threat{footing: footingOf(s, target), value: int32(value), kind: 'f'}
	if known, ok := t.answers[key]; ok {
		return known
	}
	return t.cheapest(s, key, func(p *engine.Play, _ Defence, defence result) int { return feintPenalty(p, target, value, defence) })
}

func (t *tactics) cheapest(s *engine.State, key threat, cost func(*engine.Play, Defence, result) int) answer {
	p, best := &engine.Play{State: s, Dice: t.walker}, answer{cost: math.Inf(1)}
	for i, all := range t.defences(p, key.footing) {
		a := answer{defence: rolledDefences[i]}
		for _, r := range all {
			a.cost += r.chance * float64(cost(p, a.defence, r.result))
		}
		if a.cost < best.cost {
			best = a
		}
	}
	return t.answers.Keep(key, best)
}

// defences lists the results of each of rolledDefences.
func (t *tactics) defences(p *engine.Play, f footing) *[2][]possible {
	if known, ok := t.guards[f]; ok {
		return known
	}
	// Rolling a defence notes it as the last one chosen.
	st := StatusOf(&p.Combatants[f.who])
	last, all := st.LastDefence, new([2][]possible)
	for i, how := range rolledDefences {
		all[i] = (&Defender{Defence: how}).results(p, t.walker, int(f.who))
	}
	st.LastDefence = last
	return t.guards.Keep(f, all)
}
