package dcrs

import (
	"cmp"
	"slices"

	"riposte/engine/effect"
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
	// a weapon be used that cannot be paid for or does not reach, or under a condition that skips.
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
	if !s.Waive {
		if err := cmp.Or(p.Skipping(who), p.Combatants[who].Afford(weapon.Uses, weapon.Price())); err != nil {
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

// begin begins the action and its first blow, unless the action is lost as it starts.
func (s *Strike) begin(p *fight.Play, k *check, target int) bool {
	if !beginAction(p, k.who) {
		return false
	}
	p.BeginBlow(k.who, target)
	if s.Waive {
		p.Say(fight.WaivedEvent, k.who, fight.Nobody)
	}
	aim(p, k.who, target, k.weapon)
	if k.weapon.Uses != "" {
		p.Pay(k.who, k.weapon.Uses, k.weapon.Price())
	}
	return true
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
	if !a.begin(p, &k, target) {
		return nil
	}
	if p.Counter != nil {
		a.trace(p, k, append([]int{target}, others...))
		endAction(p, k.who)
		return nil
	}
	attack := k.roll(p)
	mayRoll := func(who int) bool { return k.weapon.Effects != "" || p.Heeds(effect.Harmed, who) }
	if len(others) > 0 && (mayRoll(target) || slices.ContainsFunc(others, mayRoll)) {
		a.strikeAll(p, &k, attack, append([]int{target}, others...))
	} else {
		a.suffer(p, &k, attack, target, a.answer(p, &k, target))
		for i, other := range others {
			p.BeginBlow(k.who, other)
			a.Also[i].suffer(p, &k, attack, other, a.Also[i].answer(p, &k, other))
		}
	}
	endAction(p, k.who)
	return nil
}

// strikeAll has every target defend before any is harmed, where harm may roll dice of its own.
func (a *Attack) strikeAll(p *fight.Play, k *check, attack result, targets []int) {
	defenders := append([]Defender{a.Defender}, a.Also...)
	defences, blows := make([]result, len(targets)), make([]int, len(targets))
	for i, target := range targets {
		if i > 0 {
			p.BeginBlow(k.who, target)
		}
		defences[i] = defenders[i].answer(p, k, target)
		blows[i] = p.PauseBlow()
	}
	for i, target := range targets {
		p.ResumeBlow(blows[i])
		defenders[i].suffer(p, k, attack, target, defences[i])
	}
}

func (a *Attack) allowed(p *fight.Play) (k check, target int, others []int, err error) {
	if k, err = a.check(p, toAttack); err != nil {
		return k, 0, nil, err
	}
	if target, err = a.find(p, &k, a.Waive); err != nil {
		return k, 0, nil, err
	}
	others, err = a.findOthers(p, &k, target)
	return k, target, others, err
}

func (a *Attack) findOthers(p *fight.Play, k *check, first int) (others []int, _ error) {
	for i := range a.Also {
		who, err := a.Also[i].find(p, k, a.Waive)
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

// answer opens a blow, with the target's defence.
func (d *Defender) answer(p *fight.Play, k *check, target int) result {
	if (p.Logs() || len(p.Places) > 0) && !k.weapon.shoots() {
		p.Engage(k.who, target)
	}
	if p.Logs() {
		p.Say(attackEvent, k.who, target, fight.WeaponName.Is(k.weapon.Name))
	}
	return d.roll(p, target)
}

// suffer ends a blow, and returns its loss.
func (d *Defender) suffer(p *fight.Play, k *check, attack result, target int, defence result) int {
	var harm fight.Harm
	loss := land(p, k, d.hits(p, k, attack, target, defence, &harm), &harm)
	p.EndBlow()
	return loss
}

func land(p *fight.Play, k *check, hit bool, harm *fight.Harm) int {
	p.Aimed(harm.Who, hit)
	loss := p.Harm(harm)
	switch {
	case hit && k.weapon.Effects != "":
		p.AfterBlow(fight.Hit{Actor: k.who, Target: harm.Who, Loss: loss, Effects: k.weapon.Effects, Later: true})
	case !hit && loss == 0:
		p.Say(missEvent, k.who, harm.Who)
	}
	return loss
}

// address fills in all of a blank Harm but what the rolls decide.
func (d *Defender) address(h *fight.Harm, k *check, target int) {
	h.By, h.Who, h.Type, h.Overrule, h.Wound, h.Later = k.who, target, k.weapon.Type, d.Overrule, woundEvent, true
}

// hits fills in what an attack brings once both have rolled. It changes nothing else.
func (d *Defender) hits(p *fight.Play, k *check, attack result, target int, defence result, h *fight.Harm) (hit bool) {
	d.address(h, k, target)
	if hit = d.Overrule.Hits(p, target, d.Defence.letsThrough(attack, defence)); hit {
		h.Amount, h.Unhurt = hpLost(p, k, attack, target, d.Defence, defence), noWoundEvent
	}
	return hit
}

// outcome is the loss that comes of it, for the odds.
func (d *Defender) outcome(p *fight.Play, k *check, attack result, target int, defence result) (hit bool, loss int) {
	var harm fight.Harm
	hit = d.hits(p, k, attack, target, defence, &harm)
	return hit, p.Loss(&harm)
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
