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

// Activity describes the action that a combatant has under way, if any.
func (*Board) Activity(s *engine.State, who int) (engine.Activity, bool) {
	a := &StatusOf(&s.Combatants[who]).Action
	kind, target, detail := string(a.Doing), engine.Nobody, a.Weapon
	switch a.Doing {
	case Attacking:
		target, detail = a.Target, string(a.Kind)
		if a.Riposte {
			kind = "riposte"
		}
	case Using:
		detail = a.Ability
	case InStance:
		detail = string(a.Stance)
	}
	what := engine.NewEvent("ctb.bar."+kind, who, target, engine.Text(detail))
	return engine.Activity{What: what, From: a.Start, To: a.End}, a.Doing != "" && !a.Landed
}
