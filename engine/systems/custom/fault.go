package custom

import (
	"riposte/engine/fight"
	"riposte/engine/problem"
)

// The lists of a game, as a Place names them. InAttack has no items.
const (
	InFields       = "fields"
	InWeaponFields = "weapon_fields"
	InDerived      = "derived"
	InAttack       = "attack"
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
		err = problem.At(err, "at_key", f.Key)
	}
	if f.Key != "" && f.List != "" && f.List != InAttack {
		err = problem.At(err, "custom.at_item", f.Item+1, f.Name)
	}
	if f.List != "" {
		err = problem.At(err, "at_key", f.List)
	}
	return problem.At(err, "at_key", fight.GameKey)
}

// Check lists every fault. A game with none can be played.
func (g Game) Check() []Fault {
	_, faults := compile(g)
	return faults
}
