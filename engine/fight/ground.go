package fight

import (
	"slices"

	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// The queries of this file hold in a fight with no places too, where everyone is at place 0.

// PlaceOf returns the name of a combatant's place, or "" in a fight with none.
func (s *State) PlaceOf(who int) string {
	if len(s.Places) == 0 {
		return ""
	}
	return s.Places[s.Combatants[who].At].Name
}

// Distance is the metres between two combatants.
func (s *State) Distance(who, target int) int {
	return s.Places.Distance(s.Combatants[who].At, s.Combatants[target].At)
}

// Above is how much higher one combatant stands than another.
func (s *State) Above(who, target int) ground.Length {
	return s.Places.Above(s.Combatants[who].At, s.Combatants[target].At)
}

// Way is the length of a combatant's move to a place.
func (s *State) Way(who, to int) ground.Length { return s.Places.Way(s.Combatants[who].At, to) }

// Reaches reports whether a target is within a combatant's reach.
func (s *State) Reaches(who, target int, r ground.Reach) bool {
	return s.Places.Reaches(s.Combatants[who].At, s.Combatants[target].At, r)
}

// OutOfReach is Reaches as a refusal.
func (s *State) OutOfReach(who, target int, r ground.Reach) error {
	if s.Reaches(who, target, r) {
		return nil
	}
	return problem.New("ground.out_of_reach", s.Combatants[target].Name, s.PlaceOf(target), s.Distance(who, target))
}

// StandingAt counts those of a side who stand at a place.
func (s *State) StandingAt(place int, side sheet.Side) (n int) {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.At == place && c.Side == side && c.Stands() {
			n++
		}
	}
	return n
}

// Barrier is why a move cannot be made. It costs nothing to find out.
type Barrier string

// Each is the code of its refusal, after "ground.".
const (
	Open Barrier = ""
	// Full, Blocked and Held close the way: no room there, a foe between, or a foe at both ends.
	Full    Barrier = "full"
	Blocked Barrier = "blocked"
	Held    Barrier = "held"
	// TooFar is past the mover's speed.
	TooFar Barrier = "too_far"
)

// Closed says what closes a combatant's way to a place. The way to their own is open.
func (s *State) Closed(who, to int) Barrier {
	mover := &s.Combatants[who]
	if mover.At == to {
		return Open
	}
	var friends int
	var between, here, there bool
	for i := range s.Combatants {
		switch c := &s.Combatants[i]; {
		case !c.Stands():
		case c.Side != mover.Side:
			between, here, there = between || s.Places.Between(c.At, mover.At, to), here || c.At == mover.At, there || c.At == to
		case c.At == to:
			friends++
		}
	}
	switch room := s.Places[to].Room; {
	case between:
		return Blocked
	case here && there:
		return Held
	case room != nil && friends >= *room:
		return Full
	}
	return Open
}

// Barrier is Closed for a move, which speed limits too. On a clock a move takes the time that it needs.
func (s *State) Barrier(who, to int) Barrier {
	if speed := s.Combatants[who].Speed; speed != nil && s.Way(who, to) > *speed {
		if _, timed := s.Board.Clock(); !timed || *speed == 0 {
			return TooFar
		}
	}
	return s.Closed(who, to)
}

// Refusal words a barrier to a combatant's move. It is nil if that is Open.
func (s *State) Refusal(b Barrier, who, to int) error {
	switch c := &s.Combatants[who]; b {
	case Open:
		return nil
	case TooFar:
		return problem.New("ground.too_far", c.Name, s.Places[to].Name, s.Way(who, to), c.Speed)
	default:
		return problem.New("ground."+string(b), c.Name, s.Places[to].Name)
	}
}

// Heading returns where a move or a charge that is under way will take a combatant, or ground.Nowhere.
// Board.Activity says when.
func (s *State) Heading(who int) int {
	if b, slow := s.Board.(SupportsSlowMoves); slow && len(s.Places) > 0 {
		return b.Heading(s, who)
	}
	return ground.Nowhere
}

// Engaged lists those with whom a combatant is engaged: first whom they have attacked, from the latest.
func (s *State) Engaged(who int) []int {
	all := slices.Clone(s.Combatants[who].Fights)
	for other := range s.Combatants {
		if slices.Contains(s.Combatants[other].Fights, who) && !slices.Contains(s.Combatants[who].Fights, other) {
			all = append(all, other)
		}
	}
	return all
}

// tracks is false where nothing reads who is engaged: in odds, and in a simulation with no places.
func (p *Play) tracks() bool { return p.entry != nil || len(p.Places) > 0 && p.Counter == nil }

// Engage notes that one attacks another hand to hand.
func (p *Play) Engage(who, target int) {
	if !p.tracks() || !p.faceToFace(who, target) {
		return
	}
	switch c := &p.Combatants[who]; {
	case len(c.Fights) == 0:
		c.Fights = everyIndex[target : target+1 : target+1]
	case c.Fights[0] != target:
		c.Fights = slices.Insert(slices.DeleteFunc(slices.Clone(c.Fights), func(other int) bool { return other == target }), 0, target)
	}
}

// everyIndex holds each at its own place, so that a list of one foe costs a simulation no allocation.
var everyIndex = func() (all [MaxCombatants]int) {
	for i := range all {
		all[i] = i
	}
	return all
}()

func (s *State) faceToFace(a, b int) bool {
	x, y := &s.Combatants[a], &s.Combatants[b]
	return x.At == y.At && x.Stands() && y.Stands()
}

// disengage parts those who are no longer together.
func (p *Play) disengage() {
	if !p.tracks() {
		return
	}
	for who := range p.Combatants {
		c, parted := &p.Combatants[who], func(other int) bool { return !p.faceToFace(who, other) }
		if len(c.Fights) == 1 && parted(c.Fights[0]) {
			c.Fights = nil
		} else if slices.ContainsFunc(c.Fights, parted) {
			c.Fights = slices.DeleteFunc(slices.Clone(c.Fights), parted)
		}
	}
}

// Whereabouts is the ground's part of a combatant in a Board's Report.
type Whereabouts struct {
	Place   string   `json:"place,omitempty"`
	Engaged []string `json:"engaged"`
}

// Whereabouts returns everyone's, by index. Those engaged are in joining order.
func (s *State) Whereabouts() []Whereabouts {
	all, engaged := make([]Whereabouts, len(s.Combatants)), make([][]int, len(s.Combatants))
	for who := range s.Combatants {
		for _, other := range s.Combatants[who].Fights {
			engaged[who], engaged[other] = append(engaged[who], other), append(engaged[other], who)
		}
	}
	for who, others := range engaged {
		all[who] = Whereabouts{Place: s.PlaceOf(who), Engaged: []string{}}
		slices.Sort(others)
		for _, other := range slices.Compact(others) {
			all[who].Engaged = append(all[who].Engaged, s.Combatants[other].Name)
		}
	}
	return all
}

// checkGround fails on a stored state that refers to a place or a combatant that it lacks.
func (s *State) checkGround() error {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; !s.HasPlace(c.At) || slices.ContainsFunc(c.Fights, func(who int) bool { return !s.Has(who) }) {
			return problem.New("bad_reference")
		}
	}
	return s.Places.Check()
}

// HasPlace reports whether an index is that of a place, as 0 always is.
func (s *State) HasPlace(place int) bool { return place == 0 || place > 0 && place < len(s.Places) }
