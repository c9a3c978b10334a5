package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/turns"
)

// Status is what a fight keeps about one combatant.
type Status struct {
	turns.Go
	// Held is the weapon last named.
	Held string `json:"held,omitempty"`
	// Penalty lasts until their action in turn PenaltyUntil.
	Penalty      int `json:"penalty,omitempty"`
	PenaltyUntil int `json:"penalty_until,omitempty"`
	// PenaltyBy is who caused it, counted from 1; 0 if that is not known.
	PenaltyBy int `json:"penalty_by,omitempty"`
	// Sustains is set while they carry the value Carried against CarriedAt.
	Sustains  bool `json:"sustains,omitempty"`
	Carried   int  `json:"carried,omitempty"`
	CarriedAt int  `json:"carried_at,omitempty"`
	// Aimed says whether LastTarget is set. With LastDefence, it is what a
	// dialog offers first.
	Aimed       bool    `json:"aimed,omitempty"`
	LastTarget  int     `json:"last_target,omitempty"`
	LastDefence Defence `json:"last_defence,omitempty"`
}

// CopyFrom implements fight.Status.
func (s *Status) CopyFrom(from fight.Status) { *s = *from.(*Status) }

// Cushion implements fight.Status.
func (*Status) Cushion() *int { return nil }

// Equal implements fight.Status.
func (s *Status) Equal(other fight.Status) bool { return *s == *other.(*Status) }

// StatusOf returns the status of a combatant of this system.
func StatusOf(c *fight.Combatant) *Status { return c.Status.(*Status) }

// InHand returns the weapon that a combatant holds.
func InHand(c *fight.Combatant) *Weapon {
	stats := StatsOf(&c.Sheet)
	if held := StatusOf(c).Held; held != "" {
		if w := stats.weapon(held); w != nil {
			return w
		}
	}
	if len(stats.Weapons) > 0 {
		return &stats.Weapons[0]
	}
	return &bareHands
}

func (s *Status) dropPenalty() { s.Penalty, s.PenaltyUntil, s.PenaltyBy = 0, 0, 0 }

func (s *Status) dropFeint() { s.Sustains, s.Carried, s.CarriedAt = false, 0, 0 }
