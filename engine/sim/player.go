// Package sim fights a fight out many times, with the steps and the rules of a
// real one.
package sim

import (
	"context"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/valid"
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
	return len(g.Triggers)+len(g.Conditions) > 0 || slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool {
		return len(c.Triggers) > 0 || slices.ContainsFunc(c.Conditions, timed)
	})
}

// Kinds gives each combatant the index of the first who has the same stats.
func Kinds(s *fight.State) []int {
	kinds := make([]int, len(s.Combatants))
	for who := range kinds {
		c := &s.Combatants[who]
		kinds[who] = slices.IndexFunc(s.Combatants, func(o fight.Combatant) bool {
			return o.Stats.Equal(c.Stats) && o.Fields.Equal(c.Fields) && slices.Equal(o.Resists, c.Resists)
		})
	}
	return kinds
}

// Target returns the enemy whom who goes for, or Nobody if all are about to go down.
func (t Tactics) Target(s *fight.State, who int) int {
	if t.Spread {
		return opposite(s, who)
	}
	return weakest(s, !isPC(&s.Combatants[who]), nil)
}

// weakest returns the one of a side with the fewest HP who is not about to go
// down, leaving out any for whom skip, if given, is true.
func weakest(s *fight.State, pc bool, skip func(who int) bool) int {
	target, least := fight.Nobody, valid.MaxHP+1
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.HP > 0 && c.HP < least && isPC(c) == pc && c.Stands() && (skip == nil || !skip(i)) {
			target, least = i, c.HP
		}
	}
	return target
}

// opposite gives the nth of a side the nth enemy, starting over when there are fewer.
func opposite(s *fight.State, who int) int {
	pc, rank, enemies := isPC(&s.Combatants[who]), 0, 0
	isEnemy := func(c *fight.Combatant) bool { return c.HP > 0 && isPC(c) != pc && c.Stands() }
	for i := range s.Combatants {
		if c := &s.Combatants[i]; isEnemy(c) {
			enemies++
		} else if i < who && isPC(c) == pc && c.Stands() {
			rank++
		}
	}
	if enemies == 0 {
		return fight.Nobody
	}
	for i, skip := 0, rank%enemies; ; i++ {
		if isEnemy(&s.Combatants[i]) {
			if skip--; skip < 0 {
				return i
			}
		}
	}
}

func isPC(c *fight.Combatant) bool { return c.Side == sheet.PC }
