package dcrs

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Strike is the actor's side of an attack or a feint.
type Strike struct {
	Actor string `json:"actor"`
	// Weapon defaults to the one in hand.
	Weapon   string `json:"weapon,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
	Bonus    int    `json:"bonus,omitempty"`
	// Waive lets the down defend or be feinted, a feint be sustained again, and
	// a weapon be used that cannot be paid for.
	Waive bool `json:"waive,omitempty"`
}

// check returns the actor's check if they may make it.
func (s *Strike) check(p *fight.Play, why *purpose) (check, error) {
	who, err := findActor(p, s.Actor)
	if err != nil {
		return check{}, err
	}
	weapon, err := findWeapon(&p.Combatants[who], s.Weapon)
	if err != nil {
		return check{}, err
	}
	if weapon.Uses != "" && !s.Waive {
		if err := p.Combatants[who].Afford(weapon.Uses, weapon.price()); err != nil {
			return check{}, err
		}
	}
	k := strikeCheck(p, who, why, weapon)
	k.modifier, k.bonus = s.Modifier, s.Bonus
	return k, valid.Scores(s.Modifier, s.Bonus)
}

func strikeCheck(p *fight.Play, who int, why *purpose, weapon *Weapon) check {
	row := BoardOf(p.State).opts.weapons.named(weapon.Table)
	return check{purpose: why, who: who, weapon: weapon, row: row}
}

// begin begins the action, and its first blow.
func (s *Strike) begin(p *fight.Play, k *check, target int) {
	p.BeginBlow(k.who, target)
	if s.Waive {
		p.Say(fight.WaivedEvent, k.who, fight.Nobody)
	}
	beginAction(p, k.who)
	aim(p, k.who, target, k.weapon)
	if k.weapon.Uses != "" {
		p.Pay(k.who, k.weapon.Uses, k.weapon.price())
	}
}

// Attack is one attack check against a target, and perhaps more, each of whom
// defends separately.
type Attack struct {
	Strike
	Defender
	Also []Defender `json:"also,omitempty"`
}

// Do implements fight.Step.
func (Attack) Do() string { return "attack" }

// Apply implements fight.Step.
func (a Attack) Apply(p *fight.Play) error {
	k, target, others, err := a.allowed(p)
	if err != nil {
		return err
	}
	a.begin(p, &k, target)
	attack := k.roll(p)
	a.suffer(p, &k, attack, target)
	for i, other := range others {
		p.BeginBlow(k.who, other)
		a.Also[i].suffer(p, &k, attack, other)
	}
	endAction(p, k.who)
	return nil
}

func (a *Attack) allowed(p *fight.Play) (k check, target int, others []int, err error) {
	if k, err = a.check(p, toAttack); err != nil {
		return k, 0, nil, err
	}
	if target, err = a.find(p, k.who, a.Waive); err != nil {
		return k, 0, nil, err
	}
	others, err = a.findOthers(p, k.who, target)
	return k, target, others, err
}

func (a *Attack) findOthers(p *fight.Play, actor, first int) (others []int, _ error) {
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

// suffer ends a blow.
func (d *Defender) suffer(p *fight.Play, k *check, attack result, target int) {
	p.Say(attackEvent, k.who, target, fight.WeaponName.Is(k.weapon.Name))
	if hit, loss := d.outcome(p, k, attack, target, d.roll(p, target)); hit || loss > 0 {
		p.Harm(fight.Harm{By: k.who, Who: target, Amount: loss, Wound: woundEvent, Unhurt: noWoundEvent})
	} else {
		p.Say(missEvent, k.who, target)
	}
	p.EndBlow()
}

// outcome is what comes of an attack once both have rolled. It changes nothing.
func (d *Defender) outcome(p *fight.Play, k *check, attack result, target int, defence result) (hit bool, loss int) {
	if hit = d.Overrule.Hits(p, target, d.Defence.letsThrough(attack, defence)); hit {
		loss = hpLost(p, k, attack, target, d.Defence, defence)
	}
	return hit, d.Overrule.Loss(p, target, loss)
}

func (d Defence) letsThrough(attack, defence result) bool {
	return d != Evade || attack.value > defence.value
}

// hpLost is the wound of an attack that hits. It changes nothing.
func hpLost(p *fight.Play, k *check, attack result, target int, how Defence, defence result) int {
	opts, stats := BoardOf(p.State).opts, StatsOf(&p.Combatants[target].Sheet)
	damage := p.OwnTally("dcrs.damage", k.who).Add("weapon", k.weapon.Damage).Add("dcrs.attack", attack.value).Add("dcrs.ln", attack.byLN)

	protection := p.Tally("dcrs.protection", target).Add("armour", stats.Armour).Add("dcrs.defence", defence.value)
	if how == Guard {
		protection = protection.Add("dcrs.shield", defence.byLN)
	}
	if attack.just && k.weapon.Family == clubAxe {
		protection = protection.To("dcrs.club_axe", half(protection.Total(), opts.protectionUp))
	}

	loss := p.Tally("loss", target).Add("dcrs.damage", damage.Total()).Add("dcrs.protection", -protection.Total()).AtLeast(0)
	if attack.just && k.weapon.Family == spear {
		loss = loss.Add("dcrs.spear", loss.Total())
	}
	if attack.just && p.Logs() {
		p.Say(justEvent, k.who, fight.Nobody, familyValue.Is(string(k.weapon.Family)))
	}
	return loss.Total()
}
