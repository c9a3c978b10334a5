package paint

import "riposte/engine/dice"

// DiceOf returns the dice of a roll; none if its result was given without them.
// The die of a check that gave its LN is marked.
func DiceOf(roll dice.Roll) []Die {
	rolled := roll.Dice()
	all := make([]Die, len(rolled))
	for i, die := range rolled {
		all[i] = DieOf(die)
	}
	for i := len(all) - 1; i >= 0 && roll.Kind == dice.KindCheck; i-- {
		if all[i].Face == roll.Last {
			all[i].Marked = true
			break
		}
	}
	return all
}

// DieOf returns how a die is drawn: marked if it exploded or was counted.
func DieOf(die dice.Die) Die {
	drawn := Die{Sides: die.Sides, Face: die.Face, Marked: die.Exploded || die.Passed, Dropped: die.Dropped}
	if die.Sides == dice.Fudge {
		drawn.Sign = [...]string{"−", "0", "+"}[die.Face+1]
	}
	return drawn
}
