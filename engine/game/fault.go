package game

import "riposte/engine/problem"

// The lists of a game, as a Place names them. InAttack has no items, and holds InDefences and InMarks.
const (
	InFields       = "fields"
	InWeaponFields = "weapon_fields"
	InDerived      = "derived"
	InAttack       = "attack"
	InDefences     = "defences"
	InMarks        = "marks"
	InChecks       = "checks"
	InConditions   = "conditions"
	InTriggers     = "triggers"
	InTables       = "tables"
)

// Place is where something stands in a Game.
type Place struct {
	// List is empty for the game's own keys.
	List string
	// Item is an index in the list. It means nothing without a list of items, or without a Key.
	Item int
	// Key is as in JSON: "key", "default", "formula", "initiative", "hits". It is empty for a whole list.
	Key string
}

// Fault is one thing that is wrong with a game.
type Fault struct {
	Place
	// Name is the key of the item, if there is one.
	Name string
	// Err is the cause. In a formula, it starts with the position.
	Err error
}

// Located returns the cause with the whole place before it.
func (f Fault) Located() error {
	err := f.Err
	if f.Key != "" {
		err = problem.AtKey(err, f.Key)
	}
	if f.Key != "" && f.List != "" && f.List != InAttack {
		err = problem.At(err, "game.at_item", f.Item+1, f.Name)
	}
	if f.List != "" {
		err = problem.AtKey(err, f.List)
	}
	if f.List == InDefences || f.List == InMarks {
		err = problem.AtKey(err, InAttack)
	}
	return problem.AtKey(err, Key)
}

// Check lists every fault. A game with none can be played.
func (s *System) Check(g Game) []Fault {
	_, faults := s.compile(g)
	return faults
}
