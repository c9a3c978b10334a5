// Package logview is the fight's log on screen.
package logview

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/typed"
)

// model decides which entries are listed and which are open. It words only
// those that are asked for, so its cost does not grow with the fight.
type model struct {
	fight *engine.Fight
	tr    *locale.Printer
	names locale.Names

	query string
	who   int
	open  map[int]bool
	// found lists the entries that match; it is nil when nothing is asked for.
	found   []int
	version int
	// folded keeps each entry's searchable text, by the address of its step.
	folded map[*byte]string
}

func newModel(fight *engine.Fight, tr *locale.Printer) *model {
	return &model{fight: fight, tr: tr, who: engine.Nobody, open: map[int]bool{}, folded: map[*byte]string{}}
}

// update follows the fight, and reports whether it has changed.
func (m *model) update() bool {
	if m.version == m.fight.Version() {
		return false
	}
	if names := m.fight.State().Names(); !slices.Equal(names, m.names) {
		m.names = names
		clear(m.folded)
	}
	m.version = m.fight.Version()
	for index := range m.open {
		if index >= len(m.fight.Log()) {
			delete(m.open, index)
		}
	}
	m.filter(m.query, m.who)
	return true
}

func (m *model) filter(query string, who int) {
	m.query, m.who, m.found = query, who, nil
	want := typed.Fold(query)
	if want == "" && who == engine.Nobody {
		return
	}
	m.found = []int{}
	involved := func(e engine.Event) bool { return e.Actor == who || e.Target == who }
	for i, e := range m.fight.Log() {
		if (who == engine.Nobody || slices.ContainsFunc(e.Events, involved)) && (want == "" || strings.Contains(m.text(e), want)) {
			m.found = append(m.found, i)
		}
	}
}

func (m *model) text(e engine.Entry) string {
	if len(e.Step) == 0 {
		return ""
	}
	text, ok := m.folded[&e.Step[0]]
	if !ok {
		for _, line := range m.tr.Lines(e, m.names) {
			text += typed.Fold(line.Text) + "\n"
		}
		m.folded[&e.Step[0]] = text
	}
	return text
}

func (m *model) len() int {
	if m.found != nil {
		return len(m.found)
	}
	return len(m.fight.Log())
}

// index returns the place in the log of the nth listed entry.
func (m *model) index(n int) int {
	if m.found != nil {
		return m.found[n]
	}
	return n
}

type style int

const (
	plain style = iota
	heading
	minor
	secret
	working
)

type line struct {
	text  string
	style style
}

func (m *model) lines(index int) (lines []line) {
	e := m.fight.Log()[index]
	how := plain
	if slices.ContainsFunc(e.Events, func(v engine.Event) bool { return v.Secret }) {
		how = secret
	} else if len(e.Details) == 0 && len(e.HP) == 0 && m.timed() {
		how = minor // Declarations far outnumber blows.
	}
	details := e.Details
	for _, l := range m.tr.Lines(e, m.names) {
		if l.Turn != 0 {
			lines = append(lines, line{l.Text, heading})
			continue
		}
		lines = append(lines, line{l.Text, how})
		for ; m.open[index] && len(details) > 0; details = details[1:] {
			lines = append(lines, line{m.tr.Detail(details[0], m.names), working})
		}
	}
	return lines
}

func (m *model) timed() bool {
	_, kept := m.fight.State().Board.Clock()
	return kept
}

// turnOf returns the bounds of the entries that share a turn with one.
func turnOf(log []engine.Entry, index int) (from, to int) {
	turn := func(i int) int {
		if e := log[i]; len(e.Events) > 0 && e.Events[0].Kind == engine.TurnEvent {
			return e.Turn + 1 // It belongs to the turn that it opens.
		}
		return log[i].Turn
	}
	from, to = index, index+1
	for from > 0 && turn(from-1) == turn(index) {
		from--
	}
	for to < len(log) && turn(to) == turn(index) {
		to++
	}
	return from, to
}
