package fight

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Use uses an ability or an item of the actor's sheet.
type Use struct {
	Actor   string `json:"actor"`
	Ability string `json:"ability"`
	// Targets defaults to the actor, unless the ability is for a foe.
	Targets  []string `json:"targets,omitempty"`
	Modifier int      `json:"modifier,omitempty"`
	// Attacks has the choices for its attack effects, in the order that they are run.
	Attacks []Strike `json:"attacks,omitempty"`
	// Waive sets aside the cost that cannot be met, a condition that skips, reach, and the limits on targets.
	Waive bool `json:"waive,omitempty"`
}

// Usage is a Use that the sheets allow.
type Usage struct {
	Who      int
	Ability  *sheet.Ability
	Targets  []int
	Modifier int
	Waive    bool
	Attacks  []Strike
	// Aim, if set, makes the choices that Attacks does not, as each attack comes.
	Aim func(weapon string, target int) Strike
	// Later is as for Harm.
	Later bool
}

// Do implements Step.
func (Use) Do() string { return "use" }

// Apply implements Step.
func (u Use) Apply(p *Play) error {
	usage, err := u.Allowed(p)
	if err != nil {
		return err
	}
	if usage.Ability.Free || p.Interlude {
		usage.AtOnce(p)
	} else {
		p.Board.TakeAction(p, usage)
	}
	return nil
}

// AtOnce uses the ability with no action.
func (u *Usage) AtOnce(p *Play) {
	u.Announce(p)
	u.Pay(p)
	u.Resolve(p)
}

// IsFree reports whether the ability is one that takes no action.
func (u Use) IsFree(s *State) bool {
	who := s.Index(u.Actor)
	if who == Nobody {
		return false
	}
	a := s.Combatants[who].Ability(u.Ability)
	return a != nil && (a.Free || s.Interlude)
}

