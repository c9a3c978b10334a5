package custom

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/dice"
	"riposte/engine/problem"
)

// The phases of a Cue.
const (
	PhaseInitiative = "initiative"
	PhaseAct        = "act"
)

// Board is the order, and whose go it is.
type Board struct {
	Order []Rank `json:"order,omitempty"`
	// Open is set while a turn has goes left; it is then the go of Acting.
	Open   bool `json:"open,omitempty"`
	Acting int  `json:"acting,omitempty"`
	// Ended is set when a turn's end has left nobody standing to open the next.
	Ended bool `json:"ended,omitempty"`
	// Known counts the combatants that the order has taken into account.
	Known   int `json:"known,omitempty"`
	scratch dice.Values
}

// Rank is a combatant's place in the order.
type Rank struct {
	Who   int `json:"who"`
	Total int `json:"total"`
	// Unrolled marks a newcomer, who went last with no Total. RollIn gives them one.
	Unrolled bool `json:"unrolled,omitempty"`
}

// BoardOf returns the board of a fight of this system.
func BoardOf(s *engine.State) *Board { return s.Board.(*Board) }

// CopyFrom implements engine.Board.
func (b *Board) CopyFrom(from engine.Board) {
	order, scratch := b.Order[:0], b.scratch
	*b = *from.(*Board)
	b.Order, b.scratch = append(order, b.Order...), scratch
}

// Prepare implements engine.Board.
func (b *Board) Prepare(s *engine.State) error {
	placed := make([]bool, len(s.Combatants))
	for _, rank := range b.Order {
		if !s.Has(rank.Who) || placed[rank.Who] {
			return problem.New("bad_reference")
		}
		placed[rank.Who] = true
	}
	sound := !b.Open || s.Has(b.Acting) && placed[b.Acting]
	for who := range s.Combatants {
		st := StatusOf(&s.Combatants[who])
		sound = sound && s.Has(st.LastTarget) && st.Placed == placed[who]
	}
	if !sound {
		return problem.New("bad_reference")
	}
	return nil
}

// Withdraw implements engine.Board. They keep their place, and Settle ends their go.
func (*Board) Withdraw(*engine.Play, int) {}

// Edited implements engine.Board. A weapon that is gone is only no longer offered.
func (*Board) Edited(*engine.Play, int) {}

// indexOf returns a combatant's index in the order, or -1.
func (b *Board) indexOf(who int) int {
	return slices.IndexFunc(b.Order, func(r Rank) bool { return r.Who == who })
}

// Next implements engine.Board.
func (b *Board) Next(s *engine.State) engine.Cue {
	if who := b.current(s); who != engine.Nobody {
		return engine.Cue{Who: who, Phase: PhaseAct}
	}
	if !b.due(s) {
		// Only a state that is not settled gets here with someone standing.
		for _, rank := range b.Order {
			if s.Combatants[rank.Who].Stands() {
				return engine.Cue{Who: rank.Who, Phase: PhaseAct}
			}
		}
	}
	cue := engine.Cue{Who: engine.Nobody, BetweenTurns: true, TurnEnded: b.Ended}
	if s.AnyStands() {
		cue.Phase = PhaseInitiative
	}
	return cue
}

// Lineup implements engine.Board: those who stand in their order, then the rest.
func (b *Board) Lineup(s *engine.State) []int {
	all := make([]int, 0, len(s.Combatants))
	var out []int
	for _, rank := range b.Order {
		if s.Combatants[rank.Who].Stands() {
			all = append(all, rank.Who)
		}
	}
	for who := range s.Combatants {
		if c := &s.Combatants[who]; !c.Stands() {
			out = append(out, who)
		} else if !StatusOf(c).Placed {
			all = append(all, who)
		}
	}
	return append(all, out...)
}

// Clock implements engine.Board.
func (*Board) Clock() (engine.Tenths, bool) { return 0, false }

// Activity implements engine.Board.
func (*Board) Activity(*engine.State, int) (_ engine.Activity, busy bool) { return }

// Marks implements engine.Board.
func (*Board) Marks(s *engine.State, who int) []engine.Event {
	temp := StatusOf(&s.Combatants[who]).Temp
	if temp == 0 {
		return nil
	}
	return []engine.Event{tempMark.New(who, engine.Nobody, engine.Amount.Is(temp))}
}

type report struct {
	Turn       int                 `json:"turn"`
	Order      []string            `json:"order"`
	Next       *string             `json:"next"`
	Combatants map[string]reported `json:"combatants"`
}

type reported struct {
	HP        int            `json:"hp"`
	Down      bool           `json:"down"`
	Left      bool           `json:"left"`
	Temp      int            `json:"temp"`
	Resources map[string]int `json:"resources"`
}

// Report implements engine.Board.
func (b *Board) Report(s *engine.State) (json.RawMessage, error) {
	out := report{Turn: s.Turn, Order: make([]string, len(b.Order)), Combatants: map[string]reported{}}
	for i, rank := range b.Order {
		out.Order[i] = s.Combatants[rank.Who].Name
	}
	if cue := b.Next(s); cue.Phase == PhaseAct {
		out.Next = &s.Combatants[cue.Who].Name
	}
	for who := range s.Combatants {
		c := &s.Combatants[who]
		out.Combatants[c.Name] = reported{c.HP, c.Down, c.Left, StatusOf(c).Temp, c.ResourceValues()}
	}
	return json.Marshal(out)
}
