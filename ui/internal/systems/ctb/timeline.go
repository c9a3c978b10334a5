package ctb

import (
	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/ctb"
)

// Span is the stretch of time that the timeline shows: this turn, and on to
// the end of the last action or of the next turn.
type Span struct {
	From, To, Now engine.Tenths
	// Turns are where turns begin; the first is turn FirstTurn. Those to come
	// are as long as this one, which holds unless the slowest goes down.
	Turns     []engine.Tenths
	FirstTurn int
}

const mostTurnsShown = 4

// SpanOf returns the timeline's span.
func SpanOf(s *engine.State) Span {
	b := ctb.BoardOf(s)
	length := max(b.TurnEnd-b.TurnStart, 1)
	span := Span{From: b.TurnStart, To: b.TurnEnd + length, Now: b.Now, FirstTurn: s.Turn}
	for who := range s.Combatants {
		span.To = max(span.To, actionOf(s, who).End)
	}
	span.To = min(span.To, span.From+mostTurnsShown*length)
	for at := span.From; at < span.To; at += length {
		span.Turns = append(span.Turns, at)
	}
	return span
}

// At returns how far along the span a time is, from 0 to 1.
func (s Span) At(t engine.Tenths) float32 {
	return float32(min(max(t, s.From), s.To)-s.From) / float32(s.To-s.From)
}

// Bar is an action in a lane. With no Doing, the combatant is free.
type Bar struct {
	Doing    ctb.Doing
	From, To engine.Tenths
	Text     string
}

// BarOf returns a combatant's action.
func BarOf(s *engine.State, who int, tr *locale.Printer, names locale.Names) Bar {
	a, busy := ctb.BoardOf(s).Activity(s, who)
	if !busy {
		return Bar{}
	}
	return Bar{Doing: actionOf(s, who).Doing, From: a.From, To: a.To, Text: tr.Event(a.What, names)}
}

// NextToLand says what lands next, or is empty if nothing is under way.
func NextToLand(s *engine.State, tr *locale.Printer, names locale.Names) string {
	first := ctb.Upcoming(s)
	if first == engine.Nobody {
		return ""
	}
	return tr.T("play.ctb.next", actionOf(s, first).End, names[first], BarOf(s, first, tr, names).Text)
}
