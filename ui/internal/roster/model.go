package roster

import (
	"slices"

	"riposte/engine/campaign"
)

// model is the list as searched and sorted, and who is selected.
type model struct {
	query campaign.Query
	rows  []campaign.Character
	// found counts those whom the search finds in each part of the roster.
	found [campaign.Bin + 1]int
	// selected is an ID, or empty if there are no rows.
	selected string
}

// search lists what the text finds in the part that is shown.
func (m *model) search(r *campaign.Roster) {
	q := m.query
	q.Kind = campaign.Everyone
	m.rows, m.found = r.Search(q), [len(m.found)]int{}
	q.Kind = campaign.Bin
	m.rows = append(m.rows, r.Search(q)...)
	kept := 0
	for i := range m.rows {
		kind := m.rows[i].Kind()
		if m.found[kind]++; kind == m.query.Kind {
			m.rows[kept], kept = m.rows[i], kept+1
		}
	}
	m.rows = m.rows[:kept]
}

// seek is ask, but turns to another part if only that has anyone to show.
func (m *model) seek(r *campaign.Roster) {
	m.ask(r)
	if other := slices.IndexFunc(m.found[:campaign.Bin], func(n int) bool { return n > 0 }); len(m.rows) == 0 && other >= 0 && m.query.Kind != campaign.Bin {
		m.query.Kind = campaign.Kind(other)
		m.ask(r)
	}
}

// ask lists what the query finds, and keeps the selection if it is among them.
func (m *model) ask(r *campaign.Roster) {
	m.search(r)
	if m.index() < 0 {
		m.selectRow(0)
	}
}

// follow takes a changed roster. The selected character stays listed even if an
// edit has taken them out of the search; if they are gone, a neighbour is selected.
func (m *model) follow(r *campaign.Roster) {
	was := m.index()
	if c, ok := r.Get(m.selected); ok && !c.InBin && m.query.Kind != campaign.Bin {
		m.query.Kind = c.Kind()
	}
	m.search(r)
	if m.index() >= 0 {
		return
	}
	if c, ok := r.Get(m.selected); ok && c.InBin == (m.query.Kind == campaign.Bin) {
		m.rows = slices.Insert(m.rows, max(0, min(was, len(m.rows))), c)
		return
	}
	if m.selectRow(was); m.selected == "" {
		m.seek(r)
	}
}

// reveal selects a character, and widens the query as far as that needs.
func (m *model) reveal(r *campaign.Roster, id string) {
	c, _ := r.Get(id)
	m.selected, m.query.Kind = id, c.Kind()
	if m.search(r); m.index() < 0 {
		m.query.Text = ""
		m.seek(r)
	}
}

// changedSince lists those outside the bin who differ from an earlier roster.
func changedSince(before, now *campaign.Roster) (ids []string) {
	for _, id := range before.PatchTo(now).Characters() {
		if c, ok := now.Get(id); ok && !c.InBin {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (m *model) selectRow(i int) {
	if m.selected = ""; len(m.rows) > 0 {
		m.selected = m.rows[max(0, min(i, len(m.rows)-1))].ID
	}
}

func (m *model) index() int {
	for i := range m.rows { // Sheets are too large to hand to a function by the thousand.
		if m.rows[i].ID == m.selected {
			return i
		}
	}
	return -1
}

func (m *model) current() (campaign.Character, bool) {
	if i := m.index(); i >= 0 {
		return m.rows[i], true
	}
	return campaign.Character{}, false
}
