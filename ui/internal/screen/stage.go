package screen

import (
	"slices"

	"riposte/engine/story"
	"riposte/ui/internal/screen/players"
)

// scene is what the players' window is drawn from.
func (s *screen) scene() players.Scene {
	page := s.shown
	pending := story.Pending{Asked: page.Asked}
	if page.Declared {
		pending.Actors, pending.Targets = slices.Clone(page.Acting), slices.Clone(page.Targets)
		if page.Acting == nil {
			pending.Actors = []int{s.table.State().Next().Who}
		}
		pending.Struck = page.Struck
		if page.Defences != nil {
			pending.Defences = page.Defences()
		}
	}
	return players.Scene{Fight: s.table.Fight, Tr: s.table.Tr, Portraits: s.drawer.Portraits, Pending: pending, Roster: s.Campaign.Roster(), Today: s.Campaign.Today()}
}
