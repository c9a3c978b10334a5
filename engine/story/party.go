package story

import (
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Party is what the players' window adds to a Stage between fights.
type Party struct {
	// PCs has those in sight, by their index.
	PCs      map[int]Owner
	Shared   campaign.Reward
	Counters []fight.Meter
	// Rewards are those of the evening's latest fight, if it has ended.
	Rewards []Moment
	Shown   campaign.Showing
}

// Owner is what a PC has. Gauges are the resources that are no things.
type Owner struct {
	Purse  campaign.Reward
	Bag    []sheet.Thing
	Gauges []sheet.Resource
}

func owning(purse campaign.Reward, schema *sheet.Schema, s *sheet.Sheet) Owner {
	o := Owner{Purse: purse, Gauges: slices.Clone(s.Resources)}
	for _, held := range slices.Backward(schema.Counted(s)) {
		if o.Gauges = slices.Delete(o.Gauges, held.Counted, held.Counted+1); held.Count > 0 {
			o.Bag = slices.Insert(o.Bag, 0, held.Thing)
		}
	}
	return o
}

// TellParty tells the players how they stand on an evening.
func TellParty(interlude *fight.State, roster *campaign.Roster, today campaign.Day) Party {
	party := Party{PCs: map[int]Owner{}, Shared: purse(roster, campaign.TheParty), Shown: roster.Showing()}
	party.Shared.Items = roster.Bag(campaign.TheParty)
	party.Counters = slices.DeleteFunc(slices.Clone(interlude.Counters), func(m fight.Meter) bool { return m.Secret })
	for who := range interlude.Combatants {
		if (veil{interlude}).openPC(who) {
			c := &interlude.Combatants[who]
			party.PCs[who] = owning(purse(roster, c.Origin), interlude.Ruleset.Schema(), &c.Sheet)
		}
	}
	party.Rewards = campaignTeller{Source{Roster: roster}, Players}.evening(StoredEvening{Awards: justWon(roster, today)}).Moments
	return party
}

func purse(roster *campaign.Roster, owner string) campaign.Reward {
	return campaign.Reward{Experience: roster.Balance(owner, campaign.Experience).Left(), Money: roster.Balance(owner, campaign.Money).Left()}
}

func justWon(roster *campaign.Roster, today campaign.Day) (gains []campaign.Gain) {
	var latest time.Time
	for _, ending := range roster.Endings() {
		if campaign.DayOf(ending.At) != today || ending.At.Before(latest) {
			continue
		}
		latest, gains = ending.At, nil
		for _, share := range ending.Shared {
			gains = append(gains, campaign.Gain{Share: share, Fight: ending.Fight})
		}
	}
	return gains
}
