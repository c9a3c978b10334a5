package story

import (
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
)

// Party is what the players' window adds to a Stage between fights.
type Party struct {
	// Purses has what each PC in sight has left to spend, by their index, and Shared is the whole party's.
	Purses   map[int]campaign.Reward
	Shared   campaign.Reward
	Counters []fight.Meter
	// Rewards are those of the evening's latest fight, if it has ended.
	Rewards []Moment
	Shown   campaign.Showing
}

// TellParty tells the players how they stand on an evening.
func TellParty(interlude *fight.State, roster *campaign.Roster, today campaign.Day) Party {
	party := Party{Purses: map[int]campaign.Reward{}, Shared: purse(roster, campaign.TheParty), Shown: roster.Showing()}
	party.Shared.Items = roster.Bag(campaign.TheParty)
	party.Counters = slices.DeleteFunc(slices.Clone(interlude.Counters), func(m fight.Meter) bool { return m.Secret })
	for who := range interlude.Combatants {
		if (veil{interlude}).openPC(who) {
			party.Purses[who] = purse(roster, interlude.Combatants[who].Origin)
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
