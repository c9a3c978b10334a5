package custom

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Scale changes the damage once it is rolled.
type Scale string

// Half rounds down.
const (
	Half   Scale = "half"
	Double Scale = "double"
)

// Attack is one attack by the game's formulas, in anyone's go.
type Attack struct {
	Actor  string `json:"actor"`
	Target string `json:"target"`
	// Weapon defaults to the first.
	Weapon string `json:"weapon,omitempty"`
	// Modifier is for the formulas; see UsesModifier. Bonus is added to the roll.
	Modifier int         `json:"modifier,omitempty"`
	Bonus    int         `json:"bonus,omitempty"`
	Keep     effect.Keep `json:"keep,omitempty"`
	Scale    Scale       `json:"scale,omitempty"`
	// Defence is the key of one of the game's, by default the first.
	Defence string `json:"defence,omitempty"`
	// Waive sets aside a cost that cannot be met, reach, and a condition that skips.
	Waive    bool            `json:"waive,omitempty"`
	Overrule *fight.Overrule `json:"overrule,omitempty"`
	// EndsGo also ends the go, which must be the actor's.
	EndsGo bool `json:"ends_go,omitempty"`
}

// blow is an attack that the rules allow, with the values of its names.
type blow struct {
	*Attack
	*game.AttackRules
	rules *game.Rules
	slots *game.Layout
	// defence is the formula of the one chosen, if any, and keep says which roll counts, conditions included.
	defence       *dice.Expr
	keep          effect.Keep
	actor, target int
	// weapon is nil for one who has none.
	weapon *Weapon
	values dice.Values
	// verdicts is set by a simulation.
	verdicts *verdicts
}

func newBlow(rules *game.Rules, a *Attack) blow {
	return blow{Attack: a, AttackRules: rules.Attack, rules: rules, slots: &rules.Slots}
}

// Do implements fight.Step.
func (Attack) Do() string { return "attack" }

// Apply implements fight.Step.
func (a Attack) Apply(p *fight.Play) error {
	k, err := a.allowed(p.State)
	if err == nil {
		k.strike(p)
	}
	return err
}

func (a *Attack) allowed(s *fight.State) (blow, error) {
	k := newBlow(s.Ruleset.Game(), a)
	if k.AttackRules == nil {
		return k, problem.New("custom.no_attack")
	}
	var actorErr, targetErr error
	k.actor, actorErr = s.FindStanding(a.Actor)
	k.target, targetErr = s.Find(a.Target)
	if err := cmp.Or(actorErr, targetErr, a.checkKeys()); err != nil {
		return k, err
	}
	switch {
	case k.actor == k.target:
		return k, problem.New("targets_self")
	case a.Modifier != 0 && !k.UsesModifier:
		return k, problem.New("custom.modifier_unused")
	case a.EndsGo && BoardOf(s).current(s) != k.actor:
		return k, problem.New("custom.not_their_go", a.Actor)
	}
	if err := s.Skipping(k.actor); err != nil && !a.Waive {
		return k, err
	}
	if err := k.arm(&s.Combatants[k.actor]); err != nil {
		return k, err
	}
	if err := s.OutOfReach(k.actor, k.target, k.weapon.Reach()); err != nil && !a.Waive {
		return k, err
	}
	err := k.bind(s)
	return k, err
}

func (a *Attack) checkKeys() error {
	return cmp.Or(
		valid.Scores(a.Modifier, a.Bonus), a.Overrule.Check(),
		problem.AtKey(a.Keep.Check(), "keep"),
		problem.AtKey(valid.OneOf(cmp.Or(a.Scale, Half), []Scale{Half, Double}), "scale"),
	)
}

func (k *blow) arm(c *fight.Combatant) error {
	stats := StatsOf(&c.Sheet)
	switch {
	case k.Weapon != "":
		k.weapon = stats.Weapon(k.Weapon)
	case len(stats.Weapons) > 0:
		k.weapon = &stats.Weapons[0]
	default:
		return nil
	}
	if k.weapon == nil {
		return problem.New("no_such_weapon", c.Name, k.Weapon)
	}
	if k.Waive {
		return nil
	}
	return c.Afford(k.weapon.Uses, k.weapon.Price())
}

// bind gives every name its value, but for those that follow from the rolls.
func (k *blow) bind(s *fight.State) error {
	k.values = BoardOf(s).room(k.rules)
	return k.load(s)
}

// load is bind for a blow that has room for its values.
func (k *blow) load(s *fight.State) error {
	fields, numbers := k.rules.BlankWeapon, k.values.Numbers
	if numbers[k.slots.Range] = 0; k.weapon != nil {
		fields, numbers[k.slots.Range] = k.weapon.Fields, k.weapon.metres()
	}
	for i := range fields {
		game.Put(k.values, k.slots.Weapon+i, &fields[i])
	}
	chosen, err := k.rules.DefenceOf(k.Defence)
	if clear(numbers[k.slots.Defences:k.slots.Marks]); k.slots.Defences < k.slots.Marks {
		numbers[k.slots.Defences+chosen] = 1
	}
	if len(k.Defences) > 0 {
		k.defence = k.Defences[chosen]
	}
	k.keep = s.Keeping(k.actor, k.target, k.weapon.Shoots(k.rules), k.Keep)
	numbers[k.slots.Better], numbers[k.slots.Worse] = game.Truth(k.keep == effect.Better), game.Truth(k.keep == effect.Worse)
	numbers[k.slots.Modifier] = k.withConditions(s, fight.Tally{}.Add("modifier", k.Modifier)).Total()
	return cmp.Or(err, s.Load(k.values, k.Reads, k.actor, k.target))
}

// withConditions adds those of the attacker. Where no defence is rolled, the
// target's that are for defence alone count against the attack.
func (k *blow) withConditions(s *fight.State, t fight.Tally) fight.Tally {
	t = t.Conditions(&s.Combatants[k.actor], effect.OnAttack)
	for _, c := range s.Combatants[k.target].Conditions {
		if k.defence == nil && c.Applies == effect.OnDefence {
			t = t.Named(c.Title(), -c.Modifier)
		}
	}
	return t
}

// adjust adds to the roll what no formula does.
func (k *blow) adjust(s *fight.State, t fight.Tally) fight.Tally {
	t = t.Add("bonus", k.Bonus)
	if k.UsesModifier {
		return t
	}
	return k.withConditions(s, t)
}

func (k *blow) weaponName() string {
	if k.weapon == nil {
		return ""
	}
	return k.weapon.Name
}
