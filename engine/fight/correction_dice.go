package fight

import (
	"slices"

	"riposte/engine/dice"
)

type sourceFunc func(dice.Request) (dice.Roll, error)

func (f sourceFunc) Roll(req dice.Request) (dice.Roll, error) { return f(req) }

func sameAsk(ask dice.Ask) func(dice.Roll) bool {
	return func(r dice.Roll) bool { return r.Who == ask.Who && r.Why == ask.Why }
}

// take removes the first roll that is wanted.
func take(rolls *[]dice.Roll, wanted func(dice.Roll) bool) (dice.Roll, bool) {
	i := slices.IndexFunc(*rolls, wanted)
	if i < 0 {
		return dice.Roll{}, false
	}
	roll := (*rolls)[i]
	*rolls = slices.Delete(*rolls, i, i+1)
	return roll, true
}

// diceFor gives each roll to whoever made it, for the same purpose, so that one
// which is no longer needed does not shift the others. The step is played on s.
func (r *replay) diceFor(m *move, s *State) dice.Source {
	rolls, counts := slices.Clone(m.rolls), map[conditionAsk]int{}
	return sourceFunc(func(req dice.Request) (dice.Roll, error) {
		var old dice.Roll
		var found bool
		if req.For != 0 {
			old, found = r.conditionRolls[nextConditionAsk(counts, req.Ask, s.moment()+r.lag)]
		} else if old, found = take(&rolls, sameAsk(req.Ask)); !found && m.Who == Nobody {
			// A group's roll was made by whichever member then led it.
			old, found = take(&rolls, func(o dice.Roll) bool { return o.Why == req.Why && s.together(o.Who, req.Who) })
		}
		if !found {
			return r.amends.Dice.Roll(req)
		}
		if roll, err := old.Refit(req); err == nil {
			return roll, nil
		}
		return r.continued(old, req)
	})
}

// continued answers a request that an old roll no longer fits. A check keeps
// as many of its faces as it now takes, and goes on from them.
func (r *replay) continued(old dice.Roll, req dice.Request) (dice.Roll, error) {
	if req.Kind != dice.KindCheck || len(old.Faces) == 0 {
		return r.amends.Dice.Roll(req)
	}
	if roll, err := (&dice.List{Answers: old.Answers()}).Roll(req); err == nil {
		roll.Typed = old.Typed
		return roll, nil
	}
	fresh, err := r.amends.Dice.Roll(req)
	if err != nil || fresh.Typed {
		return fresh, err
	}
	if roll, err := (&dice.List{Answers: append(old.Answers(), fresh.Answers()...)}).Roll(req); err == nil {
		roll.Typed = false
		return roll, nil
	}
	return fresh, nil
}

func (s *State) together(a, b int) bool {
	return s.Has(a) && s.Has(b) && s.Combatants[a].Group != "" && s.Combatants[a].Group == s.Combatants[b].Group
}

// inOrder answers with rolls that were just made for the same requests.
func inOrder(rolls []dice.Roll) dice.Source {
	return sourceFunc(func(req dice.Request) (dice.Roll, error) {
		if roll, found := take(&rolls, sameAsk(req.Ask)); found {
			return roll, nil
		}
		return NoDice.Roll(req)
	})
}
