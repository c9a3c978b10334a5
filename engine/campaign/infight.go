package campaign

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Combatant returns the index of the combatant who plays a character in the
// fight with this number, or fight.Nobody.
func (r *Roster) Combatant(id string, number int, f fight.Snapshot) int {
	former := f.Names()
	for who, combatant := range f.State.Combatants {
		if c, _ := r.Get(id); combatant.Origin == id || c.promotedFrom(number, former[who]) {
			return who
		}
	}
	return fight.Nobody
}

func (c Character) promotedFrom(fight int, names []string) bool {
	return c.Promoted != nil && c.Promoted.Fight == fight && slices.Contains(names, c.Promoted.Name)
}

// playedBy is like plays, for a combatant who may have had other names.
func (r *Roster) playedBy(fight int, sheet sheet.Sheet, former []string) (Character, bool) {
	c, found := r.plays(fight, sheet)
	for i := 0; !found && len(former) > 1 && i < len(former); i++ {
		sheet.Name = former[i]
		c, found = r.plays(fight, sheet)
	}
	return c, found
}

// Unapplied lists the edits of a roster's sheet since base that its combatant,
// whose sheet is now, lacks. Here a carry's Roster is the combatant's value.
// An edit is left out if any of the combatant's earlier sheets had it, since
// the fight has then moved on from it.
func (r *Roster) Unapplied(c Character, base, now sheet.Sheet, earlier []sheet.Sheet) []Carry {
	lacking := func(sheet sheet.Sheet) []Carry {
		carries := r.compare(base, c.Sheet, Character{ID: c.ID, Sheet: sheet})
		return slices.DeleteFunc(carries, func(k Carry) bool { return !k.Changes() })
	}
	carries := lacking(now)
	for i := 0; i < len(earlier) && len(carries) > 0; i++ {
		then := lacking(earlier[i])
		carries = slices.DeleteFunc(carries, func(k Carry) bool {
			return !slices.ContainsFunc(then, func(o Carry) bool { return o.Part == k.Part && o.Key == k.Key && o.To == k.To })
		})
	}
	return carries
}
