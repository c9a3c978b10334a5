package dcrs

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

// Initiative ends a turn, and opens the next if anyone still stands.
type Initiative struct{}

// Do implements fight.Step.
func (Initiative) Do() string { return "initiative" }

// Apply implements fight.Step.
func (Initiative) Apply(p *fight.Play) error {
	b := BoardOf(p.State)
	switch cue := b.Next(p.State); cue.Phase {
	case turns.PhaseAct:
		return problem.New("dcrs.still_to_act", p.Combatants[cue.Who].Name)
	case "":
		return problem.New("nobody_stands")
	}
	if !b.OpenTurn(p) {
		return nil
	}
	b.Acting = 0
	b.Roll(p.State, func(who int, shared *turns.Place) turns.Place {
		if shared != nil {
			return *shared
		}
		return rollInitiative(p, who)
	})
	b.sort(p.State)
	for i := range b.Places {
		place, event := &b.Places[i], orderEvents.Then
		place.Tie = i + 1
		if i == 0 {
			event = orderEvents.First
		} else if ties(place, &b.Places[i-1]) {
			place.Tie, event = b.Places[i-1].Tie, tiedEvent
		}
		p.Say(event, place.Who, fight.Nobody)
	}
	return nil
}

func rollInitiative(p *fight.Play, who int) turns.Place {
	k := check{purpose: toOrder, who: who, weapon: InHand(&p.Combatants[who])}
	r := k.roll(p)
	return turns.Place{Who: who, Total: r.value, Tiebreak: r.ln}
}

func ties(a, b *turns.Place) bool { return a.Total == b.Total && a.Tiebreak == b.Tiebreak }

// sort is by insertion, since a simulation spends a fifth of its time in slices.SortFunc.
func (b *Board) sort(s *fight.State) {
	places := b.Places
	for i, place := range places {
		for ; i > 0 && precedes(s, &place, &places[i-1]); i-- {
			places[i] = places[i-1]
		}
		places[i] = place
	}
}

func precedes(s *fight.State, a, b *turns.Place) bool {
	switch {
	case a.Total != b.Total:
		return a.Total > b.Total
	case a.Tiebreak != b.Tiebreak:
		return a.Tiebreak > b.Tiebreak
	}
	x, y := &s.Combatants[a.Who], &s.Combatants[b.Who]
	if x.Side != y.Side {
		return x.Side == sheet.PC
	}
	return cmp.Or(StatsOf(&y.Sheet).Agility-StatsOf(&x.Sheet).Agility, a.Who-b.Who) < 0
}

// Events implements turns.Board.
func (*Board) Events() *turns.Events { return orderEvents }

// Movable implements turns.Board: those who have yet to act.
func (*Board) Movable(s *fight.State) []int { return turns.Waiting(s) }

// HandOn implements turns.Board. An action begins only as it is taken.
func (*Board) HandOn(*fight.Play, []int, int) {}

// newTie returns one that nobody has.
func (b *Board) newTie() int {
	tie := b.Acting
	for _, place := range b.Places {
		tie = max(tie, place.Tie)
	}
	return tie + 1
}

// Move implements turns.Board. Those put inside a tie join it, or its wounded would fall too soon.
func (b *Board) Move(p *fight.Play, row []int, before int) bool {
	place, at := b.Places[b.IndexOf(row[0])], len(b.Places)
	if place.Tie = b.newTie(); before != fight.Nobody {
		at = b.IndexOf(before)
		tie := b.Places[at].Tie
		ahead := slices.DeleteFunc(slices.Clone(b.Places[:at]), func(other turns.Place) bool { return slices.Contains(row, other.Who) })
		if tie == b.Acting || len(ahead) > 0 && ahead[len(ahead)-1].Tie == tie {
			place.Tie = tie
		}
	}
	b.Put(p.State, row, place, at)
	return true
}

// MayRollIn implements turns.Board.
func (*Board) MayRollIn(s *fight.State, who int) error {
	if c := &s.Combatants[who]; StatusOf(c).Placed || StatusOf(c).WentIn == s.Turn {
		return problem.New("dcrs.has_place", c.Name)
	}
	return nil
}

// RollIn implements turns.Board. Those whose place has passed act as soon as the tie in progress is over.
func (b *Board) RollIn(p *fight.Play, who int, row []int, total *int) error {
	if total != nil {
		return problem.New("unknown_key", "value")
	}
	b.Places = slices.DeleteFunc(b.Places, func(place turns.Place) bool { return slices.Contains(row, place.Who) })
	from := b.FirstWaiting(p.State)
	for from < len(b.Places) && b.Places[from].Tie == b.Acting {
		from++
	}
	place, at := rollInitiative(p, who), from
	for at < len(b.Places) && !precedes(p.State, &place, &b.Places[at]) {
		at++
	}
	place.Tie = b.newTie()
	neighbours := b.Places[max(at-1, 0):min(at+1, len(b.Places))]
	for _, other := range b.Places[from:] {
		if ties(&other, &place) && slices.ContainsFunc(neighbours, func(next turns.Place) bool { return next.Tie == other.Tie }) {
			place.Tie = other.Tie
		}
	}
	b.Put(p.State, row, place, at)
	return nil
}
