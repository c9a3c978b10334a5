package fight

import (
	"slices"

	"riposte/engine/sheet"
)

var _ = []SupportsMending{Use{}, Damage{}, Heal{}, Afflict{}, Apply{}, Rest{}, Put{}, Regroup{}}

// present returns the names of those who have not left.
func (s *State) present(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, err := s.Find(name)
		return err != nil
	})
}

// onPresent takes those who have left out of a step's names, and returns the step, or nil if it then names nobody.
func onPresent[S Step](s *State, step *S, names *[]string) Step {
	if *names = s.present(*names); len(*names) == 0 {
		return nil
	}
	return *step
}

// Mended implements SupportsMending.
func (u Use) Mended(s *State, aim Aimer) Step {
	who := s.Index(u.Actor)
	if who == Nobody || len(u.Targets) == 0 {
		return nil
	}
	targets := slices.Clone(u.Targets)
	if a := s.Combatants[who].Ability(u.Ability); a != nil && a.Aims() == sheet.AtFoe {
		for i, target := range targets {
			targets[i] = aim(u.Actor, target)
		}
	}
	u.Attacks = slices.Clone(u.Attacks)
	for i, strike := range u.Attacks {
		if strike.Target != "" && len(s.present([]string{strike.Target})) == 0 {
			u.Attacks[i] = Strike{}
		}
	}
	u.Targets = targets
	return onPresent(s, &u, &u.Targets)
}

// Mended implements SupportsMending.
func (d Damage) Mended(s *State, _ Aimer) Step { return onPresent(s, &d, &d.Actors) }

// Mended implements SupportsMending.
func (h Heal) Mended(s *State, _ Aimer) Step { return onPresent(s, &h, &h.Actors) }

// Mended implements SupportsMending.
func (a Afflict) Mended(s *State, _ Aimer) Step {
	bearers := s.present(a.names())
	if len(bearers) == 0 {
		return nil
	}
	a.Actor, a.Actors = "", &bearers
	return a
}
