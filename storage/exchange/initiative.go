package exchange

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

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
	game, defined := rs.(fight.SupportsPresets)
	dex, has := g.stats["dex"]
	if !defined || !has {
		return false
	}
	definition := gjson.ParseBytes(game.Definition())
	reads := typed.Fold(definition.Get("initiative").Str)
	for _, derived := range definition.Get("derived").Array() {
		if strings.Contains(reads, typed.Fold(derived.Get("key").Str)) {
			reads += " " + typed.Fold(derived.Get("formula").Str)
		}
	}
	return strings.Contains(reads, typed.Fold(dex.Key))
}

// takeOutDexterity leaves of a whole initiative what the game does not add itself.
func (f *former) takeOutDexterity(d *draft, form sheet.Form) {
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
