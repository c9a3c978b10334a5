package custom

import (
	"regexp"
	"slices"
	"strings"

	"riposte/engine"
	"riposte/engine/custom"
	"riposte/engine/typed"
	"riposte/ui/internal/fight/table"
)

// statBlock is nil for one who is only a name and HP, which leaves the room to the log.
func statBlock(s *engine.State, who int) *int {
	c := &s.Combatants[who]
	if stats := custom.StatsOf(&c.Sheet); c.Notes == "" && len(c.Extras)+len(c.Abilities)+len(stats.Values)+len(stats.Weapons) == 0 {
		return nil
	}
	return &who
}

// weaponLine names a weapon with the values that it has.
func weaponLine(t *table.Table, who int, name string) string {
	w := custom.StatsOf(&t.State().Combatants[who].Sheet).Weapon(name)
	if w == nil {
		return ""
	}
	parts := []string{name}
	for i, field := range custom.GameOf(t.State().Ruleset).WeaponFields {
		if v := w.Values[i]; field.Kind == custom.DiceKind {
			parts = append(parts, v.Dice.String())
		} else if v.Number != 0 {
			parts = append(parts, t.Tr.T("fight.stock", field.Title(), v.Number))
		}
	}
	return strings.Join(parts, " · ")
}

var ofTarget = regexp.MustCompile(`target\.([\pL\pN_]+)`)

// defenceLine gives the target's numbers that the game's attack reads.
func defenceLine(t *table.Table, c *engine.Combatant) string {
	game := custom.GameOf(t.State().Ruleset)
	if game.Attack == nil {
		return ""
	}
	var read, parts []string
	for _, match := range ofTarget.FindAllStringSubmatch(typed.Fold(string(game.Attack.Defence+" "+game.Attack.Hits+" "+game.Attack.Damage)), -1) {
		read = append(read, match[1])
	}
	add := func(key, title string, value int) {
		if slices.Contains(read, typed.Fold(key)) {
			parts = append(parts, t.Tr.T("fight.stock", title, value))
		}
	}
	for i, field := range game.Fields {
		if field.Kind != custom.DiceKind {
			add(field.Key, field.Title(), custom.StatsOf(&c.Sheet).Values[i].Number)
		}
	}
	for _, derived := range c.Derived() {
		add(derived.Key, derived.Label, derived.Value)
	}
	return strings.Join(parts, " · ")
}
