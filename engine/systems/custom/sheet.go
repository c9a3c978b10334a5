package custom

import (
	"slices"

	"riposte/engine/game"
	"riposte/engine/ground"
	"riposte/engine/sheet"
)

// Stats is the system's part of a sheet. The game's fields are in its Profile.
type Stats struct {
	// Weapons is replaced, never changed in place, so copies share it.
	Weapons []Weapon `json:"weapons,omitempty"`
}

// Weapon is a row of a sheet.
type Weapon struct {
	Name string `json:"name"`
	sheet.Arms
}

// Reach is how far the weapon carries. Nil is no weapon.
func (w *Weapon) Reach() ground.Reach {
	if w == nil {
		return ground.OwnPlace
	}
	return ground.ReachOf(w.Range, false)
}

// Shoots reports whether it strikes from afar, and not hand to hand: it has a range, ours or the game's.
func (w *Weapon) Shoots(r *game.Rules) bool {
	return w != nil && (w.Reach() > ground.OwnPlace || r.Slots.OwnRange() && w.Fields[r.Slots.Range-r.Slots.Weapon].Number > 0)
}

// metres is its range as formulas read it: rounded up, so that only none is 0.
func (w *Weapon) metres() int { return -(-ground.Length(w.Reach())).Floor() }

// StatsOf returns the stats of a sheet of this system.
func StatsOf(s *sheet.Sheet) *Stats { return s.Stats.(*Stats) }

// Weapon returns the weapon of this name, or nil.
func (s *Stats) Weapon(name string) *Weapon {
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return &s.Weapons[i]
		}
	}
	return nil
}

// CopyFrom implements sheet.Stats.
func (s *Stats) CopyFrom(from sheet.Stats) { *s = *from.(*Stats) }

// Equal implements sheet.Stats.
func (s *Stats) Equal(other sheet.Stats) bool {
	return slices.EqualFunc(s.Weapons, other.(*Stats).Weapons, func(a, b Weapon) bool { return a.Name == b.Name && a.Equal(&b.Arms) })
}

// ArmourValue implements sheet.Stats. A game's armour is in its own formulas.
func (*Stats) ArmourValue() int { return 0 }

// Cautions implements sheet.Stats.
func (*Stats) Cautions() []sheet.Caution { return nil }

// Derived implements sheet.Stats. All of them are the game's.
func (*Stats) Derived() []sheet.Derived { return nil }

// Rest implements sheet.Stats. No field is restored.
func (*Stats) Rest() {}

// Repair implements sheet.Stats. Nothing breaks in this system.
func (*Stats) Repair() {}

var schema = sheet.NewSchema("custom", func() sheet.Stats { return new(Stats) }, nil,
	[]sheet.Part{sheet.WeaponsOf(
		[]sheet.Field{sheet.NameOf("name", func(s *sheet.Sheet, row int) *string { return &StatsOf(s).Weapons[row].Name }).Needed()},
		func(s *sheet.Sheet, row int) *sheet.Arms { return &StatsOf(s).Weapons[row].Arms },
		func(s *sheet.Sheet) int { return len(StatsOf(s).Weapons) },
		func(s *sheet.Sheet) { StatsOf(s).Weapons = append(slices.Clip(StatsOf(s).Weapons), Weapon{}) },
	)},
	func(*sheet.Sheet) []sheet.FieldError { return nil },
)
