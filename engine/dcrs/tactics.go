package dcrs

import (
	"context"

	"riposte/engine"
	"riposte/engine/odds"
	"riposte/engine/sim"
)

// tactics plays both sides of a simulated fight.
type tactics struct {
	sim.Tactics
	// origin is where the fights start. Plans are made on it, so that they are
	// the same whichever fight first needs them.
	origin  *engine.State
	walker  *odds.Walker
	plans   sim.Memo[[2]int32, plan]
	guards  sim.Memo[footing, *[2][]possible]
	answers sim.Memo[threat, answer]

	attack playedAttack
	feint  playedFeint
	pass   Pass
}

// NewPlayer implements sim.Tactician.
func (Ruleset) NewPlayer(from *engine.State, choices sim.Tactics) sim.Player {
	t := &tactics{
		Tactics: choices, origin: from.Clone(), walker: odds.NewWalker(context.Background(), nil),
		plans: sim.Memo[[2]int32, plan]{}, guards: sim.Memo[footing, *[2][]possible]{}, answers: sim.Memo[threat, answer]{},
	}
	t.walker.Rough, t.attack.by, t.feint.by = true, t, t
	return t
}

// playedAttack and playedFeint fill in their defence as they are applied, and
// are then logged as the plain steps.
type playedAttack struct {
	Attack
	by *tactics
}

func (a *playedAttack) Apply(p *engine.Play) error { return a.play(p, a.by) }

type playedFeint struct {
	Feint
	by *tactics
}

func (f *playedFeint) Apply(p *engine.Play) error { return f.play(p, f.by) }

// Begin implements sim.Player.
func (*tactics) Begin() {}

// Step implements sim.Player.
func (t *tactics) Step(s *engine.State) engine.Step {
	b := BoardOf(s)
	place := b.nextPlace(s)
	if place < 0 {
		return Initiative{}
	}
	who := b.Order[place].Who
	actor, target := &s.Combatants[who], t.Target(s, who)
	if target == engine.Nobody {
		t.pass.Actor = actor.Name
		return &t.pass
	}
	var plan plan
	if t.Finesse || len(StatsOf(&actor.Sheet).Weapons) > 1 {
		plan = t.plan(who, target)
	}
	victim := &s.Combatants[target]
	if t.Finesse && StatusOf(victim).Penalty == 0 && plan.penalty*t.checksSpoilt(s, actor, victim) > plan.wound {
		t.feint.Actor, t.feint.Weapon, t.feint.Target, t.feint.Defence = actor.Name, plan.weapon, victim.Name, ""
		return &t.feint
	}
	t.attack.Actor, t.attack.Weapon, t.attack.Target, t.attack.Defence = actor.Name, plan.weapon, victim.Name, ""
	return &t.attack
}

// checksSpoilt is about how many checks a penalty lowers, each by an HP a
// point: the victim's own attack, and a defence against each who goes for them.
func (t *tactics) checksSpoilt(s *engine.State, actor, victim *engine.Combatant) float64 {
	attackers := float64(s.StandingOn(actor.Side))
	if t.Spread {
		attackers = max(1, attackers/float64(s.StandingOn(victim.Side)))
	}
	return attackers + 1
}

// plan is the weapon that does most against a target, with the mean wound of
// an attack and the mean penalty of a feint.
type plan struct {
	weapon         string
	wound, penalty float64
}

func (t *tactics) plan(who, target int) plan {
	key := [2]int32{int32(who), int32(target)}
	if known, ok := t.plans[key]; ok {
		return known
	}
	weapons := StatsOf(&t.origin.Combatants[who].Sheet).Weapons
	if len(weapons) == 0 {
		weapons = []Weapon{bareHands}
	}
	p, best := &engine.Play{State: t.origin, Dice: t.walker}, plan{wound: -1}
	for i := range weapons {
		k, with := strikeCheck(p, who, "dcrs.attack", &weapons[i]), plan{weapon: weapons[i].Name}
		for _, r := range results(t.walker, func() result { return k.roll(p) }) {
			with.wound += r.chance * t.againstAttack(t.origin, &k, r.result, target).cost
			if t.Finesse {
				with.penalty += r.chance * t.againstFeint(t.origin, r.value, target).cost
			}
		}
		if with.wound > best.wound {
			best = with
		}
	}
	return t.plans.Keep(key, best)
}
