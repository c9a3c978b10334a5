// Package logview is the fight's log on screen.
package logview

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/internal/systems"
)

// model decides which entries are listed and which are open. It words only
// those that are asked for, so its cost does not grow with the fight.
type model struct {
	teller
	fight   *engine.Fight
	version int
	// open holds the entries that show their workings, and unfolded the first
	// entry of each run of declarations that is listed in full.
	open, unfolded map[int]bool
	// found lists the entries that match a search; it is nil when there is none.
	found []int
	// run is the last run that was looked up, since each of its entries asks for it.
	run block
}

func newModel(fight *engine.Fight, tr *locale.Printer) *model {
	m := &model{fight: fight, open: map[int]bool{}, unfolded: map[int]bool{}}
	m.tr, m.reader = tr, systems.For(fight.State().Ruleset)
	m.update()
	return m
}

// update follows the fight, and reports whether it has changed.
func (m *model) update() bool {
	if m.version == m.fight.Version() {
		return false
	}
	m.version, m.run = m.fight.Version(), block{}
	m.state = m.fight.State()
	m.tr, m.names = m.tr.For(m.state.Ruleset), m.state.Names()
	end := len(m.fight.Log())
	for _, marked := range []map[int]bool{m.open, m.unfolded} {
		for index := range marked {
			if index >= end {
				delete(marked, index)
			}
		}
	}
	kept, _ := slices.BinarySearch(m.found, end)
	m.found = m.found[:kept]
	return true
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

func (m *model) entry(n int) *engine.Entry { return &m.fight.Log()[m.index(n)] }

// block is the listed entries from one up to another, which are drawn as one.
type block struct{ from, to int }

// blockAt returns the block of the nth listed entry: itself, or its folded run.
func (m *model) blockAt(n int) block {
	run := m.runAt(n)
	if m.unfolded[run.from] {
		return block{n, n + 1}
	}
	return run
}

// folds reports whether the nth listed entry is in a run. A search shows all that it finds.
func (m *model) folds(n int) bool { return m.found == nil && declared(m.entry(n)) > 0 }

// runAt returns the run of declarations around the nth listed entry, or else
// that entry alone. Whatever else happens ends a run, a new turn included.
func (m *model) runAt(n int) block {
	run, log := block{n, n + 1}, m.fight.Log()
	if !m.folds(n) {
		return run
	}
	if n >= m.run.from && n < m.run.to {
		return m.run
	}
	leadsOn := func(i int) bool {
		events := declared(&log[i])
		return events > 0 && events == len(log[i].Events) && declared(&log[i+1]) > 0
	}
	for run.from > 0 && leadsOn(run.from-1) {
		run.from--
	}
	for run.to < len(log) && leadsOn(run.to-1) {
		run.to++
	}
	m.run = run
	return run
}

// declarations counts those of a run, where one entry may hold a whole group's.
func (m *model) declarations(run block) (count int) {
	for n := run.from; n < run.to; n++ {
		e := m.entry(n)
		for _, event := range e.Events[:declared(e)] {
			if declares(event) {
				count++
			}
		}
	}
	return count
}

// missedTurn returns the turn whose heading a search has left out above the
// nth listed entry, or 0.
func (m *model) missedTurn(n int) int {
	e := m.entry(n)
	if m.found == nil || opensTurn(e) || n > 0 && turnAfter(m.entry(n-1)) == e.Turn {
		return 0
	}
	return e.Turn
}

func opensTurn(e *engine.Entry) bool {
	return len(e.Events) > 0 && e.Events[0].Is(engine.TurnEvent)
}

// turnIn returns the turn that an entry belongs to, which may be one that it opens.
func turnIn(e *engine.Entry) int {
	if opensTurn(e) {
		return e.Turn + 1
	}
	return e.Turn
}

// turnAfter returns the turn that an entry leaves the fight in.
func turnAfter(e *engine.Entry) int {
	turn := e.Turn
	for _, event := range e.Events {
		if event.Is(engine.TurnEvent) {
			turn++
		}
	}
	return turn
}