// Allowed returns what the step comes to, or the rules' refusal. It changes nothing.
func (u Use) Allowed(p *Play) (Usage, error) {
	who, err := p.Find(u.Actor)
	if err := cmp.Or(err, valid.Scores(u.Modifier)); err != nil {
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
	if !a.Free && !p.Interlude {
		err = p.Board.MayUse(p, who)
	}
	if err == nil && !u.Waive {
		err = cmp.Or(p.Skipping(who), c.Afford(a.Uses, a.Price()))
	}
	if err != nil {
		return Usage{}, err
	}
	usage := Usage{Who: who, Ability: a, Targets: []int{who}, Modifier: u.Modifier, Waive: u.Waive, Attacks: u.Attacks}
	if len(u.Targets) > 0 || a.Aims() == sheet.AtFoe {
		usage.Targets, err = p.findAll(u.Targets)
	}
	return usage, cmp.Or(err, usage.checkTargets(p.State), usage.checkAttacks(p.State))
}

func (u *Usage) checkAttacks(s *State) error {
	for i, strike := range u.Attacks {
		var err error
		if strike.Target != "" {
			_, err = s.Find(strike.Target)
		}
		_, unknown := s.Ruleset.Game().DefenceOf(strike.Defence)
		if err := cmp.Or(err, unknown, strike.Keep.Check(), strike.Overrule.Check()); err != nil {
			return problem.AtKey(problem.AtItem(err, i), "attacks")
		}
	}
	return nil
}

// checkTargets leaves sides to the GM, since a foe may be healed and a friend caught in a blast.
func (u *Usage) checkTargets(s *State) error {
	a := u.Ability
	for _, who := range u.Targets {
		switch c := &s.Combatants[who]; {
		case a.Condition != "" && !c.hasRoomFor(a.Condition):
			return problem.New("too_many_rows", sheet.MaxConditions)
		case u.Waive:
		case len(u.Targets) > 1 && !a.Several:
			return problem.New("one_target_only", a.Name)
		case a.Aims() == sheet.AtSelf && who != u.Who:
			return problem.New("self_only", a.Name)
		case a.Aims() == sheet.AtFoe && who == u.Who:
			return problem.New("targets_self")
		case a.Aims() == sheet.AtFoe && c.Down:
			return problem.New("is_down", c.Name)
		case !s.Reaches(u.Who, who, a.Reach()):
			return s.OutOfReach(u.Who, who, a.Reach())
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
	return u.Ability.Check == "" || p.Board.(SupportsOwnCheck).Passes(p, u) // No other system has the field.
}

// passes is Passes, with what the odds need.
func (u *Usage) passes(p *Play) bool {
	if p.Counter == nil {
		return u.Passes(p)
	}
	usage := *u
	passed := p.Counter.Group(func() Class { return Class{game.Truth(usage.Passes(p))} })[0] != 0
	for _, who := range u.Targets {
		p.Aimed(who, passed)
	}
	return passed
}

// rollDamage rolls the damage, which is the same for every target.
func (u *Usage) rollDamage(p *Play) int {
	return p.rollAmount(dice.Ask{Who: u.Who, Why: "use.damage"}, u.Ability.Damage)
}

// Loss is what a target loses to the damage rolled. It changes nothing.
func (u *Usage) Loss(p *Play, who, damage int) int {
	return p.pastArmour(who, damage, u.Ability.ArmourHelps && u.Ability.Damage != nil)
}

// Resolve rolls the check, and carries out all that the ability does.
func (u *Usage) Resolve(p *Play) {
	a := u.Ability
	defer p.EndBlow()
	if a.Check != "" && !u.passes(p) {
		p.Say(useFailedEvent, u.Who, Nobody, Subject.Is(a.Name))
		return
	}
	later := p.later
	p.later = later || u.Later
	if a.Damage != nil || a.Healing != nil || a.Condition != "" {
		u.resolvePlain(p)
	}
	if a.Once != "" || a.Effects != "" {
		rules := p.Ruleset.Game()
		program, err := p.program(rules, game.Anywhere, a.Once, a.Effects)
		if p.Fail(problem.At(err, "game.in_ability", a.Name)); err == nil {
			r := p.begin(rules, program, u.Who, u.Who)
			r.strikes, r.aim = u.Attacks, u.Aim
			r.onEach(u.Targets)
			r.end()
		}
	}
	p.later = later
}

// resolvePlain rolls the ability's own damage and healing once, for all its targets.
func (u *Usage) resolvePlain(p *Play) {
	a := u.Ability
	damage := u.rollDamage(p)
	regained := p.rollAmount(dice.Ask{Who: u.Who, Why: "use.healing"}, a.Healing)
	for _, who := range u.Targets {
		if p.Counter != nil && a.Effects == "" && p.Counter.Spares(who) {
			continue
		}
		p.BeginBlow(u.Who, who)
		if a.Damage != nil {
			p.Harm(&Harm{By: u.Who, Who: who, Amount: u.Loss(p, who, damage), Wound: LostEvent, Unhurt: unharmedEvent})
		}
		if a.Healing != nil {
			p.heal(healing{by: u.Who, who: who, amount: regained, fromZero: a.FromZero})
		}
		if a.Condition != "" {
			p.putOn(who, u.condition(p))
		}
		p.EndBlow()
	}
}

func (u *Usage) condition(p *Play) Condition {
	a := u.Ability
	k := Condition{Condition: a.Inflicts(), Ends: WhenRemoved}
	if l := p.Ruleset.Game().Listed(k.Name); l != nil {
		k.Condition = p.borne(l, 1)
	}
	if a.Turns > 0 {
		k.lastFor(p.State, a.Turns)
	}
	if a.Sustained {
		k.Sourced, k.Source = true, u.Who
	}
	return k
}

func (p *Play) pastArmour(who, damage int, helps bool) int {
	if !helps {
		return damage
	}
	return p.Tally("loss", who).Add("damage", damage).Add("armour", -p.Combatants[who].Stats.ArmourValue()).AtLeast(0).Total()
}
