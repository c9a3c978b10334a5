package story

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Ground is who stands where, and who fights whom. A fight with no Places still has the latter.
type Ground struct {
	Places ground.Line
	// Stands is in joining order. Of the fallen it has only PCs, whom somebody may have to reach.
	Stands []Stand
}

// Stand is where one combatant is.
type Stand struct {
	Who, At int
	// Fights lists those with whom they are engaged.
	Fights []int
	// Heading is where they will be at the time Due, or ground.Nowhere. Target is whom they rush at, or Nobody.
	Heading, Target int
	Due             sheet.Tenths
}

// TellGround tells a reader where everyone is. For players the hidden are nowhere, and nobody is on the way to one.
func TellGround(state *fight.State, reader Reader) Ground {
	s, fights := veil{state}, make([][]int, len(state.Combatants))
	hides := func(who int) bool { return reader != GM && s.Hides(who) }
	for who := range s.Combatants {
		for _, other := range s.Combatants[who].Fights {
			if !hides(who) && !hides(other) && !slices.Contains(fights[who], other) {
				fights[who], fights[other] = append(fights[who], other), append(fights[other], who)
			}
		}
	}
	g := Ground{Places: s.Places}
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if hides(who) || c.Left || c.Down && c.Side != sheet.PC {
			continue
		}
		stand := Stand{Who: who, At: c.At, Fights: fights[who], Heading: ground.Nowhere, Target: fight.Nobody}
		if to := s.Heading(who); to != ground.Nowhere && c.Stands() {
			if a, _ := s.Board.Activity(state, who); reader == GM || s.tellsWhole(a.What) {
				stand.Heading, stand.Target, stand.Due = to, a.What.Target, a.To
			}
		}
		g.Stands = append(g.Stands, stand)
	}
	return g
}

func (s veil) tellsWhole(e fight.Event) bool {
	told, shown := s.event(e)
	return shown && told.Target == e.Target && slices.Equal(told.Args, e.Args)
}
