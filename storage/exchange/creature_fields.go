package exchange

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
)

// The keys of an attack's values, as in the vocabulary's stats.
const (
	statBonus  = "weapon.bonus"
	statDamage = "weapon.damage"
	statPlus   = "weapon.plus"
)

const statInitiative = "initiative"

// isGameField reports whether the GM defined a field. A system's own fields
// take no creature's values, which are on another scale.
func isGameField(f sheet.Field) bool { return f.Nest != "" }

func calledAny(f sheet.Field, names []string) bool {
	return slices.Contains(names, squash(f.Key)) || slices.Contains(names, squash(f.Label))
}

// learnStat finds the creature's value that a game's field stands for, and
// returns the other words for it.
func (g *glossary) learnStat(part string, f sheet.Field) []string {
	if !isGameField(f) {
		return nil
	}
	for _, stat := range slices.Sorted(maps.Keys(words().Stats)) {
		_, taken := g.stats[stat]
		if taken || strings.HasPrefix(stat, sheet.WeaponsPart+".") != (part == sheet.WeaponsPart) || !canHold(f, stat) {
			continue
		}
		if calledAny(f, words().Stats[stat]) {
			g.stats[stat] = f
			return words().Stats[stat]
		}
		if holdsBonus(f, stat) {
			g.stats[stat] = f
			return nil
		}
	}
	return nil
}

func canHold(f sheet.Field, stat string) bool {
	switch stat {
	case statDamage:
		return f.Kind == sheet.FormulaField
	case "challenge": // It may be a fraction.
		return holdsText(f)
	}
	return f.Kind == sheet.WholeField
}

// holdsBonus reports whether a field is for the bonus of an ability, as "dex_mod" is.
func holdsBonus(f sheet.Field, stat string) bool {
	if !slices.Contains(statblock.Abilities[:], stat) {
		return false
	}
	var names []string
	for _, name := range words().Stats[stat] {
		for _, word := range words().Modifier {
			names = append(names, name+word)
		}
	}
	return calledAny(f, names)
}

// statTarget sends a creature's value to the game's field for it.
func (g *glossary) statTarget(stat string) Target {
	if f, held := g.stats[stat]; held {
		return Target{Use: AsField, Path: sheet.Path{Key: f.Key}, whole: stat == statInitiative}
	}
	return Target{Use: Ignored, inBlock: true}
}

// statText is a cell's text as its field wants it, which may be a score's bonus.
func (f *formMaker) statText(c cell) string {
	if holdsBonus(f.columns[c.column].field, f.File.Columns[c.column].role.stat) {
		if bonus, ok := bonusOf(c.text); ok {
			return strconv.Itoa(bonus)
		}
	}
	return c.text
}

func (f *File) isBestiary() bool {
	return slices.Contains([]Format{ImprovedInitiative, Open5e, FightClub, StatBlocks}, f.Format)
}

// fillUsual gives creatures the usual value of what the system needs and no bestiary has.
func (im *Import) fillUsual() {
	for _, path := range im.Lacking() {
		if field, _ := im.sheets().Field(path); field.Usual != "" {
			im.Fill[path] = field.Usual
		}
	}
}

// usualNotes says which of those values stand.
func (im *Import) usualNotes() (notes []error) {
	for _, path := range im.Lacking() {
		if field, _ := im.sheets().Field(path); field.Usual != "" && im.Fill[path] == field.Usual {
			notes = append(notes, problem.New("exchange.note.usual", im.sheets().Mention(path), field.Usual))
		}
	}
	return notes
}

// statBlockNote says that the stat block is all that holds some values.
func (f *formMaker) statBlockNote() error {
	if len(f.stats) == 0 {
		return problem.New("exchange.note.only_block")
	}
	return problem.New("exchange.note.rest_in_block")
}
