// Package sim fights a fight out many times, with the steps and the rules of a
// real one.
package sim

import (
	"context"
	"slices"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// Tactics are the choices of how both sides fight.
type Tactics struct {
	// Spread pairs the sides off, where by default all go for the weakest enemy.
	Spread bool
	// Finesse uses the system's feints or stances.
	Finesse bool
}

// SupportsSimulation is a ruleset whose fights can be simulated.
type SupportsSimulation interface {
	// NewPlayer returns a player of the fights that go on from a state, which it must not change,
	// or says why this game has none. The last of its combatants may be waves, who are not in a
	// fight until they join. Once ctx ends, the player's choices no longer count.
	NewPlayer(ctx context.Context, from *fight.State, tactics Tactics) (Player, error)
}

// Player chooses everyone's steps, for one goroutine. What it chooses must not
// depend on the fights that it played before.
type Player interface {
	// Begin is called before each fight. If that keeps no log and has no waves, own is the
	// state that it is played on, which the player may make faster; it is otherwise nil.
	Begin(own *fight.State)
	// Step returns the step to take, which is valid until the next call. Both
	// sides have someone standing.
	Step(*fight.State) fight.Step
}

// Timed reports whether the start or the end of an action, or a time, could end a condition or set a trigger off.
func Timed(s *fight.State) bool {
	timed := func(k fight.Condition) bool { return k.Ends != fight.WhenRemoved && k.Ends != fight.AfterTurns }
	g := &s.Ruleset.Game().Game
	return !Quiet(s) && (len(g.Triggers)+len(g.Conditions)+len(g.Tables) > 0 || slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool {
		return len(c.Triggers) > 0 || slices.ContainsFunc(c.Conditions, timed) || endsByAction(s.Ruleset.Schema(), &c.Sheet)
	}))
}

// endsByAction reports whether a sheet can put on a condition that someone's action ends.
func endsByAction(schema *sheet.Schema, sh *sheet.Sheet) (found bool) {
	visit := func(e *effect.Effect) { found = found || e.Until != "" }
	for i := range sh.Abilities {
		effect.Walk(visit, sh.Abilities[i].Once.Effects(), sh.Abilities[i].Effects.Effects())
	}
	weapons := schema.Part(sheet.WeaponsPart)
	for row := range weapons.Len(sh) {
		effect.Walk(visit, weapons.Arms(sh, row).Effects.Effects())
	}
	return found
}

// Quiet reports whether nothing but plain blows will change anyone: there is no ability, effect, condition or resist.
func Quiet(s *fight.State) bool {
	rules := s.Ruleset.Game()
	quiet, weapons := len(rules.Triggers) == 0, rules.Schema.Part(sheet.WeaponsPart)
	if a := rules.Game.Attack; a != nil {
		quiet = quiet && !slices.ContainsFunc(a.Marks, func(m game.Mark) bool { return m.Effects != "" })
	}
	for who := range s.Combatants {
		c := &s.Combatants[who]
		quiet = quiet && len(c.Abilities)+len(c.Triggers)+len(c.Conditions)+len(c.Resists) == 0
		for row := range weapons.Len(&c.Sheet) {
			quiet = quiet && weapons.Arms(&c.Sheet, row).Effects == ""
		}
	}
	return quiet
}

// Restats reports whether an effect could set one of the system's own numbers, on which a Player's memory rests.
func Restats(s *fight.State) bool {
	rules := s.Ruleset.Game()
	sets := func(list effect.List) bool {
		return effect.Any(list.Effects(), func(e *effect.Effect) bool {
			return e.Do == effect.Set && rules.Listed(e.Name) == nil && !slices.ContainsFunc(rules.Game.Fields, func(f sheet.GameField) bool { return f.Key == e.Name })
		})
	}
	among := func(triggers []effect.Trigger) bool {
		return slices.ContainsFunc(triggers, func(t effect.Trigger) bool { return sets(t.Effects) })
	}
	found := among(rules.Game.Triggers) || slices.ContainsFunc(rules.Game.Conditions, func(k game.Condition) bool { return among(k.Triggers) })
	for _, table := range rules.Game.Tables {
		found = found || slices.ContainsFunc(table.Rows, func(row game.Row) bool { return sets(row.Effects) })
	}
	weapons := rules.Schema.Part(sheet.WeaponsPart)
	for who := range s.Combatants {
		c := &s.Combatants[who]
		found = found || among(c.Triggers) || slices.ContainsFunc(c.Abilities, func(a sheet.Ability) bool { return sets(a.Once) || sets(a.Effects) })
		for row := range weapons.Len(&c.Sheet) {
			found = found || sets(weapons.Arms(&c.Sheet, row).Effects)
		}
	}
	return found
}
