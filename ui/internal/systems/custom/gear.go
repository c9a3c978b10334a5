package custom

import (
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
	"riposte/ui/internal/table"
)

// statBlock is nil for one who is only a name and HP, which leaves the room to the log.
func statBlock(s *fight.State, who int) *int {
	c := &s.Combatants[who]
	if stats := custom.StatsOf(&c.Sheet); c.Notes == "" && len(c.Extras)+len(c.Abilities)+len(c.Fields)+len(stats.Weapons) == 0 {
		return nil
	}
	return &who
}

// weaponLine names a weapon with its dice; its numbers are in the stat block.
func weaponLine(t *table.Table, who int, name string) string {
	w := custom.StatsOf(&t.State().Combatants[who].Sheet).Weapon(name)
	if w == nil {
		return ""
	}
	parts := []string{name}
	for i, field := range t.State().Ruleset.Game().Game.WeaponFields {
		if field.Kind == sheet.DiceKind {
			parts = append(parts, w.Fields[i].Dice.String())
		}
	}
	return strings.Join(parts, " · ")
}

// defenceLine gives the target's numbers that the game's attack reads.
func defenceLine(t *table.Table, c *fight.Combatant) string {
	var parts []string
	for _, d := range custom.Defences(t.State().Ruleset, c) {
		parts = append(parts, t.Tr.T("fight.stock", d.Label, d.Value))
	}
	return strings.Join(parts, " · ")
}
