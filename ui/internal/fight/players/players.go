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
}

type figure struct {
	engine.Figure
	state, marks string
}

func describe(f *engine.Fight, tr *locale.Printer) board {
	s := f.State()
	b := board{title: tr.Moment(s)}
	figures, names := s.Figures(), make(locale.Names, len(s.Combatants))
	for _, shown := range figures {
		names[shown.Who] = shown.Name
	}
	for _, shown := range figures {
		out := figure{Figure: shown, state: tr.T("health." + string(shown.Health))}
		if shown.Side == engine.PC && shown.Health != engine.Gone {
			out.state = tr.T("fight.players.hp", shown.HP, shown.MaxHP)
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
