package screen

import (
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/export"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/simulate"
	"riposte/ui/internal/wrapup"
)

// These lead from the fight to the other screens, and back.

func (s *screen) simulate() {
	rest := s.encounter
	rest.Waves = s.awaited()
	s.Fail(simulate.Show(s.Host, s.table.State(), rest))
}
func (s *screen) end()    { wrapup.Show(s.Host) }
func (s *screen) export() { export.Fight(s.Host, s.Campaign.Current()) }
func (s *screen) print()  { export.PrintFight(s.Host, s.Campaign.Current()) }

func (s *screen) pause() {
	if s.Saved(s.Campaign.Pause()) {
		s.Changed()
	}
}

func (s *screen) promote(who int) {
	kept := s.table.State().Combatants[who].Sheet
	s.ChangeAndSay(s.T("fight.promoted", kept.Name), func(r *campaign.Roster) error {
		_, err := r.Promote(s.Campaign.Current(), kept)
		return err
	})
}

func (s *screen) add() { encounters.Pick(s.Host, s.table.Fight, s.join) }

func (s *screen) join(sheets []sheet.Sheet) error {
	join, err := fight.NewJoin(sheets...)
	if err != nil {
		return err
	}
	return s.commit(join)
}

// paste has a stat block join the fight, and types any other text.
func (s *screen) paste(text string) {
	if s.between != nil || !encounters.Paste(s.Host, text, s.table.Fight, s.join) {
		s.act(func() { s.table.Paste(text) })
	}
}

func (s *screen) editSheet(who int) {
	state := s.table.State()
	old := state.Combatants[who].Sheet
	sheetview.Edit(s.Host, old.Name, old, state.Rulings, func(edited sheet.Sheet) error {
		if step := fight.NewEdit(state.Ruleset.Schema(), old, edited); len(step.Values) > 0 {
			return s.commit(step)
		}
		return nil
	})
}

// commit plays a step for another screen's dialog, which shows any error itself.
func (s *screen) commit(step fight.Step) error {
	s.table.Do(step)
	err := s.table.Failure()
	s.table.Close()
	s.update()
	return err
}
