// Package logview is the fight's log on screen.
package logview

import (
	"slices"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/story"
)

// model decides which entries are listed and which are open. It words only
// those that are asked for, so its cost does not grow with the fight.
type model struct {
	teller
	fight   *fight.Fight
	version int
	// open holds the entries that show their workings, and unfolded the first
	// entry of each run that is listed in full.
	open, unfolded map[int]bool
	// found lists the entries that match a search; it is nil when there is none.
	found []int
	// run is the last run that was looked up, since each of its entries asks for it.
	run block
}

func newModel(fight *fight.Fight, tr *locale.Printer) *model {
	m := &model{fight: fight, open: map[int]bool{}, unfolded: map[int]bool{}}
	m.tr = tr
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

func (m *model) entry(n int) *fight.Entry { return &m.fight.Log()[m.index(n)] }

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

// folds reports whether the nth listed entry is in a run.
func (m *model) folds(n int) bool { return m.declares(n) || m.runAt(n) != block{n, n + 1} }

// declares is false in a search, which shows all that it finds.
func (m *model) declares(n int) bool { return m.found == nil && story.Declared(m.entry(n).Events) > 0 }

// runAt returns the run around the nth listed entry, of declarations or of steps by which a crowd
// does the same, or else that entry alone. Whatever else happens ends a run, a new turn included.
func (m *model) runAt(n int) block {
	run, log := block{n, n + 1}, m.fight.Log()
	if m.found != nil {
		return run
	}
	if n >= m.run.from && n < m.run.to {
		return m.run
	}
	leadsOn := func(i int) bool {
		if m.declares(n) {
			return story.Declared(log[i].Events) == len(log[i].Events) && m.declares(i) && m.declares(i+1)
		}
		return story.LeadsOn(log[i].Events, log[i+1].Events)
	}
	for run.from > 0 && leadsOn(run.from-1) {
		run.from--
	}
	for run.to < len(log) && leadsOn(run.to-1) {
		run.to++
	}
	if !m.declares(n) && !story.IsCrowd(run.to-run.from) {
		return block{n, n + 1}
	}
	m.run = run
	return run
}

// folded tells what shows of a run while it is folded: a crowd's steps as one, and of declarations only what follows them.
func (m *model) folded(run block) story.Entry {
	if !m.declares(run.from) {
		return story.Joined(story.TellEntries(fight.Snapshot{Log: m.fight.Log()}, story.GM, run.from, run.to))
	}
	last := story.TellEntry(*m.entry(run.to - 1))
	last.Events = last.Events[story.Declared(last.Events):]
	return last
}

// label counts what a run holds, where one entry may hold a whole group's declarations.
func (m *model) label(run block) string {
	if !m.declares(run.from) {
		return m.tr.T("logview.steps", run.to-run.from)
	}
	count := 0
	for _, e := range m.fight.Log()[run.from:run.to] {
		for _, event := range e.Events[:story.Declared(e.Events)] {
			if event.Role().Declares() {
				count++
			}
		}
	}
	return m.tr.T("logview.declarations", count)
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

func opensTurn(e *fight.Entry) bool {
	return len(e.Events) > 0 && e.Events[0].Is(fight.TurnEvent)
}

// turnIn returns the turn that an entry belongs to, which may be one that it opens.
func turnIn(e *fight.Entry) int {
	if opensTurn(e) {
		return e.Turn + 1
	}
	return e.Turn
}

// turnAfter returns the turn that an entry leaves the fight in.
func turnAfter(e *fight.Entry) int {
	turn := e.Turn
	for _, event := range e.Events {
		if event.Is(fight.TurnEvent) {
			turn++
		}
	}
	return turn
}
