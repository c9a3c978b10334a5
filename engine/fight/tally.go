package fight

import "riposte/engine/effect"

// Tally adds up a number and, when the step is logged, its explanation, so
// that the two cannot differ. Terms of 0 are left out, but for the first.
type Tally struct {
	total int
	sum   *Sum
}

// Tally starts a sum that involves more than who's own sheet.
func (p *Play) Tally(label string, who int) Tally {
	if p.entry == nil {
		return Tally{}
	}
	return p.logTally(label, who, false)
}

// OwnTally starts a sum of who's own values, which their player may see.
func (p *Play) OwnTally(label string, who int) Tally {
	if p.entry == nil {
		return Tally{}
	}
	return p.logTally(label, who, true)
}

func (p *Play) logTally(label string, who int, own bool) Tally {
	sum := &Sum{Label: label, Who: who, Own: own}
	p.entry.Details = append(p.entry.Details, Detail{Sum: sum, Blow: p.blow})
	return Tally{sum: sum}
}

// Add adds a term.
func (t Tally) Add(label string, value int) Tally {
	if t.sum != nil {
		t.sum.add(label, "", value)
	}
	t.total += value
	return t
}

// Named adds a term in the GM's own words.
func (t Tally) Named(name string, value int) Tally {
	if t.sum != nil {
		t.sum.add("", name, value)
	}
	t.total += value
	return t
}

//go:noinline
func (s *Sum) add(label, name string, value int) {
	if value != 0 || len(s.Terms) == 0 {
		s.Terms = append(s.Terms, Term{Label: label, Name: name, Value: value})
		s.Total += value
	}
}

// To adds whatever term brings the sum to total, as halving does.
func (t Tally) To(label string, total int) Tally { return t.Add(label, total-t.total) }

// AtLeast raises the sum to a floor.
func (t Tally) AtLeast(floor int) Tally { return t.Add("floor", max(floor-t.total, 0)) }

// Conditions adds, by name, the modifiers of c's conditions for a kind of roll.
func (t Tally) Conditions(c *Combatant, on effect.Applies) Tally {
	for i := range c.Conditions {
		if k := &c.Conditions[i]; k.Modifies(on) {
			t = t.Named(k.Called(), k.Modifier)
		}
	}
	return t
}

// Total is the sum so far.
func (t Tally) Total() int { return t.total }
