package exchange

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// isWholeInitiative reports whether a column is initiative as a stat block gives
// it, with Dexterity's bonus in. Under the field's own key or label it is the field.
func (g *glossary) isWholeInitiative(t Target, heading string) bool {
	f, has := g.stats[statInitiative]
	return has && t.Path == sheet.Path{Key: f.Key} && (t.loose || heading != f.Key && heading != f.Label && strings.EqualFold(heading, f.Key))
}

// addsDexterity reports whether the game's formula for initiative reads Dexterity, be it through a derived value.
func (g *glossary) addsDexterity(rs fight.Ruleset) bool {
	dex, has := g.stats["dex"]
	rules := rs.Game()
	own := slices.IndexFunc(rules.Game.Fields, func(f sheet.GameField) bool { return f.Key == dex.Name() })
	return has && own >= 0 && slices.Contains(rules.Initiative.Actor, rules.Slots.Fields+own)
}

// takeOutDexterity leaves of a whole initiative what the game does not add itself.
func (f *formMaker) takeOutDexterity(d *draft, form sheet.Form) {
	path, dex := sheet.Path{Key: f.stats[statInitiative].Key}, f.stats["dex"]
	column, given := d.from[path]
	if !f.dexterityAdded || !given || !f.Targets[column].whole {
		return
	}
	total, err := typed.Whole(d.form[path])
	if err != nil {
		return
	}
	score := form[sheet.Path{Key: dex.Key}]
	bonus, _ := bonusOf(score) // A bad score is reported at its own field.
	if holdsBonus(dex, "dex") {
		bonus, _ = typed.Whole(score)
	}
	form[path] = strconv.Itoa(total - bonus)
}
