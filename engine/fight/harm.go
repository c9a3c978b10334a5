package fight

// Harm is damage on its way to someone, once any armour has been taken off.
type Harm struct {
	// By is Nobody for the GM's hand and for a condition.
	By, Who, Amount int
	// Wound tells of the HP lost. Unhurt, if set, tells that there were none.
	Wound, Unhurt *EventType
	// Cause names the condition that deals it, if one does.
	Cause string
	// AtOnce puts down one whom it fells. Otherwise that is left to the system.
	AtOnce bool
}

// Harm is the one way in which damage costs HP. Temporary ones go first.
func (p *Play) Harm(h Harm) {
	c := &p.Combatants[h.Who]
	loss := max(h.Amount, 0)
	if temp := c.Status.Cushion(); temp != nil && min(*temp, loss) > 0 {
		taken := min(*temp, loss)
		*temp, loss = *temp-taken, loss-taken
		p.Say(AbsorbedEvent, h.Who, Nobody, Amount.Is(taken))
	}
	switch {
	case loss > 0 && h.Cause != "":
		p.Say(h.Wound, h.Who, Nobody, Amount.Is(loss), Subject.Is(h.Cause))
	case loss > 0:
		p.Say(h.Wound, h.Who, Nobody, Amount.Is(loss))
	case h.Unhurt != nil:
		p.Say(h.Unhurt, h.Who, Nobody)
	}
	p.setHP(h.By, h.Who, c.HP-min(loss, p.room(c)))
	if h.AtOnce && c.HP <= 0 && !c.Down {
		p.fell(h.Who)
	}
}

// room is the most HP that a combatant can still lose.
func (s *State) room(c *Combatant) int { return max(c.HP-s.Ruleset.LeastHP(), 0) }

// WouldLose returns by how much an amount of harm would lower a combatant's HP.
func (s *State) WouldLose(who, amount int) int {
	c := &s.Combatants[who]
	return min(max(amount-c.TempHP(), 0), s.room(c))
}

// TempHP is 0 in a system that has none.
func (c *Combatant) TempHP() int {
	if temp := c.Status.Cushion(); temp != nil {
		return *temp
	}
	return 0
}
