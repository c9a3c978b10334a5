package ctb

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Land resolves the attack, the extract or the ability whose time is up.
type Land struct {
	Actor string `json:"actor"`
	BMC   int    `json:"bmc,omitempty"`
	// Defence defaults to the target's stance, then to their orders, then to none.
	Defence Defence `json:"defence,omitempty"`
	// DefenceText and DEF describe a defence of the GM's own.
	DefenceText string `json:"defence_text,omitempty"`
	DEF         int    `json:"def,omitempty"`
	NoRiposte   bool   `json:"no_riposte,omitempty"`
	// Ahead lets it land before others of the same instant, where that cannot change any result.
	Ahead bool `json:"ahead,omitempty"`
	// Waive allows any defence that the target has the gear for.
	Waive    bool            `json:"waive,omitempty"`
	Overrule *fight.Overrule `json:"overrule,omitempty"`
}

// Do implements fight.Step.
func (Land) Do() string { return "land" }

// Apply implements fight.Step.
func (l Land) Apply(p *fight.Play) error {
	f, err := l.find(p)
	if err != nil {
		return err
	}
	if f.Action.Doing == Extracting {
		f.markLanded(p)
		f.landExtract(p)
		return nil
	}
	if f.Action.Doing == Using {
		return l.landUse(p, f)
	}
	x := l.exchange(p.State, f)
	if err := x.allowed(p); err != nil {
		return err
	}
	x.resolve(p)
	return nil
}

// exchange is an attack as it lands: open, a strike for each blow, close.
type exchange struct {
	step               *Land
	attacker, defender fighter
	defence            Defence
	// shot is set if the attack is made with a ranged weapon.
	shot bool
	// hit is set once a blow has hit, and loss is the defender's so far.
	hit  bool
	loss int
	// stretch is the fight.Counter's, for the blow in progress.
	stretch int
}

func (l *Land) exchange(s *fight.State, attacker fighter) exchange {
	return exchange{step: l, attacker: attacker, defender: fighterAt(s, attacker.Action.Target), defence: l.Defence, shot: attacker.shoots()}
}

func (x *exchange) allowed(p *fight.Play) error {
	l := x.step
	if x.defence == "" {
		x.defence, _ = x.defender.ordered(p.State)
	}
	if x.defence == Described && l.DefenceText == "" {
		return problem.New("describe_defence")
	}
	return cmp.Or(x.defender.canChoose(p.State, x.defence, l.Waive), valid.Scores(l.BMC, l.DEF),
		valid.Text(l.DefenceText, valid.MaxText), l.Overrule.Check())
}

func (x *exchange) resolve(p *fight.Play) {
	stretch := p.Enter()
	if x.open(p) {
		for n := range x.attacker.Action.blows() {
			x.stretch = p.Enter()
			x.strike(p, n)
			x.merge(p, stretch, n)
		}
		x.close(p)
	}
	p.Aimed(x.defender.who, x.hit)
}

// open makes the fall and reflex rolls, and reports whether the attack goes on.
func (x *exchange) open(p *fight.Play) bool {
	a, d := x.attacker, x.defender
	a.markLanded(p)
	if p.Logs() {
		x.announce(p)
	}
	if !x.shot && (len(p.Places) > 0 || p.Logs()) {
		a.closeWith(p, d.who)
	}
	if a.Action.Kind.Dives() && !a.passes(p, "ctb.fall", a.Fall, 0) {
		p.Say(fellEvent, a.who, fight.Nobody)
		return false
	}
	if !x.defence.isStance() && x.defence != Described {
		d.LastDefence = x.defence
	}
	lastMoment := d.needsReflex(x.defence)
	if lastMoment && !d.passes(p, "ctb.reflex", d.Reflex, 0) {
		p.Say(tooSlowEvent, d.who, fight.Nobody, defenceValue.Is(string(x.defence)))
		x.defence = NoDefence
	}
	switch {
	case x.defence == NoDefence:
		return true
	case x.defence == Described:
		p.Say(otherDefenceEvent, d.who, fight.Nobody, fight.Wording.Is(x.step.DefenceText))
		return true
	case x.defence == ES:
		d.start(p, &Action{Doing: Recovering}, d.Base)
	case x.defence == RC && lastMoment:
		d.start(p, &Action{Doing: InStance, Stance: RC}, d.Base)
	}
	event := defenceEvent
	if x.void() {
		event = voidEvent
	}
	if p.Logs() {
		p.Say(event, d.who, fight.Nobody, defenceValue.Is(string(x.defence)))
	}
	return true
}

// announce begins the blow, which lasts to the end of the step.
func (x *exchange) announce(p *fight.Play) {
	who, target, a := x.attacker.who, x.defender.who, &x.attacker.Action
	p.BeginBlow(who, target)
	if x.step.Waive {
		p.Say(fight.WaivedEvent, target, fight.Nobody)
	}
	args := []fight.Arg{kindValue.Is(string(a.Kind))}
	switch {
	case a.Riposte:
		args = append(args, mannerValue.Is("riposte"))
	case x.shot:
		args = append(args, mannerValue.Is("shot"), fight.WeaponName.Is(a.Weapon))
	default:
		args = append(args, a.figures()...)
	}
	p.Say(strikeEvent, who, target, args...)
}

// void is asked afresh for each blow, since a tool may have broken.
func (x *exchange) void() bool {
	return x.defender.voidFor(x.defence, x.attacker.Action.Kind, x.shot) || !x.defender.equippedFor(x.defence)
}

// close applies the GM's damage, and starts the riposte.
func (x *exchange) close(p *fight.Play) {
	a, d := x.attacker, x.defender
	if x.overrulesDamage() {
		p.Harm(harm(a.who, d.who, x.step.Overrule.Loss(p, d.who, x.loss), ""))
	}
	if x.defence.Ripostes() && !x.hit && !x.shot && !x.void() && !x.step.NoRiposte {
		lasts := max(d.Base-10, 1)
		d.start(p, &Action{Doing: Attacking, Kind: AR, Target: a.who, Weapon: d.guard().Name, Riposte: true, Reaction: d.Action.Reaction}, lasts)
		p.Say(riposteEvent, d.who, a.who, fight.Instant.Seconds(d.Action.End))
	}
}

func (x *exchange) overrulesDamage() bool {
	return x.step.Overrule != nil && x.step.Overrule.Damage != nil
}

// passes makes a roll against one of f's scores.
func (f fighter) passes(p *fight.Play, why string, score, modifier int) bool {
	t := p.OwnTally(why, f.who).Add("ctb.score", score).Add("modifier", modifier).Conditions(&p.Combatants[f.who], effect.OnAll)
	return BoardOf(p.State).opts.succeeds(p, dice.Ask{Who: f.who, Why: why}, t.Total())
}
