package sim

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

const (
	// mostTargets is how many an ability for several reaches, there being no map to tell.
	mostTargets = 3
	// mostWeighed is how many of a side are thought of as targets at once.
	mostWeighed = 6
)

// opposes is the one test of whom someone may attack: an enemy who is not about to go down.
func opposes(actor, c *fight.Combatant) bool { return c.HP > 0 && c.Opposes(actor) }

// tends is the one test of whom someone may help, the down included.
func tends(actor, c *fight.Combatant) bool {
	return !c.Left && (c.HP > 0 || c.Down) && isPC(c) == isPC(actor)
}

// Target returns the enemy whom who goes for with what carries so far, or Nobody if there is none to be seen.
// It is the one that they are engaged with, or else one in reach, or else one of the nearest.
func (t Tactics) Target(s *fight.State, who int, r ground.Reach) int {
	if len(s.Places) == 0 {
		return t.within(s, who, area{})
	}
	if foe := s.EngagedFoe(who); foe != fight.Nobody && s.Combatants[foe].HP > 0 {
		return foe
	}
	if foe := t.within(s, who, area{s.Combatants[who].At, r}); foe != fight.Nobody {
		return foe
	}
	if place := s.NearestEnemies(who); place != ground.Nowhere {
		return t.within(s, who, area{place, ground.OwnPlace})
	}
	return fight.Nobody
}

// area is all that something reaches from a place.
type area struct {
	from  int
	reach ground.Reach
}

func (a area) holds(s *fight.State, c *fight.Combatant) bool {
	return c.At == a.from || s.Places.Reaches(a.from, c.At, a.reach)
}

// within returns the usual target among the enemies in an area, or Nobody.
func (t Tactics) within(s *fight.State, who int, a area) int {
	if t.Spread {
		return opposite(s, who, a)
	}
	all, target, least := s.Combatants, fight.Nobody, valid.MaxHP+1
	for i, actor := 0, &all[who]; i < len(all); i++ {
		if c := &all[i]; c.HP < least && opposes(actor, c) && a.holds(s, c) {
			target, least = i, c.HP
		}
	}
	return target
}

// Harmable returns, in place of the usual target, the first enemy in reach on whom an attack has some worth, if there is one.
func (t Tactics) Harmable(s *fight.State, who, usual int, r ground.Reach, worth func(target int) float64) int {
	var near surroundings
	for _, target := range near.fitFor(toHarm, t, s, who, r, false).all() {
		if worth(target) > 0 {
			return target
		}
	}
	return usual
}

// opposite gives the nth of a side the nth enemy in an area, starting over when there are fewer.
func opposite(s *fight.State, who int, a area) int {
	actor, rank, enemies := &s.Combatants[who], 0, 0
	for i := range s.Combatants {
		if c := &s.Combatants[i]; opposes(actor, c) && a.holds(s, c) {
			enemies++
		} else if i < who && isPC(c) == isPC(actor) && c.Stands() {
			rank++
		}
	}
	if enemies == 0 {
		return fight.Nobody
	}
	for i, skip := 0, rank%enemies; ; i++ {
		if c := &s.Combatants[i]; opposes(actor, c) && a.holds(s, c) {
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
	reach ground.Reach
	self  few
}

// fitFor lists the targets in reach for a purpose, the weakest first. To harm, the usual target comes before them.
func (n *surroundings) fitFor(use purpose, t Tactics, s *fight.State, who int, r ground.Reach, selfOnly bool) *few {
	actor, list := &s.Combatants[who], &n.lists[use]
	switch {
	case selfOnly:
		n.self = few{who: [mostWeighed]int{who}, count: game.Truth(use.suits(actor, actor))}
		return &n.self
	case len(s.Places) > 0 && r != n.reach:
		*n = surroundings{reach: r}
	case n.found[use]:
		return list
	}
	n.found[use] = true
	near := area{actor.At, r}
	if use == toHarm && (t.Spread || len(s.Places) > 0) {
		if usual := t.Target(s, who, r); usual != fight.Nobody && near.holds(s, &s.Combatants[usual]) {
			list.add(usual)
		}
	}
	for i, fixed := 0, list.count; i < len(s.Combatants); i++ {
		if c := &s.Combatants[i]; use.suits(actor, c) && near.holds(s, c) && !slices.Contains(list.who[:fixed], i) {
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

// Begin is called before each fight, with whether it is Quiet and Level, and has no waves.
func (f *Focus) Begin(quiet bool) { f.steady, f.on = quiet && !f.Spread, [2]int{} }

// Target is as for Tactics.
func (f *Focus) Target(s *fight.State, who int, r ground.Reach) int {
	actor := &s.Combatants[who]
	on := &f.on[game.Truth(isPC(actor))]
	if !f.steady || *on == 0 || s.Combatants[*on-1].HP <= 0 {
		*on = f.Tactics.Target(s, who, r) + 1
	}
	return *on - 1
}
