package store

import (
	"maps"
	"slices"
	"sync"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Evening is an entry of the campaign's journal. Only what the GM wrote is
// stored; the rest follows from the dates of fights and awards.
type Evening struct {
	campaign.Evening
	// Fights began or ended on it, and are in the order they began.
	Fights []FightInfo
	// Interludes began on it.
	Interludes []FightInfo
	Awards     []campaign.Gain
	// Scores are the PCs'.
	Scores []campaign.ScoreChange
}

// Fighters names the PCs of the evening's fights, each once.
func (e Evening) Fighters() (names []string) {
	seen := map[string]bool{}
	for _, f := range e.Fights {
		for _, role := range f.Cast {
			if role.Side == sheet.PC && !seen[role.Name] {
				seen[role.Name] = true
				names = append(names, role.Name)
			}
		}
	}
	return names
}

// Now returns the time by which the campaign dates things.
func (c *Campaign) Now() time.Time { return c.store.now() }

// Today returns the evening that is being played.
func (c *Campaign) Today() campaign.Day { return campaign.DayOf(c.store.now()) }

// Evenings lists those with something written, fought or awarded, and those
// of the days given even if they are empty, the oldest first. It reads no log.
func (c *Campaign) Evenings(also ...campaign.Day) ([]Evening, error) {
	byDay := map[campaign.Day]*Evening{}
	on := func(day campaign.Day) *Evening {
		if byDay[day] == nil {
			byDay[day] = &Evening{Evening: c.roster.Evening(day)}
		}
		return byDay[day]
	}
	for _, day := range also {
		on(day)
	}
	for _, written := range c.roster.Evenings() {
		on(written.Day)
	}
	for _, gain := range c.roster.Gains() {
		e := on(campaign.DayOf(gain.At))
		e.Awards = append(e.Awards, gain)
	}
	for _, change := range c.roster.Scores() {
		if owner, _ := c.roster.Get(change.Character); owner.IsPC() {
			e := on(campaign.DayOf(change.At))
			e.Scores = append(e.Scores, change)
		}
	}
	fights, err := c.Scenes()
	// A fight too damaged to have a date stands with the one before it.
	last := c.store.now()
	for _, f := range fights {
		if !f.Started.IsZero() {
			last = f.Started
		}
		if f.Interlude() {
			e := on(campaign.DayOf(last))
			e.Interludes = append(e.Interludes, f)
			continue
		}
		for _, day := range daysOf(last, f.Ended) {
			e := on(day)
			e.Fights = append(e.Fights, f)
		}
	}
	list := make([]Evening, 0, len(byDay))
	for _, day := range slices.Sorted(maps.Keys(byDay)) {
		list = append(list, *byDay[day])
	}
	return list, err
}

func daysOf(started, ended time.Time) []campaign.Day {
	if ended.IsZero() {
		ended = started
	}
	return slices.Compact([]campaign.Day{campaign.DayOf(started), campaign.DayOf(ended)})
}

// fought returns a test of whether a character has been in a fight. It lists the fights only if it is asked.
func (c *Campaign) fought() func(id string) bool {
	veterans := sync.OnceValue(c.Veterans)
	return func(id string) bool {
		character, _ := c.roster.Get(id)
		return character.Promoted != nil || veterans()[id]
	}
}

// Veterans has the IDs of the characters who have been in a fight or an interlude.
func (c *Campaign) Veterans() map[string]bool {
	ids := map[string]bool{}
	scenes, _ := c.Scenes() // The journal says why they cannot be listed.
	for _, f := range scenes {
		for _, role := range f.Cast {
			ids[role.Origin] = true
		}
	}
	return ids
}

// Playing returns the fight with this number if it is being played, or else nil.
func (c *Campaign) Playing(number int) *fight.Fight {
	if !c.playing(number) {
		return nil
	}
	return c.live.fight
}

// ReadShared is ReadFight for those who only tell it.
func (c *Campaign) ReadShared(number int) (fight.Snapshot, error) {
	f, err := c.ReadFight(number)
	if err != nil {
		return fight.Snapshot{}, err
	}
	return f.Share(), nil
}
