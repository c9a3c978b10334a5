package dcrs

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/odds"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// tactics plays both sides of a simulated fight.
type tactics struct {
	sim.Focus
	// origin is where the fights start. Plans are made on it, so that they are
	// the same whichever fight first needs them.
	origin *fight.State
	walker *odds.Walker
	// plans holds, by actor and then by target, those made so far.
	plans [][]plan
	// guards holds the latest of each combatant, which is most often the one wanted.
	guards    []*guard
	known     sim.Memo[checkState, *guard]
	abilities *sim.Abilities
	// resisted is set if anyone resists anything.
	quiet, untimed, restats, resisted bool

	attack playedAttack
	feint  playedFeint
	pass   Pass
}

var _ sim.SupportsSimulation = Ruleset{}

// NewPlayer implements sim.SupportsSimulation.
func (Ruleset) NewPlayer(ctx context.Context, from *fight.State, choices sim.Tactics) (sim.Player, error) {
	abilities, err := sim.NewAbilities(ctx, from, choices, func(p *fight.Play, who, target int) int {
		return spar(p, who, target, InHand(&p.Combatants[who]))
	})
	if err != nil {
		return nil, err
	}
	t := &tactics{
		Focus: sim.Focus{Tactics: choices}, quiet: sim.Quiet(from) && sim.Level(from), origin: from.Clone(), walker: odds.NewWalker(context.Background(), nil),
		plans: make([][]plan, len(from.Combatants)), guards: make([]*guard, len(from.Combatants)), known: sim.Memo[checkState, *guard]{},
		abilities: abilities, untimed: !sim.Timed(from), restats: sim.Restats(from),
		resisted: slices.ContainsFunc(from.Combatants, func(c fight.Combatant) bool { return len(c.Resists) > 0 }),
	}
	t.walker.Rough, t.attack.by, t.feint.by = true, t, t
	return t, nil
}

// spar is a sim.Blow. The target meets it with their better ability.
func spar(p *fight.Play, who, target int, weapon *Weapon) int {
	k, d := strikeCheck(p, who, toAttack, weapon), Defender{Defence: Guard}
	if stats := StatsOf(&p.Combatants[target].Sheet); stats.Agility > stats.Body {
		d.Defence = Evade
	}
	attack := k.roll(p)
	return d.suffer(p, &k, attack, target, d.roll(p, target))
}

// move is a strike that the tactics have chosen, and so need not be checked.
type move struct {
	by     *tactics
	made   check
	target int
}

// playedAttack and playedFeint choose their defence once they are rolled, and
// are then logged as the plain steps.
type playedAttack struct {
	Attack
	move `json:"-"`
}

func (a *playedAttack) Apply(p *fight.Play) error {
	k := &a.made
	if !a.begin(p, k, a.target) {
		return nil
	}
	attack := k.roll(p)
	a.Defence = a.by.againstAttack(p.State, k, attack, a.target).defence
	a.suffer(p, k, attack, a.target, a.answer(p, k, a.target))
	endAction(p, k.who)
	return nil
}

type playedFeint struct {
	Feint
	move `json:"-"`
}

func (f *playedFeint) Apply(p *fight.Play) error {
	k := &f.made
	if !f.begin(p, k, f.target) {
		return nil
	}
	value := feintValue(p, k.who, f.target, k.roll(p))
	f.Defence = f.by.againstFeint(p.State, value, f.target).defence
	f.resolve(p, k, f.target, value)
	return nil
}

// Begin implements sim.Player.
func (t *tactics) Begin(own *fight.State) {
	t.abilities.Begin()
	t.Focus.Begin(t.quiet && own != nil)
	if own != nil {
		BoardOf(own).Hasten(t.untimed)
	}
}

// Step implements sim.Player.
func (t *tactics) Step(s *fight.State) fight.Step {
	b := BoardOf(s)
	place := b.FirstWaiting(s)
	if place < 0 {
		return Initiative{}
	}
	who := b.Places[place].Who
	actor, reach := &s.Combatants[who], ground.Anywhere
	if t.pass.Actor = actor.Name; s.Skips(who) {
		return &t.pass
	}
	if len(s.Places) > 0 {
		reach = longestReach(actor)
	}
	target := t.Target(s, who, reach)
	if target != fight.Nobody && len(s.Combatants[target].Resists) > 0 {
		target = t.Harmable(s, who, target, reach, func(target int) float64 { return t.usable(s, who, target).wound })
	}
	plan, to := t.against(s, who, target, reach)
	if len(actor.Abilities) > 0 {
		if use := t.use(s, who, plan.wound); use != nil {
			return use
		}
	}
	switch {
	case to != ground.Nowhere:
		return s.MoveStep(who, to, false)
	case plan.weapon == nil:
		return &t.pass
	}
	victim := &s.Combatants[target]
	k := check{purpose: toAttack, who: who, weapon: plan.weapon, row: plan.row}
	if t.Finesse && StatusOf(victim).Penalty == 0 && plan.penalty*t.checksSpoilt(s, actor, victim) > plan.wound {
		f := &t.feint
		k.purpose = toFeint
		f.Actor, f.Weapon, f.Target, f.made, f.target = actor.Name, k.weapon.Name, victim.Name, k, target
		return f
	}
	a := &t.attack
	a.Actor, a.Weapon, a.Target, a.made, a.target = actor.Name, k.weapon.Name, victim.Name, k, target
	return a
}

