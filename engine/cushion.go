package engine

// Cushioned is a Status with temporary HP, which any damage takes first.
type Cushioned interface {
	TempHP() int
	LoseTempHP(amount int)
}

// TempHP is 0 in a system that has none.
func (c *Combatant) TempHP() int {
	if status, cushioned := c.Status.(Cushioned); cushioned {
		return status.TempHP()
	}
	return 0
}

// Absorb takes a loss from who's temporary HP, and returns what is left for their HP.
func (p *Play) Absorb(who, loss int) int {
	c := &p.Combatants[who]
	taken := min(c.TempHP(), loss)
	if taken > 0 {
		c.Status.(Cushioned).LoseTempHP(taken)
		p.Say(AbsorbedEvent, who, Nobody, Amount.Is(taken))
	}
	return loss - taken
}
