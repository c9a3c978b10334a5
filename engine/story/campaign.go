package story

import (
	"cmp"
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Source is some of a campaign as it is stored, secrets and all.
type Source struct {
	Name     string
	Sheets   []sheet.Sheet
	Fights   []StoredFight
	Evenings []StoredEvening
	// Roster names the owners of the evenings' awards.
	Roster *campaign.Roster
	// Read returns a fight or an interlude by its number. If it is nil, or for fights if Headings is set, they are told by their headings alone.
	Read     func(number int) (fight.Snapshot, error)
	Headings bool
}

// StoredFight is what is known of a fight before it is read. Any of it may be left out.
type StoredFight struct {
	Number              int
	Title, PlayersTitle string
	Started, Ended      time.Time
}

// Campaign is all that one reader may know of a Source.
type Campaign struct {
	// Name is empty for the players, as is any title that was not written for them.
	Name   string
	Sheets []sheet.Sheet
	// Purses has what the owners of Sheets have left to spend, by Origin.
	Purses   map[string]campaign.Reward
	Fights   []Account
	Evenings []Evening
}

// TellCampaign is the one place that decides what players get of a campaign.
// For them it copies what they saw and what the GM wrote for them, and never
// judges a text by its words. Whatever goes to them is made from its result alone.
func TellCampaign(source Source, reader Reader) Campaign {
	t := campaignTeller{source, reader}
	c := Campaign{Name: source.Name, Sheets: source.Sheets}
	if reader == Players {
		c = Campaign{Sheets: playersSheets(source.Sheets)}
	}
	c.Purses = map[string]campaign.Reward{}
	for _, s := range c.Sheets {
		if s.Origin != "" && source.Roster != nil {
			c.Purses[s.Origin] = purse(source.Roster, s.Origin)
		}
	}
	for _, stored := range source.Fights {
		account, _ := t.account(stored)
		c.Fights = append(c.Fights, account)
	}
	for _, stored := range source.Evenings {
		// That an evening exists would tell that it has secrets.
		if e := t.evening(stored); reader == GM || !e.empty() {
			c.Evenings = append(c.Evenings, e)
		}
	}
	return c
}

// playersSheets sorts by the names that players know, since the GM's order goes by the true ones.
func playersSheets(sheets []sheet.Sheet) (known []sheet.Sheet) {
	keys := map[string]typed.SortKey{}
	for _, s := range sheets {
		if s, shown := PlayersSheet(s); shown {
			known, keys[s.Name] = append(known, s), typed.SortKeyOf(s.Name)
		}
	}
	slices.SortStableFunc(known, func(a, b sheet.Sheet) int {
		return cmp.Or(keys[a.Name].Compare(keys[b.Name]), cmp.Compare(a.Side, b.Side), cmp.Compare(a.Portrait, b.Portrait))
	})
	return known
}

type campaignTeller struct {
	Source
	reader Reader
}

// account also returns the fight's combatants, which are not for the reader.
func (t campaignTeller) account(stored StoredFight) (Account, []fight.Combatant) {
	a := Account{Number: stored.Number, Title: stored.PlayersTitle, Started: stored.Started, Ended: stored.Ended}
	if t.reader == GM {
		a.Title = cmp.Or(stored.Title, a.Title)
	}
	if t.Read == nil || t.Headings {
		return a, nil
	}
	fight, err := t.Read(stored.Number)
	if err == nil {
		err = a.tellFight(fight, t.reader)
	}
	if a.Damage = err; err != nil {
		return a, nil
	}
	return a, fight.State.Combatants
}
