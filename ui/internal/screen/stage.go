package screen

import (
	"slices"

	"riposte/engine/story"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/screen/players"
)

// scene is what the players' window is drawn from.
func (s *screen) scene() players.Scene {
	page := s.shown
	pending := story.Pending{Asked: page.Asked}
	if page.Declared {
		pending.Actors, pending.Targets, pending.Struck = slices.Clone(s.acting()), slices.Clone(page.Targets), page.Struck
		if page.Defences != nil {
			pending.Defences = page.Defences()
		}
	}
	return players.Scene{Fight: s.table.Fight, Tr: s.table.Tr, Portraits: s.drawer.Portraits, Pending: pending, Roster: s.Campaign.Roster(), Today: s.Campaign.Today()}
}

func (s *screen) openPlayers() { OpenPlayers(s.Host, s.players) }

// OpenPlayers shows the players' window, at each later start too, until it is closed by hand.
func OpenPlayers(h *host.Host, window *players.Window) {
	note := func(open bool) {
		if h.Settings.PlayersWindow != open {
			h.ChangeSettings(func(set *store.Settings) { set.PlayersWindow = open })
		}
	}
	window.Open(h.App, h.T("fight.players.title"), func() { note(false) })
	note(true)
}
