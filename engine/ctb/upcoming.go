package ctb

import "riposte/engine"

// Upcoming returns whose action lands next, now or later, or Nobody.
func Upcoming(s *engine.State) int {
	first := engine.Nobody
	var soonest tenths
	for who := range s.Combatants {
		a := &StatusOf(&s.Combatants[who]).Action
		if a.lands() && (first == engine.Nobody || a.End < soonest || a.End == soonest && before(s, who, first, true)) {
			first, soonest = who, a.End
		}
	}
	return first
}
