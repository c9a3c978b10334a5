package sheet

import (
	"cmp"
	"slices"

	"riposte/engine/problem"
)

// Refills says when a resource goes back to its maximum.
type Refills string

// The moments of a refill. AtRest takes a long one.
const (
	Never      Refills = "never"
	AtRest     Refills = "rest"
	AtAnyRest  Refills = "short_rest"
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
	// Item makes it a thing of the bag though nothing spends it, such as a rope.
	Item bool `json:"item,omitempty"`
}

// Resource returns the resource of this name, which must not be changed, or nil.
func (p *Profile) Resource(name string) *Resource {
	if i := p.ResourceIndex(name); i >= 0 {
		return &p.Resources[i]
	}
	return nil
}

// ResourceIndex returns the place of the resource of this name, or -1.
func (p *Profile) ResourceIndex(name string) int {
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

// SetResource changes a value, in a list of its own.
func (p *Profile) SetResource(i, value int) {
	p.Resources = slices.Clone(p.Resources)
	p.Resources[i].Value = value
}

// RefillsAt reports whether a moment would add to it.
func (r *Resource) RefillsAt(when Refills) bool {
	return r.Refills == when && r.Max != nil && r.Value < *r.Max
}

// Refill brings to their maximum the resources that refill at a moment.
func (p *Profile) Refill(when Refills) {
	for i := range p.Resources {
		if r := &p.Resources[i]; r.RefillsAt(when) {
			p.SetResource(i, *r.Max)
		}
	}
}

// Recover gives back all that a short or a long rest does, but for HP.
func (s *Sheet) Recover(long bool) {
	s.Stats.Rest()
	if s.Refill(AtAnyRest); long {
		s.Refill(AtRest)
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
