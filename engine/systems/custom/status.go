package custom

import (
	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

// Status is what a fight keeps about one combatant.
type Status struct {
	turns.Go
	// Temp is their temporary HP.
	Temp int `json:"temp,omitempty"`
	// Aimed says whether LastTarget and LastWeapon, which a dialog offers first, are set.
	Aimed      bool   `json:"aimed,omitempty"`
	LastTarget int    `json:"last_target,omitempty"`
	LastWeapon string `json:"last_weapon,omitempty"`
}

// StatusOf returns the status of a combatant of this system.
func StatusOf(c *engine.Combatant) *Status { return c.Status.(*Status) }

// CopyFrom implements engine.Status.
func (s *Status) CopyFrom(from engine.Status) { *s = *from.(*Status) }

// Equal implements engine.Status.
func (s *Status) Equal(other engine.Status) bool { return *s == *other.(*Status) }

// Cushion implements engine.Status.
func (s *Status) Cushion() *int { return &s.Temp }

// Temp gives temporary HP in place of any that the actor has. An Amount of 0 takes them away.
type Temp struct {
	Actor  string `json:"actor"`
	Amount int    `json:"amount"`
}

// Do implements engine.Step.
func (Temp) Do() string { return "temp" }

// Apply implements engine.Step.
func (t Temp) Apply(p *engine.Play) error {
	who, err := p.Find(t.Actor)
	if err != nil {
		return err
	}
	st := StatusOf(&p.Combatants[who])
	switch {
	case t.Amount < 0 || t.Amount > engine.MaxHP:
		return problem.New("out_of_range", t.Amount, 0, engine.MaxHP)
	case t.Amount > 0:
		p.Say(tempEvent, who, engine.Nobody, engine.Amount.Is(t.Amount))
	case st.Temp > 0:
		p.Say(tempEndsEvent, who, engine.Nobody)
	default:
		return problem.New("nothing_changes")
	}
	st.Temp = t.Amount
	return nil
}
