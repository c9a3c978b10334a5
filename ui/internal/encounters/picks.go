package encounters

import (
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/campaign"
)

// picks is so many of each character, in the order that they were picked.
type picks []campaign.Pick

func each(ids []string) (p picks) {
	for _, id := range ids {
		p = append(p, campaign.Pick{ID: id, Count: 1})
	}
	return p
}

func (p picks) count(id string) int {
	for _, pick := range p {
		if pick.ID == id {
			return pick.Count
		}
	}
	return 0
}

// plus returns the picks with more of a character, or fewer.
func (p picks) plus(id string, more int) picks {
	p = slices.Clone(p)
	i := slices.IndexFunc(p, func(pick campaign.Pick) bool { return pick.ID == id })
	if i < 0 {
		i, p = len(p), append(p, campaign.Pick{ID: id})
	}
	p[i].Count += more
	return slices.DeleteFunc(p, func(pick campaign.Pick) bool { return pick.Count <= 0 })
}

// present leaves out those who are in the bin.
func (p picks) present(r *campaign.Roster) picks {
	return slices.DeleteFunc(slices.Clone(p), func(pick campaign.Pick) bool {
		c, ok := r.Get(pick.ID)
		return !ok || c.InBin
	})
}

// No line has room for more names.
const namedAtEachEnd = 10

// describe gives "7 in all: Aya, Bandit ×6".
func (p picks) describe(printer *locale.Printer, r *campaign.Roster) string {
	total := 0
	for _, pick := range p {
		total += pick.Count
	}
	if total == 0 {
		return printer.T("encounters.nobody")
	}
	return printer.T("encounters.total", total, p.list(printer, r))
}

func (p picks) list(printer *locale.Printer, r *campaign.Roster) string {
	var names []string
	for i, pick := range p {
		if i < namedAtEachEnd || i >= len(p)-namedAtEachEnd {
			c, _ := r.Get(pick.ID)
			names = append(names, times(printer, c.Sheet.Name, pick.Count))
		} else if i == namedAtEachEnd {
			names = append(names, "…")
		}
	}
	return strings.Join(names, printer.T("join.list"))
}

func times(printer *locale.Printer, name string, count int) string {
	if count == 1 {
		return name
	}
	return printer.T("encounters.times", name, count)
}
