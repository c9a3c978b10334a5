package ctb

import (
	"math"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// reloads reports whether the next turn will bring what an attack with a weapon costs.
func reloads(c *fight.Combatant, w *Weapon) bool {
	r := c.Resource(w.Uses)
	return r != nil && r.Refills == sheet.EachTurn && r.Max != nil && *r.Max >= w.Price()
}

// rearm returns the step that gets f back a weapon or a shield, if one is
// wanted. With a weapon to strike with, only what was dropped is worth the time.
func (f fighter) rearm(s *fight.State, by Declarer) fight.Step {
	c, main := &s.Combatants[f.who], f.Main()
	armed := main != nil && main.PaidBy(&c.Profile)
	spent := main != nil && !armed
	if spent && reloads(c, main) {
		b := BoardOf(s)
		return Wait{Declarer: by, Seconds: new(b.TurnEnd - b.Now)}
	}
	best, stuck := f.spares(c, armed)
	switch {
	case best != nil && spent:
		return Ready{Declarer: by, Weapon: best.Name, Hand: main.State}
	case best != nil && f.freeHand() != Stowed:
		return Ready{Declarer: by, Weapon: best.Name, Hand: f.freeHand()}
	case !armed && stuck != nil && f.Strength > 0:
		return Extract{Declarer: by, Weapon: stuck.Name}
	case f.ShieldOnGround() && f.inHand(Second) == nil:
		return TakeShield{by}
	}
	return nil
}

// spares returns the best weapon to ready and one that is lodged, of those that f can pay for.
func (f fighter) spares(c *fight.Combatant, armed bool) (best, stuck *Weapon) {
	for i := range f.Weapons {
		switch w := &f.Weapons[i]; {
		case !w.PaidBy(&c.Profile):
		case w.State == Lodged:
			stuck = w
		case w.State != Dropped && (armed || w.State != Stowed):
		case best == nil || w.worth() > best.worth():
			best = w
		}
	}
	return best, stuck
}

// worth ranks weapons by their better attack score plus their mean damage, doubled.
func (w *Weapon) worth() int {
	return 2*max(w.AN, w.AR) + int(math.Round(2*w.Damage.Mean()))
}
