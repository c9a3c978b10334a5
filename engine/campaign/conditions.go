package campaign

import (
	"slices"
	"strconv"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/typed"
)

// UsualConditions are ours, for a game that lists none.
func UsualConditions(words fight.Words) []fight.Afflict {
	return []fight.Afflict{
		{Condition: effect.Condition{Name: words("condition.poisoned"), Damage: &dice.Formula{Fixed: 2}}, Ends: fight.AfterTurns, Turns: 3},
		{Condition: effect.Condition{Name: words("condition.bleeding"), Damage: &dice.Formula{Fixed: 1}}},
		{Condition: effect.Condition{Name: words("condition.stunned"), Modifier: -4}, Ends: fight.AfterTurns, Turns: 1},
		{Condition: effect.Condition{Name: words("condition.blinded"), Modifier: -4}},
		{Condition: effect.Condition{Name: words("condition.prone"), Modifier: -2}},
		{Condition: effect.Condition{Name: words("condition.regenerating"), Healing: &dice.Formula{Fixed: 2}}},
	}
}

// Conditions lists those to pick from, each with its usual length and no Actor: the game's, or else
// our usual ones. A fight whose own game does not list one takes it as it is described here.
func Conditions(rules *game.Rules, words fight.Words) (all []fight.Afflict) {
	for _, l := range rules.Conditions {
		c, _ := l.At(1) // A game is refused if that fails.
		c.Value = 0
		all = append(all, fight.Afflict{Condition: c, Ends: fight.Ends(l.Ends), Turns: l.Turns, Seconds: l.Seconds, Lasting: l.Lasting})
	}
	if all == nil {
		return UsualConditions(words)
	}
	return all
}

// WithConditions returns a game that lists these too. One of the same name
// gets what is described here, and keeps its key and its triggers.
func WithConditions(system *game.System, g game.Game, conditions ...fight.Afflict) game.Game {
	g.Conditions = slices.Clone(g.Conditions)
	for _, c := range conditions {
		name := strings.TrimSpace(c.Called())
		i := slices.IndexFunc(g.Conditions, func(l game.Condition) bool { return l.Key == c.Name || typed.Fold(l.Title()) == typed.Fold(name) })
		if i < 0 {
			i, g.Conditions = len(g.Conditions), append(g.Conditions, game.Condition{Key: game.FreeKey(name, system.Taken(g)), Label: name})
		}
		l := &g.Conditions[i]
		l.Modifier, l.Applies, l.Damage, l.Healing = "", c.Applies, written(c.Damage), written(c.Healing)
		if c.Modifier != 0 {
			l.Modifier = game.Text(strconv.Itoa(c.Modifier))
		}
		l.Length = game.Length{Ends: string(c.Ends), Turns: c.Turns, Seconds: c.Seconds, Lasting: c.Lasting}
	}
	return g
}

func written(f *dice.Formula) game.Text {
	if f == nil {
		return ""
	}
	return game.Text(f.String())
}
