package engine

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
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
		return problem.At(problem.New("required"), "at_key", "hp")
	}
	who, err := p.Find(s.Actor)
	if err := cmp.Or(err, inRange(*s.HP, -MaxHP, MaxHP)); err != nil {
		return err
	}
	p.Say("hp.set", who, Nobody, Num(*s.HP))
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
		p.Say("revived", who, Nobody)
	}
}

// Damage takes HP from several combatants. Armour does not help.
type Damage struct {
	Actors []string `json:"actors"`
	Amount int      `json:"amount"`
}

// Do implements Step.
func (Damage) Do() string { return "damage" }

// Apply implements Step.
func (d Damage) Apply(p *Play) error {
	return d.each(p, func(who int, c *Combatant) {
		p.Say("hp.lost", who, Nobody, Num(d.Amount))
		p.decreeHP(who, max(c.HP-d.Amount, -MaxHP))
	})
}

func (d Damage) each(p *Play, change func(who int, c *Combatant)) error {
	if len(d.Actors) == 0 {
		return problem.New("nobody_named")
	}
	var all []int
	for _, name := range d.Actors {
		who, err := p.Find(name)
		if err := cmp.Or(err, inRange(d.Amount, 1, MaxHP)); err != nil {
			return err
		}
		if !slices.Contains(all, who) {
			all = append(all, who)
		}
	}
	for _, who := range all {
		change(who, &p.Combatants[who])
	}
	return nil
}

// Heal gives HP back to several combatants, up to their maximum.
type Heal Damage

// Do implements Step.
func (Heal) Do() string { return "heal" }

// Apply implements Step.
func (h Heal) Apply(p *Play) error {
	return Damage(h).each(p, func(who int, c *Combatant) {
		hp := max(c.HP, min(c.HP+h.Amount, c.MaxHP))
		p.Say("hp.healed", who, Nobody, Num(hp-c.HP))
		p.decreeHP(who, hp)
	})
}
