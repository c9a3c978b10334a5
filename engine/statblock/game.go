package statblock

import (
	"slices"
	"strings"

	"riposte/engine/effect"
	"riposte/engine/game"
)

// saveCheck is the key of the check that a game needs for saving throws.
const saveCheck = "save"

// Game reads blocks for one campaign. It uses only what that game has, by the keys of the d20 preset.
// Its zero value plays nothing.
type Game struct {
	// label words the key of a line or a section.
	label func(key string) string
	rules *game.Rules
	// armed is set if weapons can hold an attack.
	armed bool
	// saves has the score of each ability's saving throw.
	saves map[string]effect.Formula
}

// NewGame is told whether the game's weapons have a field for damage.
func NewGame(rules *game.Rules, armed bool, label func(key string) string) *Game {
	g := &Game{label: label, saves: map[string]effect.Formula{}}
	if !rules.System.Whole { // A system's own numbers are on another scale.
		return g
	}
	g.rules, g.armed = rules, armed
	if check := rules.Check(saveCheck); check == nil || check.OutcomeOf(game.Success) < 0 || check.OutcomeOf(game.Failure) < 0 {
		return g
	}
	names := rules.Names(game.Anywhere)
	for _, key := range Abilities {
		for _, name := range []string{"target." + key + "_mod", "target." + key + "_save"} {
			if slices.Contains(names, name) {
				g.saves[key] = effect.Formula(name)
			}
		}
	}
	return g
}

// listed returns the game's key for a condition, or "".
func (g *Game) listed(condition string) string {
	for _, key := range []string{condition, strings.Replace(condition, "paralysed", "paralyzed", 1)} {
		if g.rules != nil && g.rules.Listed(key) != nil {
			return key
		}
	}
	return ""
}

// twins are conditions that differ from another only in the save that ends them.
var twins = map[string]string{"paralysed": "held"}

// endedBy returns the key under which a condition ends on a save with this score, against its value, or "".
func (g *Game) endedBy(condition string, score effect.Formula) string {
	for _, key := range []string{condition, twins[condition]} {
		ends := func(e *effect.Effect) bool {
			return e.Check == saveCheck && "target."+e.Score == score && string(e.Needs) == key
		}
		if l := g.rules.Listed(key); l != nil && slices.ContainsFunc(l.Triggers, func(t effect.Trigger) bool {
			return t.When == effect.ActionEnd && effect.Any(t.Effects.Effects(), ends)
		}) {
			return key
		}
	}
	return ""
}

// typeName is what a sheet holds for a type of damage.
func (g *Game) typeName(key string) string {
	if g.hasTypes() {
		if i := slices.IndexFunc(g.rules.Game.DamageTypes, func(t game.DamageType) bool { return t.Key == key }); i >= 0 {
			return g.rules.Game.DamageTypes[i].Title()
		}
	}
	return key
}

func (g *Game) hasTypes() bool { return g.rules != nil && len(g.rules.Game.DamageTypes) > 0 }

// further is damage that follows a hit, whose dice a critical hit rolls again.
func (g *Game) further(amount effect.Formula) effect.Formula {
	rolled, _ := SplitDamage(string(amount))
	if a := g.rules.Game.Attack; rolled == "" || a == nil || !slices.ContainsFunc(a.Marks, func(m game.Mark) bool { return m.Key == "critical" }) {
		return amount
	}
	return amount + " + if(critical, " + effect.Formula(rolled) + ", 0)"
}
