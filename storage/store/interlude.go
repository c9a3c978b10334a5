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
// written of an interlude until something is done in it. It has no ending: it is over once a fight
// or another interlude begins, as one does on a new evening, under new rulings or for another party.
func (c *Campaign) InPlay() (*fight.Fight, error) {
	if c.Current() != 0 {
		return c.Resume(c.Current())
	}
	party := c.Roster().Party()
	party = party[:min(len(party), fight.MaxCombatants)]
	if number := c.Scene(); number != 0 {
		f, err := c.Resume(number)
		if err != nil || campaign.DayOf(c.live.Started) == c.Today() && c.plays(f.State(), party) {
			return f, err
		}
	}
	if len(party) == 0 {
		return nil, nil
	}
	return c.muster(party)
}

func (c *Campaign) plays(s *fight.State, party []string) bool {
	own, _ := json.Marshal(s.Rulings.Stated(c.Ruleset())) // Both have been written before.
	now, _ := json.Marshal(c.Rulings().Stated(c.Ruleset()))
	return bytes.Equal(own, now) && slices.EqualFunc(s.Combatants, party, func(c fight.Combatant, id string) bool { return c.Origin == id })
}

// timed returns the conditions that wait in the open interlude, if one is open.
func (c *Campaign) timed() []fight.Afflict {
	if scene := c.holder(c.Scene()); scene != nil && scene.Interlude {
		return scene.fight.State().Timed()
	}
	return nil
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
	setup.Interlude, setup.Counters, setup.Timed = true, c.roster.Counters, c.timed()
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
