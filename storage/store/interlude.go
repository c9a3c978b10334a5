package store

import (
	"bytes"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/problem"
)

// Interludes are numbered from here, so that the fights' numbers have no gaps.
const firstInterlude = maxFights + 2

// IsInterlude reports whether a number is that of the party's play between two fights.
func IsInterlude(number int) bool { return number >= firstInterlude }

// Interlude reports whether it is no fight, but the party's play between two.
func (f FightInfo) Interlude() bool { return IsInterlude(f.Number) }

// InPlay returns the current fight, or else the party's interlude, or nil if there is no party. Nothing is
// written of an interlude until something is done in it. It has no ending: it is over once it is
// not current, which a fight brings about, and so do a new evening, new rulings and another party.
func (c *Campaign) InPlay() (*fight.Fight, error) {
	if c.Current() != 0 {
		return c.Resume(c.Current())
	}
	party := c.Roster().Party()
	party = party[:min(len(party), fight.MaxCombatants)]
	if number := c.Scene(); number != 0 {
		f, err := c.Resume(number)
		if err != nil || campaign.DayOf(c.live.Started) == c.Today() && plays(f.State(), party) {
			return f, err
		}
		if err := c.Pause(); err != nil {
			return nil, err
		}
	}
	if len(party) == 0 {
		return nil, nil
	}
	return c.muster(party)
}

func plays(s *fight.State, party []string) bool {
	return slices.EqualFunc(s.Combatants, party, func(c fight.Combatant, id string) bool { return c.Origin == id })
}

// unbegun is an interlude in which nothing has been done, and that interlude's fight.Journal.
type unbegun struct {
	campaign *Campaign
	fight    *fight.Fight
	setup    []byte
	start    *fight.Record
	// journal is set once it has begun.
	journal *journal
}

// muster keeps the interlude that is waiting, if the party is still as it was.
func (c *Campaign) muster(party []string) (*fight.Fight, error) {
	picks := make([]campaign.Pick, len(party))
	for i, id := range party {
		picks[i] = campaign.Pick{ID: id, Count: 1}
	}
	sheets, err := c.roster.Muster(picks, nil)
	if err != nil {
		return nil, err
	}
	setup, err := fight.NewSetup(c.Rulings(), sheets)
	if err != nil {
		return nil, err
	}
	setup.Between = fight.Between{Interlude: true, Counters: c.counters()}
	next := &unbegun{campaign: c}
	if next.setup, err = json.Marshal(setup); err != nil {
		return nil, err
	}
	if c.unbegun == nil || !bytes.Equal(c.unbegun.setup, next.setup) {
		if next.fight, err = fight.Start(c.Ruleset(), setup, next); err != nil {
			return nil, err
		}
		c.unbegun, next.fight.Clock = next, c.Now
	}
	return c.unbegun.fight, nil
}

// counters are as the latest interlude that can be read left them.
func (c *Campaign) counters() []fight.Meter {
	if c.unbegun != nil {
		return c.unbegun.fight.State().Counters
	}
	numbers, _ := c.fightNumbers() // Listing the fights reports it.
	for _, number := range slices.Backward(numbers) {
		if !IsInterlude(number) {
			break
		}
		if f, err := c.ReadFight(number); err == nil {
			return f.State().Counters
		}
	}
	return nil
}

// Append implements fight.Journal.
func (u *unbegun) Append(record fight.Record) error {
	c := u.campaign
	switch {
	case u.start == nil:
		u.start = &record
		return nil
	case u.journal != nil:
		return u.journal.Append(record)
	}
	// The party must still be as it was mustered, or the fight would have to take that up in the midst of a step.
	if now, _ := c.InPlay(); now != u.fight {
		return problem.New("storage.fight_closed")
	}
	live, err := c.begin(opening{Interlude: true}, func(j *journal) (*fight.Fight, error) {
		if err := j.Append(*u.start); err != nil {
			return nil, err
		}
		return u.fight, j.Append(record)
	})
	if err == nil {
		u.journal = live.journal
	}
	return err
}
