package custom

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// tactics plays both sides of a simulated fight: one attack, or one ability, in each go, after a move if nothing else reaches.
type tactics struct {
	sim.Focus
	// origin is where the fights start. Weapons are weighed on it, so that they
	// rank the same whichever fight first needs them.
	origin *fight.State
	walker *odds.Walker
	// plans holds, by the kinds of the actor and then of the target, those made so far.
	plans     [][][]plan
	abilities *sim.Abilities
	// used is the last go that went on an ability, and moved the last that had its one move.
	used, moved    oneGo
	quiet, untimed bool
	attacks        [keptAttacks]*playedAttack
}

// oneGo is someone's go in a turn.
type oneGo struct{ who, turn int }

// plan is a weapon's index, if there is one, with the index of the target's best defence and the mean loss that comes of both.
type plan struct {
	weapon, defence int
	loss            float64
}

var _ sim.SupportsSimulation = Ruleset{}

// NewPlayer implements sim.SupportsSimulation.
func (rs Ruleset) NewPlayer(ctx context.Context, from *fight.State, choices sim.Tactics) (sim.Player, error) {
	if rs.Game().Attack == nil {
		return nil, problem.New("custom.not_simulable")
	}
	abilities, err := sim.NewAbilities(ctx, from, choices, func(p *fight.Play, who, target int) int { return spar(p, who, target, plan{}) })
	if err != nil {
		return nil, err
	}
	t := &tactics{
		Focus: sim.Focus{Tactics: choices}, quiet: sim.Quiet(from) && sim.Level(from), walker: odds.NewWalker(ctx, nil), origin: from.Clone(),
		plans: make([][][]plan, len(from.Combatants)), abilities: abilities, untimed: !sim.Timed(from),
	}
	if len(rs.Game().Attack.Defences) > 1 {
		abilities.Defence = t.defence
	}
	return t, nil
}

// spar is a sim.Blow.
func spar(p *fight.Play, who, target int, with plan) int {
	k := newBlow(p.Ruleset.Game(), new(Attack))
	k.follow(p.State, who, target, with)
	p.Fail(k.bind(p.State))
	return k.strike(p)
}

// follow sets the blow to be struck by a plan.
func (k *blow) follow(s *fight.State, who, target int, with plan) {
	k.actor, k.target, k.weapon = who, target, nil
	if weapons := StatsOf(&s.Combatants[who].Sheet).Weapons; len(weapons) > 0 {
		k.weapon = &weapons[with.weapon]
	}
	if len(k.Defences) > 1 {
		k.Defence = k.rules.Game.Attack.Defences[with.defence].Key
	}
}

// Begin implements sim.Player.
func (t *tactics) Begin(own *fight.State) {
	if own != nil && turnsOf(own) != game.Free {
		BoardOf(own).Hasten(t.untimed)
	}
	t.abilities.Begin()
	t.Focus.Begin(t.quiet && own != nil)
	t.used.who, t.moved.who = fight.Nobody, fight.Nobody
}

// Step implements sim.Player.
func (t *tactics) Step(s *fight.State) fight.Step {
	who := BoardOf(s).current(s)
	if who == fight.Nobody {
		return Initiative{}
	}
	actor, reach, now := &s.Combatants[who], ground.Anywhere, oneGo{who, s.Turn}
	if len(s.Places) > 0 {
		reach = longestReach(actor)
	}
	target := t.Target(s, who, reach)
	if target == fight.Nobody || t.used == now || s.Skips(who) {
		return Next{}
	}
	if len(s.Combatants[target].Resists) > 0 {
		target = t.Harmable(s, who, target, reach, func(target int) float64 {
			best, _ := usable(s, who, target, t.ranked(who, target))
			return best.loss
		})
	}
	best, armed := t.best(s, who, target)
	to := ground.Nowhere
	if !armed && t.moved != now {
		if to, _ = s.Approach(who, target, reach); to != ground.Nowhere && len(actor.Abilities) > 0 {
			best = t.ranked(who, target)[0] // An ability must beat what the move would allow.
		}
	}
	if len(actor.Abilities) > 0 {
		if use := t.use(s, who, best.loss, to == ground.Nowhere); use != nil {
			return use
		}
	}
	if armed {
		return t.attack(s, who, target, best)
	}
	if to != ground.Nowhere {
		t.moved = now
		return s.MoveStep(who, to, false)
	}
	return Next{}
}

