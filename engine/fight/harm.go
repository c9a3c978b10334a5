package fight

import (
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/valid"
)

// maxLoss takes anyone from the most HP to the least.
const maxLoss = 2 * valid.MaxHP

// Harm is damage on its way to someone, once any armour has been taken off.
type Harm struct {
	// By is Nobody for the GM's hand, a condition and a trigger.
	By, Who, Amount int
	Type            string
	// Overrule may replace the loss.
	Overrule *Overrule
	// Wound tells of the HP lost. Unhurt, if set, tells that there were none.
	Wound, Unhurt *EventType
	// Cause names the condition that deals it, if one does.
	Cause string
	// Later leaves it to the system to put down one whom it fells, or whom its triggers do.
	Later bool
}

// Loss is what is left of some harm after resistance and the GM's word, temporary HP included. It changes nothing.
func (p *Play) Loss(h *Harm) int {
	loss := min(max(h.Amount, 0), maxLoss)
	if resists := p.Combatants[h.Who].Resists; loss > 0 && len(resists) > 0 {
		loss = p.resist(h, effect.Against(resists, h.Type), loss)
	}
	return h.Overrule.Loss(p, h.Who, loss)
}

func (p *Play) resist(h *Harm, r effect.Resistance, amount int) int {
	if r == (effect.Resistance{}) {
		return amount
	}
	t := p.Tally("resisted", h.Who).Named(h.Type, amount).Add("resisted", -r.Less).AtLeast(0)
	if r.Half {
		t = t.To("halved", t.Total()/2)
	}
	if r.Double {
		t = t.Add("doubled", t.Total())
	}
	if r.All {
		t = t.To("immune", 0)
	}
	switch {
	case r.All:
		p.Say(ImmuneEvent, h.Who, Nobody, DamageType.Is(h.Type))
	case t.Total() < amount:
		p.Say(resistedEvent, h.Who, Nobody, DamageType.Is(h.Type), oldValue.Is(amount), Remaining.Is(t.Total()))
	case t.Total() > amount:
		p.Say(vulnerableEvent, h.Who, Nobody, DamageType.Is(h.Type), oldValue.Is(amount), Remaining.Is(t.Total()))
	}
	return min(t.Total(), maxLoss)
}

// Harm is the one way in which damage costs HP. It returns the loss, of which temporary HP go first.
func (p *Play) Harm(h *Harm) int {
	if h.Amount <= 0 && h.Overrule == nil && !p.Logs() {
		return 0
	}
	c, loss := &p.Combatants[h.Who], p.Loss(h)
	wound := loss
	if temp := c.Status.Cushion(); temp != nil && min(*temp, loss) > 0 {
		taken := min(*temp, loss)
		*temp, wound = *temp-taken, loss-taken
		p.Say(AbsorbedEvent, h.Who, Nobody, Amount.Is(taken))
	}
	switch {
	case !p.Logs():
	case wound > 0 && h.Cause != "":
		p.Say(h.Wound, h.Who, Nobody, Amount.Is(wound), Subject.Is(h.Cause))
	case wound > 0 && h.Type != "" && h.Wound.place(DamageType.Name()) >= 0:
		p.Say(h.Wound, h.Who, Nobody, Amount.Is(wound), DamageType.Is(h.Type))
	case wound > 0:
		p.Say(h.Wound, h.Who, Nobody, Amount.Is(wound))
	case h.Unhurt != nil:
		p.Say(h.Unhurt, h.Who, Nobody)
	}
	if loss == 0 {
		return 0
	}
	rules := p.Ruleset.Game()
	floored := max(wound-max(c.HP-rules.LeastHP, 0), 0)
	p.setHP(h.By, h.Who, c.HP-wound+floored)
	outer := p.harmType
	p.harmType = h.Type
	p.suffer(rules, h.Who, loss, floored, h.Later)
	p.harmType = outer
	return loss
}

// suffer runs what a loss sets off. In a whole game, one whom it fells is not also harmed.
// Floored is the part of it that the least HP cut off.
func (p *Play) suffer(rules *game.Rules, who, loss, floored int, later bool) {
	c, outer := &p.Combatants[who], p.later
	p.later = outer || later
	if (!rules.System.Whole || c.HP > 0 || c.Down) && mayHeed(rules, c) {
		p.befall(rules, effect.Harmed, who, loss)
	}
	if !p.later && c.HP <= 0 && !c.Down {
		p.fellBy(who, loss, floored-c.HP)
	}
	p.later = outer
}

// WouldLose returns by how much a loss would lower a combatant's HP.
func (s *State) WouldLose(who, loss int) int {
	c := &s.Combatants[who]
	return min(max(loss-c.TempHP(), 0), max(c.HP-s.Ruleset.Game().LeastHP, 0))
}

// TempHP is 0 in a system that has none.
func (c *Combatant) TempHP() int {
	if temp := c.Status.Cushion(); temp != nil {
		return *temp
	}
	return 0
}
