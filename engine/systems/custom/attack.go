package custom

import (
	"cmp"
	"context"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Keep says which of two rolls counts.
type Keep string

// Better and Worse are judged by what they bring the attacker. An empty Keep rolls once.
const (
	Better Keep = "better"
	Worse  Keep = "worse"
)

// Scale changes the damage once it is rolled.
type Scale string

// Half rounds down.
const (
	Half   Scale = "half"
	Double Scale = "double"
)

// maxLoss takes anyone from the most HP to the least.
const maxLoss = 2 * valid.MaxHP

// Attack is one attack by the game's formulas, in anyone's go.
type Attack struct {
	Actor  string `json:"actor"`
	Target string `json:"target"`
	// Weapon defaults to the first.
	Weapon string `json:"weapon,omitempty"`
	// Modifier is for the formulas; see UsesModifier. Bonus is added to the roll.
	Modifier int   `json:"modifier,omitempty"`
	Bonus    int   `json:"bonus,omitempty"`
	Keep     Keep  `json:"keep,omitempty"`
	Scale    Scale `json:"scale,omitempty"`
	// Waive lets a weapon be used that cannot be paid for.
	Waive    bool            `json:"waive,omitempty"`
	Overrule *fight.Overrule `json:"overrule,omitempty"`
	// EndsGo also ends the go, which must be the actor's.
	EndsGo bool `json:"ends_go,omitempty"`
}

// blow is an attack that the rules allow, with the values of its names.
type blow struct {
	*Attack
	*rules
	actor, target int
	// weapon is nil for one who has none.
	weapon *Weapon
	values dice.Values
}

// Do implements fight.Step.
func (Attack) Do() string { return "attack" }

// Apply implements fight.Step. A formula that its own rolls take past a limit
// refuses the step after them, but before anything changes.
func (a Attack) Apply(p *fight.Play) error {
	k, err := a.allowed(p.State)
	if err != nil {
		return err
	}
	return k.strike(p)
}

func (a *Attack) allowed(s *fight.State) (blow, error) {
	k := blow{Attack: a, rules: rulesOf(s.Ruleset)}
	if k.roll == nil {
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
	case a.Modifier != 0 && !k.usesModifier:
		return k, problem.New("custom.modifier_unused")
	case a.EndsGo && BoardOf(s).current(s) != k.actor:
		return k, problem.New("custom.not_their_go", a.Actor)
	}
	if err := k.arm(&s.Combatants[k.actor]); err != nil {
		return k, err
	}
	err := k.bind(s)
	return k, err
}

func (a *Attack) checkKeys() error {
	return cmp.Or(
		valid.Scores(a.Modifier, a.Bonus), a.Overrule.Check(),
		problem.At(valid.OneOf(cmp.Or(a.Keep, Better), []Keep{Better, Worse}), "at_key", "keep"),
		problem.At(valid.OneOf(cmp.Or(a.Scale, Half), []Scale{Half, Double}), "at_key", "scale"),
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
	return c.Afford(k.weapon.Uses, k.weapon.price())
}

// bind gives every name its value, but for roll and defence.
func (k *blow) bind(s *fight.State) error {
	k.values = BoardOf(s).room(k.rules)
	fields := k.blankWeapon
	if k.weapon != nil {
		fields = k.weapon.Values
	}
	for i := range fields {
		fields[i].put(k.values, k.slots.weapon+i)
	}
	k.values.Numbers[k.slots.modifier] = k.withConditions(s, fight.Tally{}.Add("modifier", k.Modifier)).Total()
	return cmp.Or(
		k.load(k.values, 0, &s.Combatants[k.actor].Sheet, k.ofActor),
		k.load(k.values, k.slots.frame, &s.Combatants[k.target].Sheet, k.ofTarget),
	)
}

// withConditions adds those of the attacker. Where no defence is rolled, the
// target's that are for defence alone count against the attack.
func (k *blow) withConditions(s *fight.State, t fight.Tally) fight.Tally {
	t = t.Conditions(&s.Combatants[k.actor], effect.OnAttack)
	for _, c := range s.Combatants[k.target].Conditions {
		if k.defence == nil && c.Applies == effect.OnDefence {
			t = t.Named(c.Name, -c.Modifier)
		}
	}
	return t
}

// adjust adds to the roll what no formula does.
func (k *blow) adjust(s *fight.State, t fight.Tally) fight.Tally {
	t = t.Add("bonus", k.Bonus)
	if k.usesModifier {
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

func (k *blow) strike(p *fight.Play) error {
	p.BeginBlow(k.actor, k.target)
	if k.Waive {
		p.Say(fight.WaivedEvent, k.actor, fight.Nobody)
	}
	p.Say(AttackEvent, k.actor, k.target, fight.WeaponName.Is(k.weaponName()))
	hit, loss, err := k.resolve(p)
	if err != nil {
		return err
	}
	if hit || loss > 0 {
		p.Harm(fight.Harm{By: k.actor, Who: k.target, Amount: loss, Wound: woundEvent, Unhurt: noWoundEvent})
	} else {
		p.Say(missEvent, k.actor, k.target)
	}
	if k.weapon != nil {
		p.Pay(k.actor, k.weapon.Uses, k.weapon.price())
	}
	p.EndBlow()
	st := StatusOf(&p.Combatants[k.actor])
	st.Aimed, st.LastTarget, st.LastWeapon = true, k.target, k.weaponName()
	if k.EndsGo {
		st.WentIn = p.Turn
	}
	return nil
}

// resolve makes the rolls, and changes nothing.
func (k *blow) resolve(p *fight.Play) (hit bool, loss int, err error) {
	if err := k.rollAttack(p); err != nil {
		return false, 0, err
	}
	if err := k.rollDefence(p); err != nil {
		return false, 0, err
	}
	hit, err = k.lands(p)
	if err != nil {
		return false, 0, err
	}
	if hit {
		var damage int
		damage, err = throw(p, dice.Ask{Who: k.actor, Why: WhyDamage}, k.damage, k.values, k.call(p, WhyDamage, k.damage))
		loss = k.scaled(p.Tally("loss", k.target), damage)
	}
	return hit, k.Overrule.Loss(p, k.target, loss), err
}

func (k *blow) rollAttack(p *fight.Play) error {
	if k.usesModifier && p.Logs() && k.values.Numbers[k.slots.modifier] != 0 {
		k.withConditions(p.State, p.Tally("custom.modifier", k.actor).Add("modifier", k.Modifier))
	}
	ask, term := dice.Ask{Who: k.actor, Why: WhyAttack}, "custom.rolled"
	call := k.call(p, WhyAttack, k.roll)
	first := call
	if k.Keep != "" {
		first.Times = 2
	}
	rolled, err := throw(p, ask, k.roll, k.values, first)
	if err == nil && k.Keep != "" {
		var second int
		second, err = throw(p, ask, k.roll, k.values, call)
		rolled, term = newJudge(p.State, *k, odds.NewWalker(context.Background(), nil)).kept(rolled, second), "custom."+string(k.Keep)
	}
	k.values.Numbers[k.slots.roll] = k.adjust(p.State, k.tally(p, "custom.attack", WhyAttack).Add(term, rolled)).Total()
	return err
}

func (k *blow) rollDefence(p *fight.Play) error {
	if k.defence == nil {
		return nil
	}
	rolled, err := throw(p, dice.Ask{Who: k.target, Why: WhyDefence}, k.defence, k.values, k.call(p, WhyDefence, k.defence))
	sum := k.tally(p, "custom.defence", WhyDefence).Add("custom.rolled", rolled).Conditions(&p.Combatants[k.target], effect.OnDefence)
	k.values.Numbers[k.slots.defence] = sum.Total()
	return err
}

func (k *blow) lands(p *fight.Play) (bool, error) {
	if p.Logs() {
		k.explain(p)
	}
	holds, err := k.hits.Eval(k.values, nil)
	return k.Overrule.Hits(p, k.target, holds != 0), inFormula(err, k.hits)
}

// scaled is the loss to the damage rolled, temporary HP included.
func (k *blow) scaled(t fight.Tally, damage int) int {
	t = t.Add("damage", damage).AtLeast(0)
	switch k.Scale {
	case Half:
		t = t.To("halved", t.Total()/2)
	case Double:
		t = t.Add("custom.doubled", t.Total())
	}
	return min(t.Total(), maxLoss)
}
