package sim

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Wave is some who join each run: once they are due, or sooner if no NPC stands.
type Wave struct {
	Sheets []sheet.Sheet
	// Due may be called by several goroutines at once.
	Due func(*fight.State) bool
}

// arrival is a Wave with its step.
type arrival struct {
	due  func(*fight.State) bool
	join fight.Join
}

// cast returns the waves' steps, and a state that holds all who may fight. Waves come
// in their order, so a Player made for that state finds each one at the same index.
func cast(from *fight.State, waves []Wave) (everyone *fight.State, all []arrival, _ error) {
	if len(waves) == 0 {
		return from, nil, nil
	}
	play := fight.Play{State: from.Clone(), Dice: dice.NewRandom(0, 0)}
	for _, w := range waves {
		join, err := fight.NewJoin(w.Sheets...)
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
