package dcrs

import (
	"cmp"
	"slices"

	"riposte/engine"
	"riposte/engine/problem"
)

// Strike is the actor's side of an attack or a feint.
type Strike struct {
	Actor string `json:"actor"`
	// Weapon defaults to the one in hand.
	Weapon   string `json:"weapon,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
	Bonus    int    `json:"bonus,omitempty"`
	// Waive lets the down defend or be feinted, and a feint be sustained again.
	Waive bool `json:"waive,omitempty"`
}

// check returns the actor's check if they may make it.
func (s *Strike) check(p *engine.Play, why string) (check, error) {
	who, err := findActor(p, s.Actor)
	if err != nil {
		return check{}, err
	}
	weapon, err := findWeapon(&p.Combatants[who], s.Weapon)
	k := check{who: who, why: why, ability: accuracy, on: engine.OnAttack, weapon: weapon, modifier: s.Modifier, bonus: s.Bonus}
	return k, cmp.Or(err, engine.CheckScores(s.Modifier, s.Bonus))
}

func (s *Strike) begin(p *engine.Play, k *check, target int) {
	if s.Waive {
		p.Say("waived", k.who, engine.Nobody)
	}
	beginAction(p, k.who)
	aim(p, k.who, target, k.weapon)
}

// Attack is one attack check against a target, and perhaps more, each of whom
// defends separately.
type Attack struct {
	Strike
	Defender
	Also []Defender `json:"also,omitempty"`
}

// Do implements engine.Step.
func (Attack) Do() string { return "attack" }

// Apply implements engine.Step.
func (a Attack) Apply(p *engine.Play) error {
	k, err := a.Strike.check(p, "dcrs.attack")
	if err != nil {
		return err
	}
	target, err := a.find(p, k.who, a.Waive)
	if err != nil {
		return err
	}
	others, err := a.findOthers(p, k.who, target)
	if err != nil {
		return err
	}
	a.begin(p, &k, target)
	attack := k.roll(p)
	a.suffer(p, &k, attack, target)
	for i, other := range others {
		a.Also[i].suffer(p, &k, attack, other)
	}
	endAction(p, k.who)
	return nil
}

func (a *Attack) findOthers(p *engine.Play, actor, first int) (others []int, _ error) {
	for i := range a.Also {
		who, err := a.Also[i].find(p, actor, a.Waive)
		if err != nil {
			return nil, err
		}
		if who == first || slices.Contains(others, who) {
			return nil, problem.New("dcrs.target_twice", a.Also[i].Target)
		}
		others = append(others, who)
	}
	return others, nil
}

func (d *Defender) suffer(p *engine.Play, k *check, attack result, target int) {
	p.Say("dcrs.attack", k.who, target, engine.Text(k.weapon.Name))
	defence := d.roll(p, target)
	hit, loss := d.Overrule.Hits(p, target, d.Defence.letsThrough(attack, defence)), 0
	if hit {
		loss = hpLost(p, k, attack, target, d.Defence, defence)
	}
	switch loss = d.Overrule.Loss(p, target, loss); {
	case loss > 0:
		p.Say("dcrs.wound", target, engine.Nobody, engine.Num(loss))
		p.Hurt(k.who, target, loss)
	case hit:
		p.Say("dcrs.no_wound", target, engine.Nobody)
	default:
		p.Say("dcrs.miss", k.who, target)
	}
}

func (d Defence) letsThrough(attack, defence result) bool {
	return d != Evade || attack.value > defence.value
}

// hpLost is the wound of an attack that hits. It changes nothing.
func hpLost(p *engine.Play, k *check, attack result, target int, how Defence, defence result) int {
	opts, stats := BoardOf(p.State).opts, StatsOf(&p.Combatants[target].Sheet)
	damage := p.OwnTally("dcrs.damage", k.who).Add("weapon", k.weapon.Damage).Add("dcrs.attack", attack.value).
		Add("dcrs.ln", opts.byLN(weaponRows, k.weapon.Table, attack.ln))

	protection := p.Tally("dcrs.protection", target).Add("armour", stats.Armour).Add("dcrs.defence", defence.value)
	if how == Guard {
		protection = protection.Add("dcrs.shield", opts.byLN(shieldRows, stats.Shield, defence.ln))
	}
	if attack.just == clubAxe {
		protection = protection.To("dcrs.club_axe", half(protection.Total(), opts.protectionUp))
	}

	loss := p.Tally("loss", target).Add("dcrs.damage", damage.Total()).Add("dcrs.protection", -protection.Total()).AtLeast(0)
	if attack.just == spear {
		loss = loss.Add("dcrs.spear", loss.Total())
	}
	if attack.just != "" {
		p.Say("dcrs.just", k.who, engine.Nobody, engine.Text(attack.just))
	}
	return loss.Total()
}
