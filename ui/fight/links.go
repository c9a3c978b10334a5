package fight

import (
	"riposte/engine/campaign"
	"riposte/ui/export"
	"riposte/ui/wrapup"
)

// These lead from the fight to the other screens, and back.

func (s *screen) end()    { wrapup.Show(s.Host) }
func (s *screen) export() { export.Fight(s.Host, s.Campaign.Current()) }
func (s *screen) print()  { export.PrintFight(s.Host, s.Campaign.Current()) }

func (s *screen) openPlayers() { s.players.Open(s.App, s.T("fight.players.title")) }

func (s *screen) pause() {
	if s.Saved(s.Campaign.Pause()) {
		s.Changed()
	}
}

func (s *screen) promote(who int) {
	sheet := s.table.State().Combatants[who].Sheet
	s.ChangeAndSay(s.T("fight.promoted", sheet.Name), func(r *campaign.Roster) error {
		_, err := r.Promote(s.Campaign.Current(), sheet)
		return err
	})
}

func (s *screen) add()          {}
func (s *screen) editSheet(int) {}
func (s *screen) simulate()     {}
