package custom

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/turns"
)

// Events implements turns.Board.
func (*Board) Events() *turns.Events { return orderEvents }

// Movable implements turns.Board. The order lasts, so those who have gone can be moved too.
func (*Board) Movable(s *fight.State) []int { return turns.Standing(s) }

// cutsIn returns the one of a row who goes at once, having yet to go and being put before the one whose go it is.
func (b *Board) cutsIn(s *fight.State, row []int, before int) int {
	if i := slices.IndexFunc(row, func(who int) bool { return turns.Waits(s, who) }); i >= 0 && before == b.Acting {
		return row[i]
	}
	return fight.Nobody
}

// Move implements turns.Board. They take their neighbour's total, so that a newcomer can still be sorted in.
func (b *Board) Move(p *fight.Play, row []int, before int) bool {
	at := len(b.Places)
	if before != fight.Nobody {
		at = b.IndexOf(before)
	}
	there := slices.EqualFunc(b.Places[max(at-len(row), 0):at], row, func(place turns.Place, who int) bool { return place.Who == who })
	if there && b.cutsIn(p.State, row, before) == fight.Nobody {
		return false
	}
	b.Put(p.State, row, b.Places[min(at, len(b.Places)-1)], at)
	return true
}

// HandOn implements turns.Board.
func (b *Board) HandOn(p *fight.Play, moved []int, before int) {
	who := b.cutsIn(p.State, moved, before)
	switch {
	case who != fight.Nobody:
		b.giveGo(p, who)
	case turnsOf(p.State) == game.Free && b.goesOn(p.State) && !slices.Contains(moved, b.Acting):
	case b.firstWaiting(p.State) != b.Acting:
		b.passOn(p)
	}
}

// MayRollIn implements turns.Board: anyone may take a new initiative.
func (*Board) MayRollIn(*fight.State, int) error { return nil }

// RollIn implements turns.Board. Those whose new place has passed wait for the next turn.
func (b *Board) RollIn(p *fight.Play, who int, row []int, total *int) (err error) {
	place := turns.Place{Who: who}
	if total == nil {
		place.Total, err = rollInitiative(p, who)
	} else {
		place.Total, err = *total, checkTotal(*total)
		logTyped(p, who, place.Total)
	}
	if err != nil {
		return err
	}
	b.Put(p.State, row, place, b.slotFor(p.State, place, row))
	if turnsOf(p.State) != game.Free && !slices.Contains(row, b.Acting) && b.IndexOf(who) < b.IndexOf(b.Acting) {
		for _, who := range row {
			StatusOf(&p.Combatants[who]).WentIn = p.Turn
		}
	}
	return nil
}

// slotFor returns the index of the first who ranks after a row's new place.
func (b *Board) slotFor(s *fight.State, place turns.Place, row []int) int {
	first := s.Combatants[b.Places[0].Who].Side
	for i, other := range b.Places {
		by := compare(s, place, other)
		if turnsOf(s) == game.Sides {
			by = cmp.Or(sideFirst(s, first, place, other), by)
		}
		if !slices.Contains(row, other.Who) && (by < 0 || other.Unrolled) {
			return i
		}
	}
	return len(b.Places)
}
