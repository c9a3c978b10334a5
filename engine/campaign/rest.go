package campaign

import "riposte/engine/dice"

// RestBy is a short rest: each character regains an amount of HP, rolled for each, and what refills at any rest.
func (r *Roster) RestBy(amount dice.Formula, roller dice.Roller, ids ...string) error {
	return r.update(ids, func(c *Character) {
		c.Sheet.HP += max(min(roller.Total(dice.Ask{}, amount), c.Sheet.MaxHP-c.Sheet.HP), 0)
		c.Sheet.Recover(false)
	})
}

// Rest brings characters back to full HP, and restores what else sleep does.
func (r *Roster) Rest(ids ...string) error {
	return r.update(ids, func(c *Character) {
		c.Sheet.HP = max(c.Sheet.HP, c.Sheet.MaxHP)
		c.Sheet.Recover(true)
	})
}
