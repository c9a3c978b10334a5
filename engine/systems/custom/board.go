package custom

import (
	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

// Board is the order, and whose go it is.
type Board struct {
	turns.Order
	// Open is set while a turn has goes left; it is then the go of Acting.
	Open   bool `json:"open,omitempty"`
	Acting int  `json:"acting,omitempty"`
	// Known counts the combatants that the order has taken into account.
	Known   int `json:"known,omitempty"`
	scratch dice.Values
}

var _ turns.Board = (*Board)(nil)

// BoardOf returns the board of a fight of this system.
func BoardOf(s *engine.State) *Board { return s.Board.(*Board) }

// CopyFrom implements engine.Board.
func (b *Board) CopyFrom(from engine.Board) {
	places, scratch := b.Places[:0], b.scratch
	*b = *from.(*Board)
	b.Places, b.scratch = append(places, b.Places...), scratch
}

// Prepare implements engine.Board.
func (b *Board) Prepare(s *engine.State) error {
	sound := !b.Open || b.IndexOf(b.Acting) >= 0
	for who := range s.Combatants {
		sound = sound && s.Has(StatusOf(&s.Combatants[who]).LastTarget)
	}
	for _, place := range b.Places {
		sound = sound && s.Has(place.Who) && StatusOf(&s.Combatants[place.Who]).Placed
	}
	if !sound {
		return problem.New("bad_reference")
	}
	return b.Check(s)
}

// Withdraw implements engine.Board. They keep their place, and Settle ends their go.
func (*Board) Withdraw(*engine.Play, int) {}

// Next implements engine.Board.
func (b *Board) Next(s *engine.State) engine.Cue {
	who := b.current(s)
	if who == engine.Nobody && !b.due(s) {
		// Only a state that is not settled gets here with someone standing.
		who = append(turns.Standing(s), engine.Nobody)[0]
	}
	return b.Cue(s, who)
}

// Marks implements engine.Board.
func (*Board) Marks(s *engine.State, who int) []engine.Event {
	temp := StatusOf(&s.Combatants[who]).Temp
	if temp == 0 {
		return nil
	}
	return []engine.Event{tempMark.New(who, engine.Nobody, engine.Amount.Is(temp))}
}

type reported struct {
	HP        int            `json:"hp"`
	Down      bool           `json:"down"`
	Left      bool           `json:"left"`
	Temp      int            `json:"temp"`
	Resources map[string]int `json:"resources"`
}

// Report implements engine.Board.
func (*Board) Report(s *engine.State) (json.RawMessage, error) {
	return turns.Report(s, func(c *engine.Combatant) reported {
		return reported{c.HP, c.Down, c.Left, StatusOf(c).Temp, c.ResourceValues()}
	})
}
