package engine

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
)

// Use uses an ability or an item of the actor's sheet.
type Use struct {
	Actor   string `json:"actor"`
	Ability string `json:"ability"`
	// Targets defaults to the actor, unless the ability is for a foe.
	Targets  []string `json:"targets,omitempty"`
	Modifier int      `json:"modifier,omitempty"`
	// Waive sets aside the cost that cannot be met, and the limits on targets.
	Waive bool `json:"waive,omitempty"`
}

// Usage is a Use that the sheets allow.
type Usage struct {
	Who      int
	Ability  *Ability
	Targets  []int
	Modifier int
	Waive    bool
}

// ActionTaker is a Board on which an ability takes an action. On any other, all are free.
type ActionTaker interface {
	// MayUse says why a combatant cannot act now, if they cannot.
	MayUse(p *Play, who int) error
	// TakeAction calls Pay, and sees to it that Resolve is called.
	TakeAction(p *Play, u Usage)
}

// AbilityChecker is a Board that rolls an ability's check. On any other, none fails.
type AbilityChecker interface {
	Passes(p *Play, u *Usage) bool
}

// Armoured is Stats whose armour can lessen an ability's damage.
type Armoured interface {
	ArmourValue() int
}

// Do implements Step.
func (Use) Do() string { return "use" }

// Apply implements Step.
func (u Use) Apply(p *Play) error {
	usage, err := u.Allowed(p)
	if err != nil {
		return err
	}
	if taker, acts := p.Board.(ActionTaker); acts && !usage.Ability.Free {
		taker.TakeAction(p, usage)
		return nil
	}
	usage.Announce(p)
	usage.Pay(p)
	usage.Resolve(p)
	for _, who := range usage.Targets {
		if c := &p.Combatants[who]; usage.Ability.Damage != nil && c.HP <= 0 && !c.Down {
			p.fell(who)
		}
	}
	return nil
}

// IsFree reports whether the ability is one that takes no action.
func (u Use) IsFree(s *State) bool {
	who := s.Index(u.Actor)
	if who == Nobody {
		return false
	}
	a := s.Combatants[who].Ability(u.Ability)
	return a != nil && a.Free
}

// Allowed returns what the step comes to, or the rules' refusal. It changes nothing.
func (u Use) Allowed(p *Play) (Usage, error) {
	who, err := p.Find(u.Actor)
	if err := cmp.Or(err, CheckScores(u.Modifier)); err != nil {
		return Usage{}, err
	}
	c := &p.Combatants[who]
	a := c.Ability(u.Ability)
	switch {
	case a == nil:
		return Usage{}, problem.New("no_such_ability", u.Actor, u.Ability)
	case c.Down:
		return Usage{}, problem.New("is_down", u.Actor)
	}
	if taker, acts := p.Board.(ActionTaker); acts && !a.Free {
		err = taker.MayUse(p, who)
	}
	if err == nil && !u.Waive {
		err = c.Afford(a.Uses, a.Price())
	}
	if err != nil {
		return Usage{}, err
	}
	usage := Usage{Who: who, Ability: a, Targets: []int{who}, Modifier: u.Modifier, Waive: u.Waive}
	if len(u.Targets) > 0 || a.Aims() == AtFoe {
		usage.Targets, err = p.findAll(u.Targets)
	}
	return usage, cmp.Or(err, usage.checkTargets(p.State))
}

// checkTargets leaves sides to the GM, since a foe may be healed and a friend caught in a blast.
func (u *Usage) checkTargets(s *State) error {
	a := u.Ability
	for _, who := range u.Targets {
		switch c := &s.Combatants[who]; {
		case a.Condition != "" && !c.hasRoomFor(a.Condition):
			return problem.New("too_many_rows", maxConditions)
		case u.Waive:
		case len(u.Targets) > 1 && !a.Several:
			return problem.New("one_target_only", a.Name)
		case a.Aims() == AtSelf && who != u.Who:
			return problem.New("self_only", a.Name)
		case a.Aims() == AtFoe && who == u.Who:
			return problem.New("targets_self")
		case a.Aims() == AtFoe && c.Down:
			return problem.New("is_down", c.Name)
		}
	}
	return nil
}

