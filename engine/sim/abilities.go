package sim

import (
	"context"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Abilities chooses abilities and items for a Player, alike in every system.
type Abilities struct {
	*Scales
	tactics Tactics
	// talents has, for each combatant, what their abilities are for.
	talents [][]talent
	// spentFree counts the free abilities of those who have yet to act.
	spentFree []int
	// Defence, if set, gives the key of the one with which a target meets an ability's attack.
	Defence func(who, target int, weapon string) string
	use     playedUse
}

// NewAbilities returns a chooser for the fights that go on from a state.
func NewAbilities(ctx context.Context, from *fight.State, tactics Tactics, spar Blow) (*Abilities, error) {
	scales, err := newScales(ctx, from, spar)
	if err != nil {
		return nil, err
	}
	a := &Abilities{Scales: scales, tactics: tactics, talents: make([][]talent, len(from.Combatants)), spentFree: make([]int, len(from.Combatants))}
	for who, kind := range a.Kinds {
		if a.talents[who] = a.talents[kind]; kind == who {
			a.talents[who] = talentsOf(from.Ruleset, &from.Combatants[who].Sheet)
		}
	}
	a.use.by, a.use.usage.Aim = a, a.use.aim
	return a, nil
}

// Begin is called before each fight.
func (a *Abilities) Begin() { clear(a.spentFree) }

// Free returns the use of an ability that takes no action, or nil if who is
// now to act. One is used at most before each action, and then any that are paid from what refills each turn.
func (a *Abilities) Free(s *fight.State, who int) fight.Step {
	var use fight.Step
	if a.spentFree[who] < mostFree {
		use = a.choose(s, who, true, func(*sheet.Ability) float64 { return 0 })
	}
	if a.spentFree[who]++; use == nil {
		a.spentFree[who] = 0
	}
	return use
}

// mostFree ends a run of free abilities that pay for themselves.
const mostFree = 10

// isPerTurn reports whether an ability is paid from what refills each turn, as legendary actions are.
func isPerTurn(c *fight.Combatant, a *sheet.Ability) bool {
	r := c.Resource(a.Uses)
	return r != nil && r.Refills == sheet.EachTurn
}

// Action returns the use of an ability that heals or that beats an attack, or
// nil. attack gives the HP that attacks would take in the time of an ability.
func (a *Abilities) Action(s *fight.State, who int, attack func(*sheet.Ability) float64) fight.Step {
	return a.choose(s, who, false, attack)
}

// option is a use, and the HP that speak for it.
type option struct {
	row     int
	targets few
	worth   float64
}

func (a *Abilities) choose(s *fight.State, who int, free bool, attack func(*sheet.Ability) float64) fight.Step {
	c := &s.Combatants[who]
	var mend, other option
	var near surroundings
	for row := range c.Abilities {
		ability, t := &c.Abilities[row], &a.talents[who][row]
		if ability.Free != free || free && a.spentFree[who] > 0 && !isPerTurn(c, ability) || !c.CanPay(ability.Uses, ability.Price()) || t.releases && sustains(s, who) {
			continue
		}
		for _, use := range t.purposes {
			o, best := a.weigh(s, who, row, use, near.fitFor(use, a.tactics, s, who, t.reach, ability.Aim == sheet.AtSelf)), &mend
			if o.worth > 0 && use != toMend {
				o.worth, best = o.worth-attack(ability), &other
			}
			if o.worth > best.worth {
				*best = o
			}
		}
	}
	switch {
	case mend.worth > 0:
		return a.use.of(s, who, &mend)
	case other.worth > 0:
		return a.use.of(s, who, &other)
	}
	return nil
}

// weigh takes the first of some targets on whom an ability would do what it is for.
func (a *Abilities) weigh(s *fight.State, who, row int, use purpose, targets *few) option {
	o, most := option{row: row}, 1
	if s.Combatants[who].Abilities[row].Several {
		most = mostTargets
	}
	for _, target := range targets.all() {
		c := &s.Combatants[target]
		if len(c.Conditions) >= sheet.MaxConditions {
			continue
		}
		// What lasts can take from someone, or be of use to them, only while they have HP.
		p := a.promise(s, who, row, &a.talents[who][row], target)
		if worth := p.now + min(p.later, float64(max(c.HP, c.MaxHP*game.Truth(use != toHarm)))); worth > 0 {
			o.worth += worth
			if o.targets.add(target); o.targets.count == most {
				break
			}
		}
	}
	return o
}

// sustains reports whether a condition would end if who released it.
func sustains(s *fight.State, who int) bool {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Stands() && slices.ContainsFunc(c.Conditions, func(k fight.Condition) bool { return k.Sourced && k.Source == who }) {
			return true
		}
	}
	return false
}

// playedUse is a use that the tactics have made sure of. Its attacks are aimed as they come, and it is then logged as the plain step.
type playedUse struct {
	fight.Use
	by    *Abilities
	usage fight.Usage
	state *fight.State
	reach ground.Reach
}

func (u *playedUse) of(s *fight.State, who int, o *option) fight.Step {
	c := &s.Combatants[who]
	u.usage.Who, u.usage.Ability, u.usage.Targets = who, &c.Abilities[o.row], slices.Clone(o.targets.all())
	u.reach = u.by.talents[who][o.row].reach
	u.Actor, u.Ability, u.Targets, u.Attacks = c.Name, u.usage.Ability.Name, u.Targets[:0], u.Attacks[:0]
	for _, target := range o.targets.all() {
		u.Targets = append(u.Targets, s.Combatants[target].Name)
	}
	return u
}

func (u *playedUse) Apply(p *fight.Play) error {
	if u.state = p.State; u.usage.Ability.Free {
		u.usage.AtOnce(p)
	} else {
		p.Board.TakeAction(p, u.usage)
	}
	return nil
}

// aim turns an attack on the next foe once its target is down.
func (u *playedUse) aim(weapon string, target int) (strike fight.Strike) {
	s, who := u.state, u.usage.Who
	if !s.Combatants[target].Stands() {
		if next := u.by.tactics.Target(s, who, u.reach); next != fight.Nobody && s.Reaches(who, next, u.reach) {
			target, strike.Target = next, s.Combatants[next].Name
		}
	}
	if u.by.Defence != nil {
		strike.Defence = u.by.Defence(who, target, weapon)
	}
	u.Attacks = append(u.Attacks, strike)
	return strike
}
