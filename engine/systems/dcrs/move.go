package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/ground"
)

// Move goes to another place, and takes the action.
type Move struct{ fight.Move }

// Apply implements fight.Step.
func (m Move) Apply(p *fight.Play) error {
	if _, err := findActor(p, m.Actor); err != nil {
		return err
	}
	who, to, err := m.Allowed(p.State)
	if err == nil && beginAction(p, who) {
		m.Make(p, who, to)
		endAction(p, who)
	}
	return err
}

// OwnMove implements fight.SupportsOwnMove.
func (*Board) OwnMove(m fight.Move) fight.Step { return Move{m} }

func (w *Weapon) shoots() bool { return w.Table == "ranged" || w.Table == "magic" }

// Reach is how far the weapon carries.
func (w *Weapon) Reach() ground.Reach { return ground.ReachOf(w.Range, w.shoots()) }
