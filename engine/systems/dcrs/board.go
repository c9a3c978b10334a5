package dcrs

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// The phases of a Cue.
const (
	PhaseInitiative = "initiative"
	PhaseAct        = "act"
)

// Board is this turn's order.
type Board struct {
	Order []Place `json:"order,omitempty"`
	// Acting is the tie group of the last to act. Its wounded stand until it ends.
	Acting int `json:"acting,omitempty"`
	// Ended is set when the turn's end has left nobody standing to open the next.
	Ended bool `json:"ended,omitempty"`
	opts  *options
	haste haste
}

// Place is a combatant's initiative. Those who share a Group act simultaneously.
type Place struct {
	Who         int `json:"who"`
	Achievement int `json:"achievement"`
	LN          int `json:"ln"`
	Group       int `json:"group"`
}

// BoardOf returns the board of a fight of this system.
func BoardOf(s *engine.State) *Board { return s.Board.(*Board) }

// CopyFrom implements engine.Board.
func (b *Board) CopyFrom(from engine.Board) {
	order := b.Order[:0]
	*b = *from.(*Board)
	b.Order = append(order, b.Order...)
}

// Prepare implements engine.Board.
func (b *Board) Prepare(s *engine.State) error {
	own, err := houseCheck(s.Rulings)
	if err != nil {
		return err
	}
	b.opts = newOptions(s.Rulings)
	b.opts.check = own
	sound := !slices.ContainsFunc(b.Order, func(p Place) bool { return !s.Has(p.Who) })
	for i := range s.Combatants {
		st := StatusOf(&s.Combatants[i])
		sound = sound && s.Has(st.CarriedAt) && s.Has(st.LastTarget)
	}
	if !sound {
		return problem.New("bad_reference")
	}
	return nil
}

// Withdraw implements engine.Board.
func (b *Board) Withdraw(p *engine.Play, who int) {
	st := StatusOf(&p.Combatants[who])
	st.Waiting = false
	st.dropPenalty()
	st.dropFeint()
}

// Edited implements engine.Board. InHand copes with a weapon that is gone.
func (*Board) Edited(*engine.Play, int) {}

// Settle implements engine.Board: the wounded go down once a tie group is over.
func (b *Board) Settle(p *engine.Play) {
	if i := b.nextPlace(p.State); i < 0 || b.Order[i].Group != b.Acting {
		p.FellWounded()
	}
}

func (b *Board) nextPlace(s *engine.State) int {
	for i := b.haste.acted; i < len(b.Order); i++ {
		if StatusOf(&s.Combatants[b.Order[i].Who]).Waiting {
			if b.haste.on {
				b.haste.acted = i
			}
			return i
		}
	}
	return -1
}

func (b *Board) placeOf(who int) int {
	return slices.IndexFunc(b.Order, func(p Place) bool { return p.Who == who })
}

// Next implements engine.Board.
func (b *Board) Next(s *engine.State) engine.Cue {
	if i := b.nextPlace(s); i >= 0 {
		return engine.Cue{Who: b.Order[i].Who, Phase: PhaseAct}
	}
	cue := engine.Cue{Who: engine.Nobody, BetweenTurns: true, TurnEnded: b.Ended}
	if s.AnyStands() {
		cue.Phase = PhaseInitiative
	}
	return cue
}

// Lineup implements engine.Board: the order, then newcomers, then those out of the fight.
func (b *Board) Lineup(s *engine.State) []int {
	all, placed := make([]int, 0, len(s.Combatants)), make([]bool, len(s.Combatants))
	for _, place := range b.Order {
		if s.Combatants[place.Who].Stands() && !placed[place.Who] {
			all, placed[place.Who] = append(all, place.Who), true
		}
	}
	for _, standing := range []bool{true, false} {
		for who := range s.Combatants {
			if !placed[who] && s.Combatants[who].Stands() == standing {
				all = append(all, who)
			}
		}
	}
	return all
}

// Clock implements engine.Board.
func (*Board) Clock() (engine.Tenths, bool) { return 0, false }

// Activity implements engine.Board.
func (*Board) Activity(*engine.State, int) (_ engine.Activity, busy bool) { return }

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
func (b *Board) Report(s *engine.State) (json.RawMessage, error) {
	type combatant struct {
		HP        int            `json:"hp"`
		Down      bool           `json:"down"`
		Left      bool           `json:"left"`
		Penalty   int            `json:"penalty"`
		Sustained *int           `json:"sustained"`
		Resources map[string]int `json:"resources"`
	}
	report := struct {
		Turn       int                  `json:"turn"`
		Order      []string             `json:"order"`
		Next       *string              `json:"next"`
		Combatants map[string]combatant `json:"combatants"`
	}{Turn: s.Turn, Order: []string{}, Combatants: map[string]combatant{}}
	for _, place := range b.Order {
		report.Order = append(report.Order, s.Combatants[place.Who].Name)
	}
	if who := b.Next(s).Who; who != engine.Nobody {
		report.Next = &s.Combatants[who].Name
	}
	for i := range s.Combatants {
		c, st := &s.Combatants[i], StatusOf(&s.Combatants[i])
		row := combatant{HP: c.HP, Down: c.Down, Left: c.Left, Penalty: st.Penalty, Resources: c.ResourceValues()}
		if st.Sustains {
			row.Sustained = &st.Carried
		}
		report.Combatants[c.Name] = row
	}
	return json.Marshal(report)
}
