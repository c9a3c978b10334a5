package campaign

// Rest brings characters back to full HP, and restores what else sleep does.
func (r *Roster) Rest(ids ...string) error {
	return r.update(ids, func(c *Character) {
		c.Sheet.HP = max(c.Sheet.HP, c.Sheet.MaxHP)
		c.Sheet.Recover(true)
	})
}
