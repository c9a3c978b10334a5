package fight

import (
	"slices"

	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// Nobody stands where a combatant's index could. An index is a place in the
// joining order, and never changes.
const Nobody = -1

// Limits of a fight.
const (
	MaxCombatants = 1000
	MaxSteps      = 250_000
)

// State is a fight at one moment. One returned by a Fight is never changed
// afterwards, so any goroutine may read it.
type State struct {
	Ruleset    Ruleset
	Turn       int
	Rulings    Rulings
	Combatants []Combatant
	Board      Board
	Setting
	Between
}

// Setting is where a fight takes place, and how it opens.
type Setting struct {
	Places ground.Line `json:"places,omitempty"`
	// Surprised is the side, if any, that loses the first turn.
	Surprised sheet.Side `json:"surprised,omitempty"`
}

// Combatant is a sheet in a fight.
type Combatant struct {
	sheet.Sheet
	Standing
	Status Status
}

// Standing is what every system keeps about a combatant.
type Standing struct {
	Down       bool        `json:"down,omitempty"`
	Left       bool        `json:"left,omitempty"`
	Yielded    bool        `json:"yielded,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	// At is the index of their place.
	At int `json:"at,omitempty"`
	// Fights lists those whom they have engaged, from the latest. It is replaced, never changed.
	Fights []int `json:"fights,omitempty"`
}

// Stands reports whether the combatant is neither down nor gone.
func (s *Standing) Stands() bool { return !s.Down && !s.Left }

// Beaten reports whether the combatant is down or has yielded.
func (s *Standing) Beaten() bool { return s.Down || s.Yielded }

// Equal is spelled out because reflection over hundreds of combatants costs more than saving the step.
func (c *Combatant) Equal(o *Combatant) bool {
	return c.Profile.Equal(&o.Profile) && c.Stats.Equal(o.Stats) && c.Status.Equal(o.Status) &&
		c.At == o.At && slices.Equal(c.Fights, o.Fights) && c.Down == o.Down && c.Left == o.Left && c.Yielded == o.Yielded && sheet.SameRows(c.Conditions, o.Conditions)
}

// Clone returns an independent copy.
func (s *State) Clone() *State {
	c := new(State)
	c.CopyFrom(s)
	return c
}

// CopyFrom makes s an independent copy of from. When s is already a copy of a
// state of the same fight, it allocates nothing.
func (s *State) CopyFrom(from *State) {
	s.Ruleset, s.Turn, s.Rulings, s.Between, s.Setting = from.Ruleset, from.Turn, from.Rulings, from.Between, from.Setting
	if s.Board == nil {
		s.Board = s.Ruleset.NewBoard()
	}
	s.Board.CopyFrom(from.Board)
	s.Combatants = slices.Grow(s.Combatants[:0], len(from.Combatants))[:len(from.Combatants)]
	for i := range s.Combatants {
		c, f := &s.Combatants[i], &from.Combatants[i]
		stats, status, conditions := c.Stats, c.Status, c.Conditions
		if stats == nil {
			stats, status = s.Ruleset.Schema().NewStats(), s.Ruleset.NewStatus()
		}
		stats.CopyFrom(f.Stats)
		status.CopyFrom(f.Status)
		*c = *f
		conditions = append(conditions[:0], f.Conditions...)
		c.Stats, c.Status, c.Conditions = stats, status, conditions
	}
}

// Index returns the index of the combatant with this name, or Nobody.
func (s *State) Index(name string) int {
	for i := range s.Combatants {
		if s.Combatants[i].Name == name {
			return i
		}
	}
	return Nobody
}

// Find returns the index of a combatant whom a step may name.
func (s *State) Find(name string) (int, error) {
	who := s.Index(name)
	switch {
	case name == "":
		return Nobody, problem.New("nobody_named")
	case who == Nobody:
		return Nobody, problem.New("no_such_combatant", name)
	case s.Combatants[who].Left:
		return Nobody, problem.New("has_left", name)
	}
	return who, nil
}

// FindStanding is Find for a step that the down cannot take, or be named in.
func (s *State) FindStanding(name string) (int, error) {
	who, err := s.Find(name)
	if err == nil && s.Combatants[who].Down {
		err = problem.New("is_down", name)
	}
	return who, err
}

// Has reports whether who is the index of a combatant.
func (s *State) Has(who int) bool { return who >= 0 && who < len(s.Combatants) }

// Hides reports whether who is the index of a combatant who is hidden.
func (s *State) Hides(who int) bool { return s.Has(who) && s.Combatants[who].Hidden }

// Next says what the fight is waiting for.
func (s *State) Next() Cue {
	if s.Interlude {
		return Cue{Who: Nobody, BetweenTurns: true}
	}
	return s.Board.Next(s)
}

// StandingOn counts those of a side who stand.
func (s *State) StandingOn(side sheet.Side) (n int) {
	for i := range s.Combatants {
		if c := &s.Combatants[i]; c.Side == side && c.Stands() {
			n++
		}
	}
	return n
}

// AnyStands reports whether anybody stands.
func (s *State) AnyStands() bool {
	for i := range s.Combatants {
		if s.Combatants[i].Stands() {
			return true
		}
	}
	return false
}

// Names lists the combatants' names by index.
func (s *State) Names() []string {
	names := make([]string, len(s.Combatants))
	for i := range names {
		names[i] = s.Combatants[i].Name
	}
	return names
}

// Marks describes a combatant's passing states, conditions included.
func (s *State) Marks(who int) []Event {
	marks := s.Board.Marks(s, who)
	for _, c := range s.Combatants[who].Conditions {
		marks = append(marks, c.Mark(who))
	}
	return marks
}

// findAll returns the combatants named, each once. There must be one at least.
func (s *State) findAll(names []string) ([]int, error) {
	if len(names) == 0 {
		return nil, problem.New("nobody_named")
	}
	var all []int
	for _, name := range names {
		who, err := s.Find(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(all, who) {
			all = append(all, who)
		}
	}
	return all, nil
}
