package sim

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/strict"
)

// Level reports whether everyone can go for every enemy: there are no places, and no foe is hidden.
func Level(s *fight.State) bool { return len(s.Places) == 0 && !anyLurks(s) }

func lurks(c *fight.Combatant) bool { return c.Hidden && !isPC(c) }

func anyLurks(s *fight.State) bool {
	return slices.ContainsFunc(s.Combatants, func(c fight.Combatant) bool { return lurks(&c) })
}

// revealing is a Player that reveals a hidden foe as their go comes. On a clock, the opening declarations are made unseen.
type revealing struct{ Player }

func (r revealing) Step(s *fight.State) fight.Step {
	who := s.Next().Who
	if now, timed := s.Board.Clock(); who == fight.Nobody || !lurks(&s.Combatants[who]) || timed && now == 0 {
		return r.Player.Step(s)
	}
	return reveal{fight.Edit{Actor: s.Combatants[who].Name, Values: unhidden}, who}
}

var unhidden = map[string]strict.Text{"hidden": "false"}

// reveal is logged as the GM's edit, which is too slow for a run that keeps no log.
type reveal struct {
	fight.Edit
	who int
}

func (r reveal) Apply(p *fight.Play) error {
	if p.Logs() {
		return r.Edit.Apply(p)
	}
	p.Combatants[r.who].Hidden = false
	return nil
}
