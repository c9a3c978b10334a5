package dcrs

import (
	"github.com/goccy/go-json"

	"riposte/engine/fight"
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
func BoardOf(s *fight.State) *Board { return s.Board.(*Board) }

// CopyFrom implements fight.Board.
func (b *Board) CopyFrom(from fight.Board) {
	places := b.Places[:0]
	*b = *from.(*Board)
	b.Places = append(places, b.Places...)
}

// Prepare implements fight.Board.
func (b *Board) Prepare(s *fight.State) error {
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
	return b.Fits(s)
}

// Withdraw implements fight.Board.
func (*Board) Withdraw(p *fight.Play, who int) {
	st := StatusOf(&p.Combatants[who])
	st.Placed = false
	st.dropPenalty()
	st.dropFeint()
}

// Settle implements fight.Board: the wounded go down once a tie is over.
func (b *Board) Settle(p *fight.Play) {
	if i := b.FirstWaiting(p.State); i < 0 || b.Places[i].Tie != b.Acting {
		p.FellWounded()
	}
}

// Next implements fight.Board.
func (b *Board) Next(s *fight.State) fight.Cue { return b.Cue(s, b.WhoAt(b.FirstWaiting(s))) }

// Marks implements fight.Board.
func (*Board) Marks(s *fight.State, who int) (marks []fight.Event) {
	st := StatusOf(&s.Combatants[who])
	if st.Penalty > 0 {
		marks = append(marks, penaltyMark.New(who, fight.Nobody, fight.Amount.Is(st.Penalty), fight.TurnNumber.Is(st.PenaltyUntil)))
	}
	if st.Sustains {
		marks = append(marks, sustainedMark.New(who, st.CarriedAt, fight.Amount.Is(st.Carried)))
	}
	return marks
}

// Report implements fight.Board.
func (*Board) Report(s *fight.State) (json.RawMessage, error) {
	type combatant struct {
		HP        int            `json:"hp"`
		Down      bool           `json:"down"`
		Left      bool           `json:"left"`
		Penalty   int            `json:"penalty"`
		Sustained *int           `json:"sustained"`
		Resources map[string]int `json:"resources"`
		Values    map[string]int `json:"values"`
		fight.Whereabouts
	}
	where := s.Whereabouts()
	return turns.Report(s, func(who int, c *fight.Combatant) combatant {
		st := StatusOf(c)
		row := combatant{HP: c.HP, Down: c.Down, Left: c.Left, Penalty: st.Penalty, Resources: c.ResourceValues(), Values: s.Values(who), Whereabouts: where[who]}
		if st.Sustains {
			row.Sustained = &st.Carried
		}
		return row
	})
}
