package fight

import (
	"slices"

	"riposte/engine/sheet"
)

var _ = []SupportsMending{Use{}, Damage{}, Heal{}, Afflict{}, Apply{}}

// present returns the names of those who have not left.
func (s *State) present(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, err := s.Find(name)
		return err != nil
	})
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
	if u.Targets = s.present(targets); len(u.Targets) == 0 {
		return nil
	}
	return u
}

// Mended implements SupportsMending.
func (d Damage) Mended(s *State, _ Aimer) Step {
	if d.Actors = s.present(d.Actors); len(d.Actors) == 0 {
		return nil
	}
	return d
}

// Mended implements SupportsMending.
func (h Heal) Mended(s *State, _ Aimer) Step {
	if h.Actors = s.present(h.Actors); len(h.Actors) == 0 {
		return nil
	}
	return h
}

// Mended implements SupportsMending.
func (a Afflict) Mended(s *State, _ Aimer) Step {
	bearers := s.present(a.names())
	if len(bearers) == 0 {
		return nil
	}
	a.Actor, a.Actors = "", &bearers
	return a
}
