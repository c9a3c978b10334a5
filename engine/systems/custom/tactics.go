package custom

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// tactics plays both sides of a simulated fight: one attack, or one ability, in each go.
type tactics struct {
	sim.Tactics
	// origin is where the fights start. Weapons are weighed on it, so that they
	// rank the same whichever fight first needs them.
	origin    *fight.State
	walker    *odds.Walker
	kinds     []int
	plans     sim.Memo[[2]int, []plan]
	abilities *sim.Abilities
	// usedBy and usedIn say whose go, in which turn, went on an ability.
	usedBy, usedIn int
	untimed        bool
	attack         playedAttack
}

// plan is a weapon's index, or -1 for none, with the mean loss that it causes.
type plan struct {
	weapon int
	loss   float64
}

// playedAttack is an attack that the tactics have chosen, and so need not be checked.
type playedAttack struct {
	Attack
	chosen blow
}

func (a *playedAttack) Apply(p *fight.Play) error {
	err := a.chosen.bind(p.State)
	if err == nil {
		a.chosen.strike(p)
	}
	return err
}

var _ sim.SupportsSimulation = Ruleset{}

// NewPlayer implements sim.SupportsSimulation.
func (rs Ruleset) NewPlayer(ctx context.Context, from *fight.State, choices sim.Tactics) (sim.Player, error) {
	if rs.Game().Attack == nil {
		return nil, problem.New("custom.not_simulable")
	}
	t := &tactics{
		Tactics: choices, walker: odds.NewWalker(ctx, nil), origin: from.Clone(), kinds: sim.Kinds(from),
		plans: sim.Memo[[2]int, []plan]{}, abilities: sim.NewAbilities(from, choices), untimed: !sim.Timed(from),
	}
	t.attack.EndsGo = true
	t.attack.chosen = newBlow(rs.Game(), &t.attack.Attack)
	return t, nil
}

// Begin implements sim.Player.
func (t *tactics) Begin(own *fight.State) {
	if own != nil && turnsOf(own) != game.Free {
		BoardOf(own).Hasten(t.untimed)
	}
	t.abilities.Begin()
	t.usedBy = fight.Nobody
}

// Step implements sim.Player.
func (t *tactics) Step(s *fight.State) fight.Step {
	who := BoardOf(s).current(s)
	if who == fight.Nobody {
		return Initiative{}
	}
	actor, target := &s.Combatants[who], t.Target(s, who)
	if target == fight.Nobody || t.usedBy == who && t.usedIn == s.Turn {
		return Next{}
	}
	best, armed := t.best(actor, who, target)
	if len(actor.Abilities) > 0 {
		if use := t.use(s, who, best.loss); use != nil {
			return use
		}
	}
	if !armed {
		return Next{}
	}
	a, k := &t.attack, &t.attack.chosen
	k.actor, k.target, k.weapon = who, target, nil
	if best.weapon >= 0 {
		k.weapon = &StatsOf(&actor.Sheet).Weapons[best.weapon]
	}
	a.Actor, a.Target, a.Weapon = actor.Name, s.Combatants[target].Name, k.weaponName()
	return a
}

// use returns the use of an ability, if one is free or does more than an attack's loss.
func (t *tactics) use(s *fight.State, who int, loss float64) fight.Step {
	if free := t.abilities.Free(s, who); free != nil {
		return free
	}
	use := t.abilities.Action(s, who, func(*sheet.Ability) float64 { return loss })
	if use != nil {
		t.usedBy, t.usedIn = who, s.Turn
	}
	return use
}

// best returns the plan that does most, of those that the actor can pay for.
func (t *tactics) best(actor *fight.Combatant, who, target int) (plan, bool) {
	weapons := StatsOf(&actor.Sheet).Weapons
	plans := []plan{{weapon: len(weapons) - 1}}
	if len(weapons) > 1 || len(actor.Abilities) > 0 {
		plans = t.ranked(t.kinds[who], t.kinds[target])
	}
	for _, p := range plans {
		if p.weapon < 0 || actor.CanPay(weapons[p.weapon].Uses, weapons[p.weapon].Price()) {
			return p, true
		}
	}
	return plan{}, false
}

// ranked weighs the weapons of the first combatant with such stats against the first with the target's.
func (t *tactics) ranked(who, target int) []plan {
	key := [2]int{who, target}
	if plans, known := t.plans[key]; known {
		return plans
	}
	k := newBlow(t.origin.Ruleset.Game(), new(Attack))
	k.actor, k.target = who, target
	weapons := StatsOf(&t.origin.Combatants[who].Sheet).Weapons
	var plans []plan
	for i := range weapons {
		k.weapon = &weapons[i]
		plans = append(plans, plan{i, k.meanLoss(t.origin, t.walker.Unknowing())})
	}
	if len(weapons) == 0 {
		plans = append(plans, plan{-1, k.meanLoss(t.origin, t.walker.Unknowing())})
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(b.loss, a.loss) })
	return t.plans.Keep(key, plans)
}

// meanLoss is 0 where the odds cannot be counted, which leaves weapons in the sheet's order.
func (k *blow) meanLoss(s *fight.State, w *odds.Walker) float64 {
	if k.bind(s) != nil {
		return 0
	}
	r, err := k.count(s, w, whole)
	if err != nil {
		return 0
	}
	return r.TargetLoss.Mean()
}
