package custom

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// room returns a value for every slot. It is the board's, so that a simulation allocates none.
func (b *Board) room(r *rules) dice.Values {
	if len(b.scratch.Numbers) != r.slots.size {
		b.scratch = dice.Values{Numbers: make([]int, r.slots.size), Dice: make([]dice.Formula, r.slots.size)}
	}
	return b.scratch
}

// load puts the needed values of a sheet in the frame at an offset.
func (r *rules) load(v dice.Values, offset int, sheet *sheet.Sheet, needed []int) error {
	numbers, fields := v.Numbers[offset:], StatsOf(sheet).Values
	numbers[r.slots.hp], numbers[r.slots.hp+1] = sheet.HP, sheet.MaxHP
	for _, slot := range needed {
		if slot < r.slots.derived {
			fields[slot].put(v, offset+slot)
			continue
		}
		i := slot - r.slots.derived
		value, err := r.derived[i].Eval(dice.Values{Numbers: numbers}, nil)
		if err != nil {
			return problem.At(err, "custom.in_derived", sheet.Name, r.game.Derived[i].Title())
		}
		numbers[slot] = value
	}
	return nil
}

func (v *Value) put(into dice.Values, slot int) {
	into.Numbers[slot], into.Dice[slot] = v.Number, v.Dice
}

// throw works a formula out. With dice, it is one request with its names bound;
// the app's dice with no log take the same faces by a shorter way.
func throw(p *fight.Play, ask dice.Ask, e *dice.Expr, v dice.Values, call dice.Call) (int, error) {
	random, direct := p.Dice.(*dice.Random)
	if direct || !e.HasDice() {
		total, err := e.Eval(v, random)
		return total, inFormula(err, e)
	}
	bound, err := e.Bind(v)
	if err != nil || !bound.HasDice() {
		return bound.Fixed, inFormula(err, e)
	}
	return dice.TotalCalled(p.Dice, ask, bound, call), nil
}

func inFormula(err error, e *dice.Expr) error {
	if err == nil {
		return nil
	}
	return problem.At(err, "custom.in_formula", e)
}

// modifiers adds up a combatant's conditions for a kind of roll.
func modifiers(c *fight.Combatant, on effect.Applies) int {
	return fight.Tally{}.Conditions(c, on).Total()
}