// target returns the one other whom it is used on, or Nobody.
func (u *Usage) target() int {
	if len(u.Targets) != 1 || u.Targets[0] == u.Who {
		return Nobody
	}
	return u.Targets[0]
}

// Announce logs the use, and begins the blow that Resolve ends.
func (u *Usage) Announce(p *Play) {
	p.BeginBlow(u.Who, u.target())
	if target := u.target(); target != Nobody {
		p.Say(useOnEvent, u.Who, target, Subject.Is(u.Ability.Name))
	} else {
		p.Say(useEvent, u.Who, Nobody, Subject.Is(u.Ability.Name))
	}
}

// Pay takes the ability's cost.
func (u *Usage) Pay(p *Play) {
	if u.Waive {
		p.Say(WaivedEvent, u.Who, Nobody)
	}
	p.Pay(u.Who, u.Ability.Uses, u.Ability.Price())
}

// Passes rolls the ability's check, if it has one.
func (u *Usage) Passes(p *Play) bool {
	checker, checks := p.Board.(AbilityChecker)
	return !checks || u.Ability.Check == "" || checker.Passes(p, u)
}

// RollDamage rolls the damage, which is the same for every target.
func (u *Usage) RollDamage(p *Play) int {
	return p.rollAmount(dice.Ask{Who: u.Who, Why: "use.damage"}, u.Ability.Damage)
}

// Loss is what a target loses to the damage rolled. It changes nothing.
func (u *Usage) Loss(p *Play, who, damage int) int {
	armoured, hasArmour := p.Combatants[who].Stats.(Armoured)
	if !hasArmour || !u.Ability.ArmourHelps || u.Ability.Damage == nil {
		return damage
	}
	return p.Tally("loss", who).Add("damage", damage).Add("armour", -armoured.ArmourValue()).AtLeast(0).Total()
}

// Resolve rolls the check, the damage and the healing, and applies them.
// Going down is left to the system.
func (u *Usage) Resolve(p *Play) {
	a := u.Ability
	defer p.EndBlow()
	if !u.Passes(p) {
		p.Say(useFailedEvent, u.Who, Nobody, Subject.Is(a.Name))
		return
	}
	damage := u.RollDamage(p)
	healing := p.rollAmount(dice.Ask{Who: u.Who, Why: "use.healing"}, a.Healing)
	for _, who := range u.Targets {
		p.BeginBlow(u.Who, who)
		if a.Damage != nil {
			u.harm(p, who, u.Loss(p, who, damage))
		}
		if a.Healing != nil {
			p.heal(u.Who, who, healing, a.FromZero)
		}
		if a.Condition != "" && p.Combatants[who].hasRoomFor(a.Condition) {
			p.putOn(who, u.condition(p.State))
		}
		p.EndBlow()
	}
}

func (u *Usage) harm(p *Play, who, loss int) {
	loss = p.Absorb(who, loss)
	if loss == 0 {
		p.Say(unharmedEvent, who, Nobody)
		return
	}
	p.Say(LostEvent, who, Nobody, Amount.Is(loss))
	p.Hurt(u.Who, who, loss)
}

func (u *Usage) condition(s *State) Condition {
	a := u.Ability
	k := Condition{Name: a.Condition, Modifier: a.Modifier, Applies: OnAll, Ends: WhenRemoved, Damage: a.TurnDamage, Healing: a.TurnHealing}
	if a.Turns > 0 {
		k.lastFor(s, a.Turns)
	}
	if a.Sustained {
		k.Sourced, k.Source = true, u.Who
	}
	return k
}

// findAll returns the combatants named, each once. There must be one at least.
func (s *State) findAll(names []string) ([]int, error) {
	if len(names) == 0 {
		return nil, problem.New("nobody_named")
	}
	var all []int
	for _, name := range names {
		who, err := s.Find(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(all, who) {
			all = append(all, who)
		}
	}
	return all, nil
}
