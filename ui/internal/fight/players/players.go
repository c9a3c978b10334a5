// Package players is the second window, for a TV. It is built only from the
// engine's allow-list: State.Figures and State.Public.
package players

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
)

const (
	mostLines = 14
	// A long run of secrets must not make every step slower.
	mostSearched = 500
)

// board is all that the window shows.
type board struct {
	title   string
	figures []figure
	lines   []locale.Line
	// timed is set in a system with a clock, whose figures have lanes.
	timed bool
}

type figure struct {
	engine.Figure
	state, marks string
	// doing labels their action, and left is the share of the lane that it has yet to run.
	doing string
	left  float32
}

func describe(f *engine.Fight, tr *locale.Printer) board {
	s := f.State()
	now, timed := s.Board.Clock()
	b := board{title: tr.Moment(s), timed: timed}
	figures, names := s.Figures(), make(locale.Names, len(s.Combatants))
	longest := engine.Tenths(1)
	for _, shown := range figures {
		names[shown.Who] = shown.Name
		if shown.Busy != nil {
			longest = max(longest, shown.Busy.To-now)
		}
	}
	for _, shown := range figures {
		out := figure{Figure: shown, state: tr.T("health." + string(shown.Health))}
		if shown.Side == engine.PC && shown.Health != engine.Gone {
			out.state = tr.T("fight.players.hp", shown.HP, shown.MaxHP)
		}
		if a := shown.Busy; a != nil {
			out.doing, out.left = tr.T("fight.players.until", tr.Event(a.What, names), a.To), float32(a.To-now)/float32(longest)
		}
		var marks []string
		for _, mark := range shown.Marks {
			marks = append(marks, tr.Event(mark, names))
		}
		out.marks = strings.Join(marks, " · ")
		b.figures = append(b.figures, out)
	}
	log := f.Log()
	for i := len(log) - 1; i >= max(0, len(log)-mostSearched) && len(b.lines) < mostLines; i-- {
		if entry, public := s.Public(log[i]); public {
			b.lines = slices.Concat(tr.Lines(entry, names), b.lines)
		}
	}
	return b
}
