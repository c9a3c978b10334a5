package custom

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/turns"
	"riposte/engine/valid"
)

// Status is what a fight keeps about one combatant.
type Status struct {
	turns.Go
	// StartedIn is the last turn in which the go reached them.
	StartedIn int `json:"started_in,omitempty"`
	// Temp is their temporary HP.
	Temp int `json:"temp,omitempty"`
	// Aimed says whether LastTarget and LastWeapon, which a dialog offers first, are set.
	Aimed      bool   `json:"aimed,omitempty"`
	LastTarget int    `json:"last_target,omitempty"`
	LastWeapon string `json:"last_weapon,omitempty"`
}

// StatusOf returns the status of a combatant of this system.
func StatusOf(c *fight.Combatant) *Status { return c.Status.(*Status) }

// CopyFrom implements fight.Status.
func (s *Status) CopyFrom(from fight.Status) { *s = *from.(*Status) }

// Equal implements fight.Status.
func (s *Status) Equal(other fight.Status) bool { return *s == *other.(*Status) }

// Cushion implements fight.Status.
func (s *Status) Cushion() *int { return &s.Temp }

// Temp gives temporary HP in place of any that the actor has. An Amount of 0 takes them away.
type Temp struct {
	Actor  string `json:"actor"`
	Amount int    `json:"amount"`
}

// Do implements fight.Step.
func (Temp) Do() string { return "temp" }

// Apply implements fight.Step.
func (t Temp) Apply(p *fight.Play) error {
	who, err := p.Find(t.Actor)
	if err := cmp.Or(err, valid.InRange(t.Amount, 0, valid.MaxHP)); err != nil {
		return err
	}
	st := StatusOf(&p.Combatants[who])
	switch {
	case t.Amount > 0:
		p.Say(tempEvent, who, fight.Nobody, fight.Amount.Is(t.Amount))
	case st.Temp > 0:
		p.Say(tempEndsEvent, who, fight.Nobody)
	default:
		return problem.New("nothing_changes")
	}
	st.Temp = t.Amount
	return nil
}
