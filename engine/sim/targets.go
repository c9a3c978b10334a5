package sim

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

const (
	// mostTargets is how many an ability for several reaches, there being no map to tell.
	mostTargets = 3
	// mostWeighed is how many of a side are thought of as targets at once.
	mostWeighed = 6
)

// opposes is the one test of whom someone may attack: one of the other side who is not down or about to be.
func opposes(actor, c *fight.Combatant) bool { return c.HP > 0 && c.Stands() && isPC(c) != isPC(actor) }

// tends is the one test of whom someone may help, the down included.
func tends(actor, c *fight.Combatant) bool {
	return !c.Left && (c.HP > 0 || c.Down) && isPC(c) == isPC(actor)
}

// Target returns the enemy whom who goes for, or Nobody if all are about to go down.
func (t Tactics) Target(s *fight.State, who int) int {
	if t.Spread {
		return opposite(s, who)
	}
	all, target, least := s.Combatants, fight.Nobody, valid.MaxHP+1
	for i, actor := 0, &all[who]; i < len(all); i++ {
		if c := &all[i]; c.HP < least && opposes(actor, c) {
			target, least = i, c.HP
		}
	}
	return target
}

// Harmable returns, in place of the usual target, the first enemy on whom an attack has some worth, if there is one.
func (t Tactics) Harmable(s *fight.State, who, usual int, worth func(target int) float64) int {
	var near surroundings
	for _, target := range near.fitFor(toHarm, t, s, who, false).all() {
		if worth(target) > 0 {
			return target
		}
	}
	return usual
}

// opposite gives the nth of a side the nth enemy, starting over when there are fewer.
func opposite(s *fight.State, who int) int {
	actor, rank, enemies := &s.Combatants[who], 0, 0
	for i := range s.Combatants {
		if c := &s.Combatants[i]; opposes(actor, c) {
			enemies++
		} else if i < who && isPC(c) == isPC(actor) && c.Stands() {
			rank++
		}
	}
	if enemies == 0 {
		return fight.Nobody
	}
	for i, skip := 0, rank%enemies; ; i++ {
		if opposes(actor, &s.Combatants[i]) {
			if skip--; skip < 0 {
				return i
			}
		}
	}
}

// few is a short list of combatants that needs no allocation.
type few struct {
	who   [mostWeighed]int
	count int
}

func (f *few) all() []int { return f.who[:f.count] }

func (f *few) add(who int) { f.who[f.count], f.count = who, f.count+1 }

// rank puts one among those from a place on, by fewest HP. The last drops out of a full list.
func (f *few) rank(s *fight.State, who, from int) {
	at := f.count
	for at > from && s.Combatants[who].HP < s.Combatants[f.who[at-1]].HP {
		at--
	}
	if at < mostWeighed {
		f.count = min(f.count+1, mostWeighed)
		copy(f.who[at+1:], f.who[at:])
		f.who[at] = who
	}
}

// surroundings is whom one combatant might use something on, found as it is needed.
type surroundings struct {
	lists [purposes]few
	found [purposes]bool
	self  few
}

// fitFor lists the targets for a purpose, the weakest first. To harm, the usual target comes before them.
func (n *surroundings) fitFor(use purpose, t Tactics, s *fight.State, who int, selfOnly bool) *few {
	actor, list := &s.Combatants[who], &n.lists[use]
	switch {
	case selfOnly:
		n.self = few{who: [mostWeighed]int{who}, count: game.Truth(use.suits(actor, actor))}
		return &n.self
	case n.found[use]:
		return list
	}
	n.found[use] = true
	if use == toHarm && t.Spread {
		if usual := opposite(s, who); usual != fight.Nobody {
			list.add(usual)
		}
	}
	for i, fixed := 0, list.count; i < len(s.Combatants); i++ {
		if use.suits(actor, &s.Combatants[i]) && !slices.Contains(list.who[:fixed], i) {
			list.rank(s, i, fixed)
		}
	}
	return list
}

// purpose is what an ability is used for.
type purpose int

const (
	toHarm purpose = iota
	toMend
	toHelp
	purposes
)

func (use purpose) suits(actor, c *fight.Combatant) bool {
	switch use {
	case toHarm:
		return opposes(actor, c)
	case toMend:
		return badlyHurt(c) && tends(actor, c)
	}
	return !c.Down && tends(actor, c)
}

// badlyHurt begins where the players' window first says so.
func badlyHurt(c *fight.Combatant) bool { return 2*c.HP <= c.MaxHP }

func isPC(c *fight.Combatant) bool { return c.Side == sheet.PC }

// Focus is Tactics.Target with a memory. Where only blows on their targets change anyone's HP, the weakest stays so until they fall.
type Focus struct {
	Tactics
	steady bool
	// on is the last target of the NPCs and of the PCs, counted from 1.
	on [2]int
}

// Begin is called before each fight, with whether it is Quiet and has no waves.
func (f *Focus) Begin(quiet bool) { f.steady, f.on = quiet && !f.Spread, [2]int{} }

// Target is as for Tactics.
func (f *Focus) Target(s *fight.State, who int) int {
	actor := &s.Combatants[who]
	on := &f.on[game.Truth(isPC(actor))]
	if !f.steady || *on == 0 || s.Combatants[*on-1].HP <= 0 {
		*on = f.Tactics.Target(s, who) + 1
	}
	return *on - 1
}