// longestReach is that of the weapons that can be paid for.
func longestReach(c *fight.Combatant) (r ground.Reach) {
	weapons := StatsOf(&c.Sheet).Weapons
	for i := range weapons {
		if w := &weapons[i]; w.PaidBy(&c.Profile) {
			r = max(r, w.Reach())
		}
	}
	return r
}

// use returns the use of an ability, if one is free or does more than an attack's loss. Free ones wait until the go's move is made.
func (t *tactics) use(s *fight.State, who int, loss float64, staying bool) fight.Step {
	if staying {
		if free := t.abilities.Free(s, who); free != nil {
			return free
		}
	}
	use := t.abilities.Action(s, who, func(*sheet.Ability) float64 { return loss })
	if use != nil {
		t.used = oneGo{who, s.Turn}
	}
	return use
}

// best returns the plan that does most, of those that are usable.
func (t *tactics) best(s *fight.State, who, target int) (plan, bool) {
	actor := &s.Combatants[who]
	weapons := StatsOf(&actor.Sheet).Weapons
	if len(weapons) > 1 || len(actor.Abilities) > 0 || t.abilities.Defence != nil {
		return usable(s, who, target, t.ranked(who, target))
	}
	if actor.At == s.Combatants[target].At {
		return plan{}, len(weapons) == 0 || weapons[0].PaidBy(&actor.Profile)
	}
	return usable(s, who, target, []plan{{}})
}

// usable returns the first plan that can be paid for and that reaches.
func usable(s *fight.State, who, target int, plans []plan) (plan, bool) {
	actor := &s.Combatants[who]
	weapons, together := StatsOf(&actor.Sheet).Weapons, actor.At == s.Combatants[target].At
	if len(weapons) == 0 && together {
		return plans[0], true
	}
	for _, p := range plans[:len(weapons)] {
		if w := &weapons[p.weapon]; w.PaidBy(&actor.Profile) && (together || s.Reaches(who, target, w.Reach())) {
			return p, true
		}
	}
	return plan{}, false
}

// defence returns the key of the target's best against a weapon.
func (t *tactics) defence(who, target int, weapon string) string {
	row := max(slices.IndexFunc(StatsOf(&t.origin.Combatants[who].Sheet).Weapons, func(w Weapon) bool { return w.Name == weapon }), 0)
	plans := t.ranked(who, target)
	return t.origin.Ruleset.Game().Game.Attack.Defences[plans[slices.IndexFunc(plans, func(p plan) bool { return p.weapon == row })].defence].Key
}

// ranked weighs the weapons of the first combatant of who's kind against the first of the target's.
func (t *tactics) ranked(who, target int) []plan {
	who, target = t.abilities.Kinds[who], t.abilities.Kinds[target]
	if t.plans[who] == nil {
		t.plans[who] = make([][]plan, len(t.plans))
	}
	plans := &t.plans[who][target]
	if *plans == nil {
		for row := range max(len(StatsOf(&t.origin.Combatants[who].Sheet).Weapons), 1) {
			*plans = append(*plans, t.planWith(who, target, row))
		}
		slices.SortStableFunc(*plans, func(a, b plan) int { return cmp.Compare(b.loss, a.loss) })
	}
	return *plans
}

// planWith meets a weapon with the defence that leaves the attacker least.
func (t *tactics) planWith(who, target, weapon int) (best plan) {
	k := newBlow(t.origin.Ruleset.Game(), new(Attack))
	marked := len(k.Defences) > 1 && slices.ContainsFunc(k.rules.Game.Attack.Marks, func(m game.Mark) bool { return m.Effects != "" })
	for defence := range max(len(k.Defences), 1) {
		with := plan{weapon: weapon, defence: defence}
		k.follow(t.origin, who, target, with)
		if with.loss = k.meanLoss(t.origin, t.walker.Unknowing()); marked || k.weapon != nil && k.weapon.Effects != "" {
			with.loss += t.abilities.Rider(who, target, func(p *fight.Play, who, target int) int { return spar(p, who, target, with) })
		}
		if defence == 0 || with.loss < best.loss {
			best = with
		}
	}
	return best
}

// meanLoss is 0 where the odds cannot be counted, which leaves weapons in the sheet's order.
func (k *blow) meanLoss(s *fight.State, w *odds.Walker) float64 {
	if k.bind(s) != nil {
		return 0
	}
	p := &fight.Play{State: s}
	r, err := k.count(s, w, func(amount int) int { return p.Loss(k.harm(amount)) })
	if err != nil {
		return 0
	}
	return r.TargetLoss.Mean()
}
