package sim

import (
	"context"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/sheet"
)

const (
	// mostTargets is how many an ability for several reaches, there being no map to tell.
	mostTargets = 3
	// turnsAhead is the most turns for which a condition's harm or healing is counted.
	turnsAhead = 3
)

// Abilities chooses abilities and items for a Player, alike in every system.
type Abilities struct {
	tactics Tactics
	// origin is where the fights start. Promises are weighed on it, so that they
	// are the same whichever fight first needs them.
	origin   fight.Play
	walker   *odds.Walker
	chances  Memo[owned, float64]
	promises Memo[aimed, promise]
	// spentFree marks those who have used a free ability and have yet to act.
	spentFree []bool
}

// owned is a row of a combatant's abilities, and aimed is one used on a target.
type (
	owned struct{ who, row int }
	aimed struct {
		owned
		target int
	}
)

// promise is the mean HP that a use gives one target, at once and by its condition. Harm is negative.
type promise struct{ now, later float64 }

// NewAbilities returns a chooser for the fights that go on from a state.
func NewAbilities(from *fight.State, tactics Tactics) *Abilities {
	walker := odds.NewWalker(context.Background(), nil)
	walker.Rough = true
	return &Abilities{
		tactics: tactics, origin: fight.Play{State: from.Clone(), Dice: walker}, walker: walker,
		chances: Memo[owned, float64]{}, promises: Memo[aimed, promise]{}, spentFree: make([]bool, len(from.Combatants)),
	}
}

// Begin is called before each fight.
func (a *Abilities) Begin() { clear(a.spentFree) }

// Free returns the use of an ability that takes no action, or nil if who is
// now to act. One is used at most before each action.
func (a *Abilities) Free(s *fight.State, who int) fight.Step {
	if a.spentFree[who] {
		a.spentFree[who] = false
		return nil
	}
	use := a.choose(s, who, true, func(*sheet.Ability) float64 { return 0 })
	a.spentFree[who] = use != nil
	return use
}

// Action returns the use of an ability that heals or that beats an attack, or
// nil. attack gives the HP that attacks would take in the time of an ability.
func (a *Abilities) Action(s *fight.State, who int, attack func(*sheet.Ability) float64) fight.Step {
	return a.choose(s, who, false, attack)
}

// option is a use, and the HP that speak for it.
type option struct {
	ability *sheet.Ability
	targets []int
	worth   float64
}

func (a *Abilities) choose(s *fight.State, who int, free bool, attack func(*sheet.Ability) float64) fight.Step {
	c := &s.Combatants[who]
	var mend, harm option
	for row := range c.Abilities {
		ability := &c.Abilities[row]
		if ability.Free != free || !c.CanPay(ability.Uses, ability.Price()) {
			continue
		}
		o, best := a.weigh(s, owned{who, row}), &mend
		if o.targets == nil {
			continue
		}
		if ability.Aims() == sheet.AtFoe {
			o.worth, best = o.worth-attack(ability), &harm
		}
		if o.worth > best.worth {
			*best = o
		}
	}
	if mend.ability != nil {
		return mend.step(s, who)
	}
	if harm.ability != nil {
		return harm.step(s, who)
	}
	return nil
}

// step is nil if the rules refuse it, as for a target who can bear no more conditions.
func (o option) step(s *fight.State, who int) fight.Step {
	use := fight.Use{Actor: s.Combatants[who].Name, Ability: o.ability.Name}
	for _, target := range o.targets {
		use.Targets = append(use.Targets, s.Combatants[target].Name)
	}
	if _, err := use.Allowed(&fight.Play{State: s}); err != nil {
		return nil
	}
	return use
}

// weigh leaves out the targets on whom an ability would not do what it is for.
func (a *Abilities) weigh(s *fight.State, by owned) option {
	o := option{ability: &s.Combatants[by.who].Abilities[by.row]}
	for _, target := range a.targets(s, by.who, o.ability) {
		c, p := &s.Combatants[target], a.promise(aimed{by, target})
		worth := p.now
		if !slices.ContainsFunc(c.Conditions, func(k fight.Condition) bool { return k.Name == o.ability.Condition }) {
			worth += p.later
		}
		if o.ability.Aims() == sheet.AtFoe {
			worth = -worth
		}
		if worth > 0 {
			o.targets, o.worth = append(o.targets, target), o.worth+worth
		}
	}
	return o
}

// targets lists the badly hurt of who's side, the worst first; or for an
// ability that harms, the enemy whom who goes for and then the weakest.
func (a *Abilities) targets(s *fight.State, who int, ability *sheet.Ability) (all []int) {
	aim, pc, most := ability.Aims(), isPC(&s.Combatants[who]), 1
	if ability.Several {
		most = mostTargets
	}
	if aim == sheet.AtFoe {
		pc = !pc
	}
	skip := func(i int) bool {
		return slices.Contains(all, i) || aim != sheet.AtFoe && !badlyHurt(&s.Combatants[i]) || aim == sheet.AtSelf && i != who
	}
	for len(all) < most {
		var next int
		if aim == sheet.AtFoe && all == nil {
			next = a.tactics.Target(s, who)
		} else {
			next = weakest(s, pc, skip)
		}
		if next == fight.Nobody {
			break
		}
		all = append(all, next)
	}
	return all
}

// badlyHurt begins where the players' window first says so.
func badlyHurt(c *fight.Combatant) bool { return 2*c.HP <= c.MaxHP }

func (a *Abilities) promise(key aimed) promise {
	if known, ok := a.promises[key]; ok {
		return known
	}
	p := &a.origin
	use := &fight.Usage{Who: key.who, Ability: &p.Combatants[key.who].Abilities[key.row], Targets: []int{key.target}}
	ability, chance := use.Ability, a.chance(key.owned, use)
	loss := a.mean(func() int { return use.Loss(p, key.target, use.RollDamage(p)) })
	made := promise{now: chance * (meanOf(ability.Healing) - loss)}
	if ability.Condition != "" {
		turns := turnsAhead
		if ability.Turns > 0 {
			turns = min(ability.Turns, turnsAhead)
		}
		made.later = chance * float64(turns) * (meanOf(ability.TurnHealing) - meanOf(ability.TurnDamage))
	}
	return a.promises.Keep(key, made)
}

// chance is that of passing an ability's check.
func (a *Abilities) chance(key owned, use *fight.Usage) float64 {
	if known, ok := a.chances[key]; ok {
		return known
	}
	return a.chances.Keep(key, a.mean(func() int {
		if use.Passes(&a.origin) {
			return 1
		}
		return 0
	}))
}

func meanOf(amount *dice.Formula) float64 {
	if amount == nil {
		return 0
	}
	return max(amount.Mean(), 0)
}

func (a *Abilities) mean(roll func() int) (mean float64) {
	var value int
	for chance := range a.walker.Paths(func() { value = roll() }) {
		mean += chance * float64(value)
	}
	return mean
}
