package campaign

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Spoils sums the rewards of the NPCs who are down in a fight, and that of the
// encounter with this ID once no NPC stands. A copy is known by the name that it entered with.
func (r *Roster) Spoils(fight fight.Snapshot, encounter string) (sum Reward, _ error) {
	if fight.State.StandingOn(sheet.NPC) == 0 {
		sum = r.Reward(encounter)
	}
	named := r.rewardedByName()
	if len(named) == 0 {
		return sum, nil
	}
	arrivals, err := fight.Arrivals()
	for who, arrival := range arrivals {
		if c := &fight.State.Combatants[who]; c.Side != sheet.NPC || !c.Down {
			continue
		}
		stem, _ := typed.SplitNumber(arrival.Name)
		switch {
		case arrival.Origin != "":
			sum = sum.Plus(r.Reward(arrival.Origin))
		case named[arrival.Name] != nil:
			sum = sum.Plus(r.Reward(named[arrival.Name].ID))
		case named[stem] != nil:
			sum = sum.Plus(r.Reward(named[stem].ID))
		}
	}
	return sum, err
}

// rewardedByName finds those who are worth something. Of namesakes it takes the first added, outside the bin if any is.
func (r *Roster) rewardedByName() map[string]*member {
	named := map[string]*member{}
	for id, h := range r.holdings {
		m := r.characters[id]
		if m == nil || h.Reward == nil {
			continue
		}
		if rival := named[m.Sheet.Name]; rival == nil || rival.InBin && !m.InBin || rival.InBin == m.InBin && m.place < rival.place {
			named[m.Sheet.Name] = m
		}
	}
	return named
}

// Sharers lists the roster's characters who are on the PCs' side in the fight with this number.
func (r *Roster) Sharers(number int, state *fight.State) (list []Character) {
	for i := range state.Combatants {
		if state.Combatants[i].Side != sheet.PC {
			continue
		}
		if c, ok := r.plays(number, state.Combatants[i].Sheet); ok && !c.Template && !c.InBin {
			list = append(list, c)
		}
	}
	return list
}

// Sharing is a way to share out an amount.
type Sharing int

// The ways to share.
const (
	Evenly Sharing = iota
	ToEach
	ToTheParty
)

// Divide returns what each of so many gets, and the party: it has what does not divide.
func (s Sharing) Divide(amount, sharers int) (each, party int) {
	switch {
	case s == ToTheParty || sharers == 0:
		return 0, amount
	case s == ToEach:
		return amount, 0
	}
	return amount / sharers, amount % sharers
}

// ExperienceField finds an extra field that has served for experience, while that ledger is still empty.
func (r *Roster) ExperienceField(id string) (extra sheet.Extra, amount int, found bool) {
	c, _ := r.Get(id)
	if r.Balance(id, Experience) != (Balance{}) {
		return extra, 0, false
	}
	for _, extra := range c.Sheet.Extras {
		amount, err := typed.Whole(extra.Value)
		if err == nil && amount > 0 && slices.Contains(experienceNames, typed.Fold(extra.Name)) {
			return extra, amount, true
		}
	}
	return extra, 0, false
}

// experienceNames are as typed.Fold leaves them.
var experienceNames = []string{"xp", "exp", "px", "experience", "experience points", "points d'experience", "points d’experience", "経験点", "経験値"}
