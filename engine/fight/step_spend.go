package fight

import (
	"cmp"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

func (p *Play) refillForTurn(who int) {
	c := &p.Combatants[who]
	for i := range c.Resources {
		if r := &c.Resources[i]; r.RefillsAt(sheet.EachTurn) {
			p.changeResource(who, i, *r.Max)
		}
	}
}

// Pay takes an amount of a resource, or what there is of it.
func (p *Play) Pay(who int, resource string, amount int) {
	if amount > 0 {
		p.spend(who, resource, amount)
	}
}

func (p *Play) changeResource(who, i, value int) {
	c := &p.Combatants[who]
	p.sayCount(who, c.Resources[i].Name, c.Resources[i].Value, value)
	c.SetResource(i, value)
}

func (p *Play) sayCount(who int, resource string, from, to int) {
	if to < from {
		p.Say(SpentEvent, who, Nobody, Subject.Is(resource), Amount.Is(from-to), Remaining.Is(to))
	} else {
		p.Say(RegainedEvent, who, Nobody, Subject.Is(resource), Amount.Is(to-from), Remaining.Is(to))
	}
}

// Spend takes from a resource at any moment. A negative amount regains, up to the maximum.
type Spend struct {
	Actor    string `json:"actor"`
	Resource string `json:"resource"`
	Amount   int    `json:"amount"`
}

// Do implements Step.
func (Spend) Do() string { return "spend" }

// Apply implements Step.
func (s Spend) Apply(p *Play) error {
	who, err := p.Find(s.Actor)
	if err := cmp.Or(err, valid.InRange(s.Amount, -valid.MaxHP, valid.MaxHP)); err != nil {
		return err
	}
	c := &p.Combatants[who]
	i := c.ResourceIndex(s.Resource)
	if i < 0 {
		return problem.New("no_such_resource", s.Actor, s.Resource)
	}
	if err := c.Afford(s.Resource, s.Amount); err != nil {
		return err
	}
	p.spend(who, s.Resource, s.Amount)
	return nil
}

// spend takes an amount of a resource, or what there is. A negative one regains, up to the maximum.
func (p *Play) spend(who int, resource string, amount int) {
	c := &p.Combatants[who]
	i := c.ResourceIndex(resource)
	if i < 0 {
		return
	}
	r, most := c.Resources[i], valid.MaxHP
	if r.Max != nil {
		most = max(*r.Max, r.Value)
	}
	if value := min(max(r.Value-amount, 0), most); value != r.Value {
		p.changeResource(who, i, value)
	}
}
