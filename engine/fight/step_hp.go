package fight

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Set gives a combatant's HP a new value.
type Set struct {
	Actor string `json:"actor"`
	HP    *int   `json:"hp"`
}

// Do implements Step.
func (Set) Do() string { return "set" }

// Apply implements Step.
func (s Set) Apply(p *Play) error {
	if s.HP == nil {
		return problem.AtKey(problem.New("required"), "hp")
	}
	who, err := p.Find(s.Actor)
	if err := cmp.Or(err, valid.InRange(*s.HP, -valid.MaxHP, valid.MaxHP)); err != nil {
		return err
	}
	p.Say(SetEvent, who, Nobody, Remaining.Is(*s.HP))
	p.decreeHP(who, *s.HP)
	return nil
}

// decreeHP is the GM's change, which fells or revives at once.
func (p *Play) decreeHP(who, hp int) {
	p.setHP(Nobody, who, hp)
	switch c := &p.Combatants[who]; {
	case hp <= 0 && !c.Down:
		p.fell(who)
	case hp > 0 && c.Down:
		c.Down = false
		p.Say(RevivedEvent, who, Nobody)
		p.Befall(effect.Up, who, 0)
	}
}

// Damage takes HP from several combatants. Armour does not help.
type Damage struct {
	Actors []string `json:"actors"`
	Amount int      `json:"amount,omitempty"`
	// Roll stands in place of Amount, and is rolled once for all.
	Roll *dice.Formula `json:"roll,omitempty"`
	// Type is for a Damage.
	Type string `json:"type,omitempty"`
	// FromZero is for a Heal: it counts from 0 for one who is below.
	FromZero bool `json:"from_zero,omitempty"`
}

// Do implements Step.
func (Damage) Do() string { return "damage" }

// Apply implements Step.
func (d Damage) Apply(p *Play) error {
	if d.FromZero {
		return problem.New("unknown_key", "from_zero")
	}
	return d.each(p, "use.damage", func(who, amount int) {
		if amount == 0 {
			p.Say(LostEvent, who, Nobody, Amount.Is(0))
		}
		p.Harm(&Harm{By: Nobody, Who: who, Amount: amount, Type: d.Type, Wound: LostEvent})
		p.decreeHP(who, p.Combatants[who].HP)
	})
}

func (d Damage) each(p *Play, why string, change func(who, amount int)) error {
	all, err := p.findAll(d.Actors)
	switch {
	case err != nil:
	case d.Roll == nil:
		err = valid.InRange(d.Amount, 1, valid.MaxHP)
	case d.Amount != 0:
		err = problem.New("one_key_only", "amount", "roll")
	}
	if err != nil {
		return err
	}
	amount := d.Amount + p.rollAmount(dice.Ask{Who: Nobody, Why: why}, d.Roll)
	for _, who := range all {
		change(who, amount)
	}
	return nil
}

// Heal gives HP back to several combatants, up to their maximum.
type Heal Damage

// Do implements Step.
func (Heal) Do() string { return "heal" }

// Apply implements Step.
func (h Heal) Apply(p *Play) error {
	if h.Type != "" {
		return problem.New("unknown_key", "type")
	}
	return Damage(h).each(p, "use.healing", func(who, amount int) {
		p.heal(healing{by: Nobody, who: who, amount: amount, fromZero: h.FromZero})
		p.decreeHP(who, p.Combatants[who].HP)
	})
}

// healing is HP on their way to someone. If it is quiet, it is told only if it does something.
type healing struct {
	by, who, amount int
	fromZero, quiet bool
	// condition names the one that gives it as a turn ends, if one does.
	condition string
}

// heal revives at once, but fells nobody. What lies below where it counts from is no part of what is regained.
func (p *Play) heal(h healing) {
	who := h.who
	c, from := &p.Combatants[who], min(p.Ruleset.Game().LeastHP, 0)
	if h.fromZero {
		from = 0
	}
	from = max(c.HP, from)
	hp := max(from, min(from+h.amount, c.MaxHP))
	if hp > from {
		c.HP = from
	}
	switch {
	case h.quiet && hp == c.HP:
	case h.condition != "":
		p.Say(conditionHealsEvent, who, Nobody, Amount.Is(hp-from), Subject.Is(h.condition))
	default:
		p.Say(HealedEvent, who, Nobody, Amount.Is(hp-from))
	}
	p.setHP(h.by, who, hp)
	if hp > 0 {
		p.decreeHP(who, hp)
	}
}
