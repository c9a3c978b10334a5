package roster

import (
	"slices"

	"riposte/engine/campaign"
)

// model is the list as searched and sorted, and who is selected.
type model struct {
	query campaign.Query
	rows  []campaign.Character
	// selected is an ID, or empty if there are no rows.
	selected string
}

// ask lists what the query finds, and keeps the selection if it is among them.
func (m *model) ask(r *campaign.Roster) {
	m.rows = r.Search(m.query)
	if m.index() < 0 {
		m.selectRow(0)
	}
}

// follow takes a changed roster. The selected character stays listed even if an
// edit has taken them out of the search; if they are gone, a neighbour is selected.
func (m *model) follow(r *campaign.Roster) {
	was := m.index()
	m.rows = r.Search(m.query)
	if m.index() >= 0 {
		return
	}
	if c, ok := r.Get(m.selected); ok && c.InBin == (m.query.Kind == campaign.Bin) {
		m.rows = slices.Insert(m.rows, max(0, min(was, len(m.rows))), c)
		return
	}
	m.selectRow(was)
}

// reveal selects a character, and widens the query as far as that needs.
func (m *model) reveal(r *campaign.Roster, id string) {
	m.selected, m.rows = id, r.Search(m.query)
	if m.index() < 0 {
		m.query.Text, m.query.Kind = "", campaign.Everyone
		m.ask(r)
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
	return slices.IndexFunc(m.rows, func(c campaign.Character) bool { return c.ID == m.selected })
}

func (m *model) current() (campaign.Character, bool) {
	if i := m.index(); i >= 0 {
		return m.rows[i], true
	}
	return campaign.Character{}, false
}
