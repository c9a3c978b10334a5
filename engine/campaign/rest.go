package campaign

import (
	"riposte/engine"
	"riposte/engine/dice"
)

// RestBy is a Rest in which each character regains only an amount of HP, rolled for each.
func (r *Roster) RestBy(amount dice.Formula, roller dice.Roller, ids ...string) error {
	return r.rest(ids, func() int { return max(roller.Total(dice.Ask{}, amount), 0) })
}

// Rest brings characters back to full HP, and restores what else sleep does.
func (r *Roster) Rest(ids ...string) error {
	return r.rest(ids, func() int { return 2 * engine.MaxHP })
}

func (r *Roster) rest(ids []string, gain func() int) error {
	return r.update(ids, func(c *Character) {
		c.Sheet.HP += max(min(gain(), c.Sheet.MaxHP-c.Sheet.HP), 0)
		c.Sheet.Stats.Rest()
		c.Sheet.Refill(engine.AtRest)
	})
}
