package dcrs

import (
	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
	"riposte/engine/turns"
)

// Board is this turn's order. A place's Total is its achievement, and its Tiebreak the LN.
type Board struct {
	turns.Order
	// Acting is the tie of the last to act. Its wounded stand until it ends.
	Acting int `json:"acting,omitempty"`
	opts   *options
}

var _ turns.Board = (*Board)(nil)

// BoardOf returns the board of a fight of this system.
func BoardOf(s *engine.State) *Board { return s.Board.(*Board) }

// CopyFrom implements engine.Board.
func (b *Board) CopyFrom(from engine.Board) {
	places := b.Places[:0]
	*b = *from.(*Board)
	b.Places = append(places, b.Places...)
}

// Prepare implements engine.Board.
func (b *Board) Prepare(s *engine.State) error {
	own, err := houseCheck(s.Rulings)
	if err != nil {
		return err
	}
	b.opts = newOptions(s.Rulings)
	b.opts.check = own
	for i := range s.Combatants {
		if st := StatusOf(&s.Combatants[i]); !s.Has(st.CarriedAt) || !s.Has(st.LastTarget) {
			return problem.New("bad_reference")
		}
	}
	return b.Check(s)
}

// Withdraw implements engine.Board.
func (*Board) Withdraw(p *engine.Play, who int) {
	st := StatusOf(&p.Combatants[who])
	st.Placed = false
	st.dropPenalty()
	st.dropFeint()
}

// Settle implements engine.Board: the wounded go down once a tie is over.
func (b *Board) Settle(p *engine.Play) {
	if i := b.FirstWaiting(p.State); i < 0 || b.Places[i].Tie != b.Acting {
		p.FellWounded()
	}
}

// Next implements engine.Board.
func (b *Board) Next(s *engine.State) engine.Cue { return b.Cue(s, b.WhoAt(b.FirstWaiting(s))) }

// Marks implements engine.Board.
func (*Board) Marks(s *engine.State, who int) (marks []engine.Event) {
	st := StatusOf(&s.Combatants[who])
	if st.Penalty > 0 {
		marks = append(marks, penaltyMark.New(who, engine.Nobody, engine.Amount.Is(st.Penalty), engine.TurnNumber.Is(st.PenaltyUntil)))
	}
	if st.Sustains {
		marks = append(marks, sustainedMark.New(who, st.CarriedAt, engine.Amount.Is(st.Carried)))
	}
	return marks
}

// Report implements engine.Board.
func (*Board) Report(s *engine.State) (json.RawMessage, error) {
	type combatant struct {
		HP        int            `json:"hp"`
		Down      bool           `json:"down"`
		Left      bool           `json:"left"`
		Penalty   int            `json:"penalty"`
		Sustained *int           `json:"sustained"`
		Resources map[string]int `json:"resources"`
	}
	return turns.Report(s, func(c *engine.Combatant) combatant {
		st := StatusOf(c)
		row := combatant{HP: c.HP, Down: c.Down, Left: c.Left, Penalty: st.Penalty, Resources: c.ResourceValues()}
		if st.Sustains {
			row.Sustained = &st.Carried
		}
		return row
	})
}
