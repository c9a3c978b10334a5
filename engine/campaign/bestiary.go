package campaign

import (
	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
)

// IsCreature reports whether a sheet stands for a kind rather than for someone:
// it is an NPC's, with a bestiary's stat block or with dice for its HP.
func IsCreature(s *sheet.Sheet) bool {
	return s.Side == sheet.NPC && (s.HPDice != nil || s.CreatureKind+s.Challenge != "" || len(s.Entries) > 0 || statblock.In(s.Notes))
}

// LooseCreatures lists the IDs of the creatures that are NPCs, whom fights wear
// down. Those whom the GM kept from a fight are someone.
func (r *Roster) LooseCreatures() (ids []string) {
	for id, m := range r.characters {
		if m.kind == NPCs && m.Promoted == nil && IsCreature(&m.Sheet) {
			ids = append(ids, id)
		}
	}
	return ids
}

// MakeTemplates turns characters into templates, as they were before any fight.
func (r *Roster) MakeTemplates(ids ...string) error {
	return r.update(ids, func(c *Character) {
		s := &c.Sheet
		c.Template, s.HP, s.Lasting = true, max(s.HP, s.MaxHP), nil
		if s.HPDice != nil && !Varies(*s.HPDice) {
			s.HPDice = nil
		}
		s.Stats.Rest()
		s.Stats.Repair()
		for _, resource := range s.Resources {
			s.Refill(resource.Refills)
		}
	})
}

// Varies tells dice for HP from a placeholder such as 1d1, which would give each copy 1 HP.
func Varies(hpDice dice.Formula) bool {
	least, most := hpDice.Range()
	return least < most
}
