package custom

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
)

// room returns a value for every slot. It is the board's, so that a simulation allocates none.
func (b *Board) room(r *game.Rules) dice.Values {
	if len(b.scratch.Numbers) != r.Slots.Size || len(b.scratch.Dice) != r.Slots.Modifier {
		b.scratch = r.NewValues(r.Slots.Size)
	}
	return b.scratch
}

// modifiers adds up a combatant's conditions for a kind of roll.
func modifiers(c *fight.Combatant, on effect.Applies) int {
	return fight.Tally{}.Conditions(c, on).Total()
}
