package campaign

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"riposte/engine/problem"
	"riposte/engine/valid"
)

// MaxAmount is the most that one line can earn or spend.
const MaxAmount = 1_000_000_000

const maxLines = 100_000

// Ledger is what a line counts. The games give no rules of advancement, so nothing follows from a balance.
type Ledger string

// The ledgers that each character and the party have.
const (
	Experience Ledger = "experience"
	Money      Ledger = "money"
)

// Line is something earned, or spent if its Amount is negative.
type Line struct {
	ID     string    `json:"id"`
	Ledger Ledger    `json:"ledger"`
	Amount int       `json:"amount"`
	At     time.Time `json:"at"`
	// Reason is the GM's alone. Players read PlayersReason, or the title of the Fight.
	Reason        string `json:"reason,omitempty"`
	PlayersReason string `json:"players_reason,omitempty"`
	// Fight is the number of the fight whose ending wrote the line, or 0.
	Fight int `json:"fight,omitempty"`
	// Deed is what was done with things, if anything was. The Amount may then be 0.
	Deed *Deed `json:"deed,omitempty"`
	// Owner is a character's ID or TheParty.
	Owner string `json:"-"`
}

func (l Line) compare(other Line) int { return l.At.Compare(other.At) }

// Balance is the sum of a ledger. Spent is not negative.
type Balance struct{ Earned, Spent int }

// Left is what has been earned and not spent. It may be a debt.
func (b Balance) Left() int { return b.Earned - b.Spent }

// Record adds a line to its Owner's ledger, and gives it an ID.
func (r *Roster) Record(l Line) error {
	h := r.holding(l.Owner)
	l.ID = newID()
	if err := cmp.Or(r.checkOwner(l.Owner), h.record(l)); err != nil {
		return err
	}
	return r.hold(h)
}

func (h *holding) record(l Line) error {
	l.Owner, l.Reason = "", strings.TrimSpace(l.Reason)
	switch {
	case l.Ledger != Experience && l.Ledger != Money:
		return problem.New("rewards.no_ledger", string(l.Ledger))
	case l.Amount == 0 && l.Deed == nil:
		return problem.New("rewards.no_amount")
	case len(h.Lines) >= maxLines:
		return problem.New("too_many_rows", maxLines)
	}
	if err := cmp.Or(checkAmount(l.Amount, -MaxAmount), valid.Text(l.Reason, valid.MaxText), valid.Text(l.PlayersReason, valid.MaxText)); err != nil {
		return err
	}
	h.Lines = append(slices.Clip(h.Lines), l)
	slices.SortStableFunc(h.Lines, Line.compare)
	return nil
}

func checkAmount(n, least int) error { return valid.InRange(n, least, MaxAmount) }

// RemoveLine strikes a line from its Owner's ledger.
func (r *Roster) RemoveLine(l Line) error {
	h := r.holding(l.Owner)
	h.Lines = linesNotIn(h.Lines, []Line{l})
	return r.hold(h)
}

// Lines lists the amounts in both ledgers of a character or of TheParty, oldest first.
func (r *Roster) Lines(owner string) []Line {
	lines := slices.DeleteFunc(slices.Clone(r.holding(owner).Lines), func(l Line) bool { return l.Amount == 0 })
	for i := range lines {
		lines[i].Owner = owner
	}
	return lines
}

// Balance sums one ledger of a character or of TheParty.
func (r *Roster) Balance(owner string, ledger Ledger) (b Balance) {
	for _, l := range r.holding(owner).Lines {
		if l.Ledger == ledger {
			b.Earned += max(l.Amount, 0)
			b.Spent += max(-l.Amount, 0)
		}
	}
	return b
}

// AllLines lists everyone's lines, oldest first. Those of the same moment are in the
// order in which their owners joined the roster, and the party's last.
func (r *Roster) AllLines() (lines []Line) {
	for owner, h := range r.holdings {
		for _, l := range h.Lines {
			l.Owner = owner
			lines = append(lines, l)
		}
	}
	place := func(l Line) int {
		if m := r.characters[l.Owner]; m != nil {
			return m.place
		}
		return r.nextPlace
	}
	slices.SortStableFunc(lines, func(a, b Line) int {
		if order := a.compare(b); order != 0 {
			return order
		}
		return cmp.Compare(place(a), place(b))
	})
	return lines
}

func linesNotIn(lines, others []Line) []Line {
	ids := make(map[string]bool, len(others))
	for _, l := range others {
		ids[l.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return ids[l.ID] })
}
