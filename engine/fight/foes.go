package fight

import (
	"slices"

	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// This file chooses whom to go for, and by which move, for the dialogs and the simulation alike.

// Opposes reports whether c stands on the other side, as far as an actor knows: only the GM's own choice aims a PC at a hidden foe.
func (c *Combatant) Opposes(actor *Combatant) bool {
	if actor.Side == sheet.PC {
		return c.Side != sheet.PC && c.Stands() && !c.Hidden
	}
	return c.Side == sheet.PC && c.Stands()
}

// Enemies lists those who oppose a combatant.
func (s *State) Enemies(who int) (all []int) {
	for i := range s.Combatants {
		if s.Combatants[i].Opposes(&s.Combatants[who]) {
			all = append(all, i)
		}
	}
	return all
}

// EngagedFoe returns the first enemy of those who are Engaged with a combatant, or Nobody.
func (s *State) EngagedFoe(who int) int {
	actor := &s.Combatants[who]
	for _, other := range actor.Fights {
		if s.Combatants[other].Opposes(actor) {
			return other
		}
	}
	for other := range s.Combatants {
		if c := &s.Combatants[other]; slices.Contains(c.Fights, who) && c.Opposes(actor) {
			return other
		}
	}
	return Nobody
}

// NearestEnemies returns the nearest place that has one, an open one before any that is not, or ground.Nowhere.
func (s *State) NearestEnemies(who int) int {
	var tried [ground.MaxPlaces]bool
	best, least := ground.Nowhere, ground.Length(0)
	for i := range s.Combatants {
		c := &s.Combatants[i]
		if tried[c.At] || !c.Opposes(&s.Combatants[who]) {
			continue
		}
		way := s.Way(who, c.At)
		if tried[c.At] = true; s.Barrier(who, c.At) != Open {
			way += ground.Length(ground.Anywhere)
		}
		if best == ground.Nowhere || way < least {
			best, least = c.At, way
		}
	}
	return best
}

// Approach returns the shortest open move that brings a target within reach or, failing that, the one that
// leaves the shortest way to them. It is ground.Nowhere if they are in reach already, or no move comes nearer.
func (s *State) Approach(who, target int, r ground.Reach) (to int, reaches bool) {
	from, goal := s.Combatants[who].At, s.Combatants[target].At
	if s.Places.Reaches(from, goal, r) {
		return ground.Nowhere, true
	}
	left := func(place int) ground.Length {
		if s.Places.Reaches(place, goal, r) {
			return -1
		}
		return s.Places.Way(place, goal)
	}
	to, least := ground.Nowhere, left(from)
	for place := range s.Places {
		rest := left(place)
		better := rest < least || rest == least && to != ground.Nowhere && s.Way(who, place) < s.Way(who, to)
		if better && s.Barrier(who, place) == Open && s.HasRoom(who, place) {
			to, least = place, rest
		}
	}
	return to, least < 0
}

// HasRoom reports whether a place will hold a combatant, once those of their side who are on their way have come.
func (s *State) HasRoom(who, place int) bool {
	room, taken := s.Places[place].Room, 0
	if room == nil {
		return true
	}
	for i := range s.Combatants {
		if c := &s.Combatants[i]; i != who && c.Stands() && c.Side == s.Combatants[who].Side && (c.At == place || s.Heading(i) == place) {
			taken++
		}
	}
	return taken < *room
}
