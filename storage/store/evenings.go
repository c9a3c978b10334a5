package store

import (
	"maps"
	"slices"
	"time"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
)

// Evening is an entry of the campaign's journal. Only what the GM wrote is
// stored; the rest follows from the dates of fights and awards.
type Evening struct {
	campaign.Evening
	// Fights began or ended on it, and are in the order they began.
	Fights []FightInfo
	Awards []campaign.Gain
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
	fights, err := c.Fights()
	// A fight too damaged to have a date stands with the one before it.
	last := c.store.now()
	for _, f := range fights {
		if !f.Started.IsZero() {
			last = f.Started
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
