package engine

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
)

// Refills says when a resource goes back to its maximum.
type Refills string

// The moments of a refill.
const (
	Never      Refills = "never"
	AtRest     Refills = "rest"
	AfterFight Refills = "fight"
	EachTurn   Refills = "turn"
)

// Resource is something counted and spent, such as MP or arrows.
type Resource struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	// Max is nil if there is no maximum.
	Max     *int    `json:"max,omitempty"`
	Refills Refills `json:"refills,omitempty"`
}

// Resource returns the resource of this name, which must not be changed, or nil.
func (p *Profile) Resource(name string) *Resource {
	if i := p.resourceIndex(name); i >= 0 {
		return &p.Resources[i]
	}
	return nil
}

func (p *Profile) resourceIndex(name string) int {
	for i := range p.Resources {
		if p.Resources[i].Name == name {
			return i
		}
	}
	return -1
}

// ResourceValues gives each resource's value by its name, for a Board's Report.
func (p *Profile) ResourceValues() map[string]int {
	values := make(map[string]int, len(p.Resources))
	for _, r := range p.Resources {
		values[r.Name] = r.Value
	}
	return values
}

func (p *Profile) setResource(i, value int) {
	p.Resources = slices.Clone(p.Resources)
	p.Resources[i].Value = value
}

func (r *Resource) refillsAt(when Refills) bool {
	return r.Refills == when && r.Max != nil && r.Value < *r.Max
}

// Refill brings to their maximum the resources that refill at a moment.
func (p *Profile) Refill(when Refills) {
	for i := range p.Resources {
		if r := &p.Resources[i]; r.refillsAt(when) {
			p.setResource(i, *r.Max)
		}
	}
}

func (p *Play) refillForTurn(who int) {
	c := &p.Combatants[who]
	for i := range c.Resources {
		if r := &c.Resources[i]; r.refillsAt(EachTurn) {
			p.changeResource(who, i, *r.Max)
		}
	}
}

// Price is what a weapon or an ability costs, given its Uses and its Cost.
func Price(uses string, cost int) int {
	if uses == "" {
		return 0
	}
	return cmp.Or(cost, 1)
}

// CanPay reports whether they have an amount of a resource. It allocates nothing.
func (p *Profile) CanPay(resource string, amount int) bool {
	if amount <= 0 {
		return true
	}
	r := p.Resource(resource)
	return r != nil && r.Value >= amount
}

// Afford says why they cannot pay an amount of a resource, if they cannot.
func (p *Profile) Afford(resource string, amount int) error {
	if p.CanPay(resource, amount) {
		return nil
	}
	r := p.Resource(resource)
	if r == nil {
		return problem.New("no_such_resource", p.Name, resource)
	}
	return problem.New("not_enough", p.Name, resource, r.Value, amount)
}

// Pay takes an amount of a resource, or what there is of it.
func (p *Play) Pay(who int, resource string, amount int) {
	if amount <= 0 {
		return
	}
	c := &p.Combatants[who]
	if i := c.resourceIndex(resource); i >= 0 && c.Resources[i].Value > 0 {
		p.changeResource(who, i, max(c.Resources[i].Value-amount, 0))
	}
}

func (p *Play) changeResource(who, i, value int) {
	c := &p.Combatants[who]
	r := c.Resources[i]
	if value < r.Value {
		p.Say(SpentEvent, who, Nobody, Subject.Is(r.Name), Amount.Is(r.Value-value), Remaining.Is(value))
	} else {
		p.Say(RegainedEvent, who, Nobody, Subject.Is(r.Name), Amount.Is(value-r.Value), Remaining.Is(value))
	}
	c.setResource(i, value)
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
	if err := cmp.Or(err, inRange(s.Amount, -MaxHP, MaxHP)); err != nil {
		return err
	}
	c := &p.Combatants[who]
	i := c.resourceIndex(s.Resource)
	if i < 0 {
		return problem.New("no_such_resource", s.Actor, s.Resource)
	}
	if err := c.Afford(s.Resource, s.Amount); err != nil {
		return err
	}
	r, most := c.Resources[i], MaxHP
	if r.Max != nil {
		most = max(*r.Max, r.Value)
	}
	p.changeResource(who, i, min(r.Value-s.Amount, most))
	return nil
}