// use returns the use of an ability, if one is free or does more than a wound.
func (t *tactics) use(s *fight.State, who int, wound float64) fight.Step {
	if free := t.abilities.Free(s, who); free != nil {
		return free
	}
	return t.abilities.Action(s, who, func(*sheet.Ability) float64 { return wound })
}

// against returns the plan for a target, who may be Nobody, and where to move first, if anywhere.
func (t *tactics) against(s *fight.State, who, target int, r ground.Reach) (_ *plan, to int) {
	if target == fight.Nobody {
		return noPlan, ground.Nowhere
	}
	if p := t.usable(s, who, target); p != noPlan {
		return p, ground.Nowhere
	}
	if to, _ = s.Approach(who, target, r); to == ground.Nowhere {
		return noPlan, to
	}
	return t.plan(who, target), to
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

// checksSpoilt is about how many checks a penalty lowers, each by an HP a
// point: the victim's own attack, and a defence against each who goes for them.
func (t *tactics) checksSpoilt(s *fight.State, actor, victim *fight.Combatant) float64 {
	attackers := float64(s.StandingOn(actor.Side))
	if t.Spread {
		attackers = max(1, attackers/float64(s.StandingOn(victim.Side)))
	}
	return attackers + 1
}

// plan is the weapon that does most against a target, with the mean wound of
// an attack and the mean penalty of a feint.
type plan struct {
	weapon         *Weapon
	row            *lnRow
	wound, penalty float64
	// next is the plan for when the weapon cannot be paid for, or does not reach.
	next *plan
}

var noPlan = new(plan)

// usable returns the best plan that can be paid for and that reaches, or noPlan.
func (t *tactics) usable(s *fight.State, who, target int) *plan {
	actor, p := &s.Combatants[who], t.plan(who, target)
	apart := actor.At != s.Combatants[target].At
	for p != nil && (!p.weapon.PaidBy(&actor.Profile) || apart && !s.Reaches(who, target, p.weapon.Reach())) {
		p = p.next
	}
	return cmp.Or(p, noPlan)
}

func (t *tactics) plan(who, target int) *plan {
	if t.plans[who] == nil {
		t.plans[who] = make([]plan, len(t.plans))
	}
	best := &t.plans[who][target]
	if best.weapon == nil {
		*best = t.rank(who, target)
	}
	return best
}

// rank returns the plan of the best weapon, which leads to the next best, and at last to bare hands.
func (t *tactics) rank(who, target int) plan {
	c := &t.origin.Combatants[who]
	own := StatsOf(&c.Sheet).Weapons
	weighed := t.Finesse || len(own) > 1 || len(c.Abilities) > 0 || t.resisted
	var all []plan
	for i := range own {
		all = append(all, t.planWith(who, target, &own[i], weighed))
	}
	slices.SortStableFunc(all, func(a, b plan) int { return cmp.Compare(b.wound, a.wound) })
	if !slices.ContainsFunc(own, func(w Weapon) bool { return w.Uses == "" }) {
		all = append(all, t.planWith(who, target, &bareHands, weighed))
	}
	for i := range len(all) - 1 {
		all[i].next = &all[i+1]
	}
	return all[0]
}

func (t *tactics) planWith(who, target int, weapon *Weapon, weighed bool) plan {
	p := &fight.Play{State: t.origin, Dice: t.walker}
	k := strikeCheck(p, who, toAttack, weapon)
	with := plan{weapon: weapon, row: k.row}
	if !weighed {
		return with
	}
	for _, r := range results(t.walker, func() result { return k.roll(p) }) {
		with.wound += r.chance * t.againstAttack(t.origin, &k, r.result, target).cost
		with.penalty += r.chance * t.againstFeint(t.origin, r.value, target).cost
	}
	if weapon.Effects != "" {
		with.wound += t.abilities.Rider(who, target, func(p *fight.Play, who, target int) int { return spar(p, who, target, weapon) })
	}
	return with
}
