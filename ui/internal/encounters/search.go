package encounters

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/typed"
)

// searcher finds characters by typed words. Reading one line asks for the same
// words several times, so it keeps its answers, which nobody may change.
type searcher struct {
	roster  *campaign.Roster
	answers map[string][]campaign.Character
}

func newSearcher(r *campaign.Roster) searcher {
	return searcher{r, map[string][]campaign.Character{}}
}

func (s searcher) search(text string) []campaign.Character {
	found, known := s.answers[text]
	if !known {
		found = search(s.roster, text)
		s.answers[text] = found
	}
	return found
}

// A number of copies comes after the name or before it: "bandit ×6", "bandit x6", "6 bandits", "山賊6人".
var (
	countAfter  = regexp.MustCompile(`^(.*?)\s*(?:[×*]|\bx)?\s*(\d{0,9})\s*[人体匹名頭]?$`)
	countBefore = regexp.MustCompile(`^(\d{1,9})\s*(?:[×*]|x\s|[人体匹名頭]の)?\s*(.*)$`)
)

// find lists whom a typed text means, the likeliest first, and how many of them.
// A number is a count only if it is not part of someone's name.
func (s searcher) find(text string) (found []campaign.Character, count int) {
	text = strings.ToLower(strings.TrimSpace(norm.NFKC.String(text)))
	words, digits := text, ""
	if campaign.AsksChallenge(text) { // A count must then have its sign.
		p := parsePhrase(text)
		return s.search(p.name), p.count()
	}
	found = s.search(text)
	if len(found) == 0 || !strings.Contains(typed.Fold(found[0].Sheet.Name), typed.Fold(text)) {
		if m := countBefore.FindStringSubmatch(inDigits(text)); m != nil {
			words, digits = m[2], m[1]
		} else if m := countAfter.FindStringSubmatch(inDigits(text)); m != nil {
			words, digits = m[1], m[2]
		}
	}
	count, _ = strconv.Atoi(cmp.Or(digits, "1")) // They are a few digits.
	if words != text {
		found = s.search(words)
	}
	for _, singular := range singulars(words) {
		if len(found) == 0 {
			found = s.search(singular)
		}
	}
	return found, min(count, fight.MaxCombatants+1)
}

// plurals pairs the usual English and French endings with their singular's. The x
// also stands for one of "bandit x6" that has no space before it.
var plurals = [][2]string{
	{"s", ""}, {"x", ""}, {"sx", ""}, {"ches", "ch"}, {"xes", "x"}, {"sses", "ss"}, {"ves", "f"}, {"ies", "y"}, {"men", "man"}, {"aux", "al"},
}

// singulars lists what a word may be the plural of.
func singulars(word string) (all []string) {
	for _, ending := range plurals {
		if stem, found := strings.CutSuffix(word, ending[0]); found && stem != "" {
			all = append(all, stem+ending[1])
		}
	}
	return all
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
