package campaign

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Spoils is what a fight has won and nobody has yet been given.
type Spoils struct {
	Reward
	// Paid has the IDs of the characters and the encounter whose rewards are in it. Each pays once, in
	// whatever fight; Spent has those that are left out for that reason. Every copy of a template is a new foe.
	Paid, Spent []string
	// kept is the loot that the party still has from an ending that was undone.
	kept []sheet.Thing
}

// Unclaimed returns its loot, once that is rolled, less what an earlier ending of the fight has given.
func (s Spoils) Unclaimed(loot []sheet.Thing) []sheet.Thing {
	left, _ := without(loot, s.kept)
	return left
}

// Spoils sums the rewards of the NPCs who are beaten in the fight with this number, and that of the encounter
// with this ID once no NPC stands. One who came from no template goes by the name that they entered with.
func (r *Roster) Spoils(number int, fight fight.Snapshot, encounter string) (s Spoils, _ error) {
	spent := r.spent(number)
	once := func(id string) {
		if w := r.Reward(id); !w.Empty() && spent[id] {
			s.Spent = append(s.Spent, id)
		} else if !w.Empty() {
			s.Reward, s.Paid = s.Plus(w), append(s.Paid, id)
		}
	}
	if fight.State.StandingOn(sheet.NPC) == 0 {
		once(encounter)
	}
	named := r.rewardedByName()
	arrivals, err := fight.Arrivals()
	for who, arrival := range arrivals {
		c := &fight.State.Combatants[who]
		switch like := cmp.Or(named[arrival.Name], named[typed.Kind(arrival.Name)]); {
		case c.Side != sheet.NPC || !c.Beaten():
		case c.CopyOf != "" && r.Reward(c.Origin).Empty():
			s.Reward = s.Plus(r.Reward(c.CopyOf))
		case c.Origin != "":
			once(c.Origin)
		case like != nil:
			s.Reward = s.Plus(r.Reward(like.ID))
		}
	}
	ending, _ := r.Ending(number)
	s.kept = ending.Kept
	return s, err
}

// spent has the IDs of those whose one reward any fight but this has paid.
func (r *Roster) spent(number int) map[string]bool {
	spent := map[string]bool{}
	for _, e := range r.endings {
		for _, id := range e.Paid {
			spent[id] = spent[id] || e.Fight != number
		}
	}
	return spent
}

// Worth is all that an encounter, with its foes and waves, has yet to pay.
func (r *Roster) Worth(e Encounter) (w Reward) {
	spent := r.spent(0)
	for _, pick := range append([]Pick{{ID: e.ID, Count: 1}}, e.AllPicks()...) {
		c, _ := r.Get(pick.ID)
		for i := 0; i < pick.Count && !c.IsPC() && (c.Template || !spent[pick.ID]); i++ {
			w, spent[pick.ID] = w.Plus(r.Reward(pick.ID)), true
		}
	}
	return w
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

// Sharers lists the roster's characters who are on the PCs' side in a fight.
func (r *Roster) Sharers(state *fight.State) (list []Character) {
	for combatant, m := range r.cast(state.Combatants) {
		if combatant.Side == sheet.PC && !m.InBin {
			list = append(list, m.Character)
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
