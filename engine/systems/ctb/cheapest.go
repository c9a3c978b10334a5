package ctb

import (
	"context"
	"math"

	"riposte/engine"
	"riposte/engine/odds"
	"riposte/engine/sim"
)

// Cheapest returns the defence that costs the target of who's attack least, as
// the simulation weighs it: in HP, in time lost and in weapons broken. It is
// NoDefence only if no other can be chosen.
func Cheapest(s *engine.State, who int) Defence {
	t := &tactics{
		kinds: make([]int, len(s.Combatants)), walker: odds.NewWalker(context.Background(), nil),
		plans: sim.Memo[[2]bearing, *plan]{}, risks: sim.Memo[threat, *risks]{},
	}
	t.walker.Rough, t.trial = true, engine.Play{State: new(engine.State), Dice: t.walker}
	a := fighterAt(s, who)
	d := fighterAt(s, a.Action.Target)
	if !s.Combatants[d.who].Down {
		t.risksOf(s, a, d).cost[len(weighedReactions)-1] = math.Inf(1)
	}
	if best := t.defence(s, a, d, a.shoots()); best != NoDefence {
		return best
	}
	for _, o := range Options(s, who) {
		if o.Refusal == nil {
			return o.Defence
		}
	}
	return NoDefence
}
