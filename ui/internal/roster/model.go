package roster

import (
	"slices"

	"riposte/engine/campaign"
)

// model is the list as searched and sorted, and who is selected.
type model struct {
	query campaign.Query
	rows  []campaign.Match
	// found counts those whom the search finds in each part of the roster.
	found [campaign.Bin + 1]int
	// selected is an ID, or empty if there are no rows.
	selected string
}

// search lists what the text finds in the part that is shown.
func (m *model) search(r *campaign.Roster) {
	q := m.query
	q.Kind = campaign.Everyone
	m.rows, m.found = r.Matches(q), [len(m.found)]int{}
	q.Kind = campaign.Bin
	m.rows = append(m.rows, r.Matches(q)...)
	m.rows = slices.DeleteFunc(m.rows, func(row campaign.Match) bool {
		m.found[row.Part]++
		return row.Part != m.query.Kind
	})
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
		m.rows = slices.Insert(m.rows, max(0, min(was, len(m.rows))), campaign.Match{Character: &c, Part: c.Kind()})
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
	return slices.IndexFunc(m.rows, func(row campaign.Match) bool { return row.ID == m.selected })
}

func (m *model) current() (campaign.Character, bool) {
	if i := m.index(); i >= 0 {
		return *m.rows[i].Character, true
	}
	return campaign.Character{}, false
}

func (m *model) listed() (all []campaign.Character) {
	for _, row := range m.rows {
		all = append(all, *row.Character)
	}
	return all
}
