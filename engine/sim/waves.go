package sim

import (
	"riposte/engine"
	"riposte/engine/dice"
)

// Wave is some who join each run: once they are due, or sooner if no NPC stands.
type Wave struct {
	Sheets []engine.Sheet
	// Due may be called by several goroutines at once.
	Due func(*engine.State) bool
}

// arrival is a Wave with its step.
type arrival struct {
	due  func(*engine.State) bool
	join engine.Join
}

// cast returns the waves' steps, and a state that holds all who may fight. Waves come
// in their order, so a Player made for that state finds each one at the same index.
func cast(from *engine.State, waves []Wave) (everyone *engine.State, all []arrival, _ error) {
	if len(waves) == 0 {
		return from, nil, nil
	}
	play := engine.Play{State: from.Clone(), Dice: dice.NewRandom(0, 0)}
	for _, w := range waves {
		join, err := engine.NewJoin(w.Sheets...)
		if err == nil {
			err = join.Apply(&play)
		}
		if err != nil {
			return nil, nil, err
		}
		all = append(all, arrival{w.Due, join})
	}
	return play.State, all, nil
}
