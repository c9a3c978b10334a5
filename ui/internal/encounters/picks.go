package encounters

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/engine/campaign"
	"riposte/engine/typed"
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

// A number of copies comes after the name or before it: "bandit ×6", "bandit x6", "6 bandits", "山賊6人".
var (
	countAfter  = regexp.MustCompile(`^(.*?)\s*(?:[×*]|\bx)?\s*(\d{0,9})\s*[人体匹名頭]?$`)
	countBefore = regexp.MustCompile(`^(\d{1,9})\s*(?:[×*]|x\s)?\s*(.*)$`)
)

// find lists whom a typed text means, the likeliest first, and how many of them.
// A number is a count only if it is not part of someone's name.
func find(r *campaign.Roster, text string) (found []campaign.Character, count int) {
	text = strings.ToLower(strings.TrimSpace(norm.NFKC.String(text)))
	words, digits := text, ""
	found = search(r, text)
	if len(found) == 0 || !strings.Contains(typed.Fold(found[0].Sheet.Name), typed.Fold(text)) {
		if m := countBefore.FindStringSubmatch(text); m != nil {
			words, digits = m[2], m[1]
		} else if m := countAfter.FindStringSubmatch(text); m != nil {
			words, digits = m[1], m[2]
		}
	}
	count, _ = strconv.Atoi(cmp.Or(digits, "1")) // They are a few digits.
	if words != text {
		found = search(r, words)
	}
	if len(found) == 0 && len(words) > 1 {
		// A plural, or an x with no space before it.
		found = search(r, strings.TrimRight(words, "sx"))
	}
	return found, min(count, engine.MaxCombatants+1)
}

// search puts whole names first, then parts of names, then tags and notes.
func search(r *campaign.Roster, text string) []campaign.Character {
	found := r.Search(campaign.Query{Text: text, Sort: campaign.ByKind})
	if text == "" {
		return found
	}
	text = typed.Fold(text)
	// Sheets are large, so their places are ranked, and they are moved at most once.
	var ranks [3][]int
	for i := range found {
		rank, name := 2, typed.Fold(found[i].Sheet.Name)
		if name == text {
			rank = 0
		} else if strings.Contains(name, text) {
			rank = 1
		}
		ranks[rank] = append(ranks[rank], i)
	}
	places := slices.Concat(ranks[:]...)
	if slices.IsSorted(places) {
		return found
	}
	ranked := make([]campaign.Character, len(found))
	for i, place := range places {
		ranked[i] = found[place]
	}
	return ranked
}
