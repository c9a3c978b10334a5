package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/engine/fight"
	"riposte/engine/typed"
)

// Tokens lists by index what stands on each combatant's token, and the name that players know them by. Tokens follow
// from those names, in the order in which players met them, so that every window has the same and none gives a secret away.
func Tokens(s fight.Snapshot, reader Reader) (tokens, known []string) {
	seen := sightings(s)
	known = veil{s.State}.names(seen)
	var met, hidden []int
	for who := range known {
		if known[who] != "" {
			met = append(met, who)
		} else if reader == GM {
			hidden = append(hidden, who)
		}
	}
	slices.SortStableFunc(met, func(a, b int) int { return seen[a].entry - seen[b].entry })
	tokens, mint := make([]string, len(known)), Mint{}
	for _, who := range append(met, hidden...) {
		tokens[who] = mint.Token(cmp.Or(known[who], s.State.Combatants[who].Name))
	}
	return tokens, known
}

// Mint makes tokens that differ: a letter or two for a kind, and the name's number.
type Mint struct {
	kinds map[string]string
	taken map[string]bool
	// spare counts, by initial, the kinds whose own letters were all taken.
	spare map[string]int
}

// Token returns "M" for Maren and "B2" for Bandit 2; after those, "Ma" for Marcus.
func (m *Mint) Token(name string) string {
	if m.kinds == nil {
		m.kinds, m.taken, m.spare = map[string]string{}, map[string]bool{}, map[string]int{}
	}
	kind, number := typed.SplitNumber(name)
	if m.kinds[kind] == "" {
		m.kinds[kind] = m.letters(kind)
		m.taken[m.kinds[kind]] = true
	}
	token := m.kinds[kind]
	if number > 0 {
		token += strconv.Itoa(number)
	}
	// A hidden Bandit 2 may have the name by which players know Bandit 3.
	for m.taken[" "+token] {
		token += "'"
	}
	m.taken[" "+token] = true
	return token
}

var articles = []string{"the", "le", "la", "les", "l"}

func (m *Mint) letters(kind string) string {
	words := strings.FieldsFunc(kind, func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) > 1 && slices.Contains(articles, strings.ToLower(words[0])) {
		words = words[1:]
	}
	own := []rune(cmp.Or(strings.Join(words, ""), "#"))
	initial := strings.ToUpper(string(own[0]))
	seconds := []string{""}
	if len(words) > 1 {
		seconds = append(seconds, strings.ToUpper(string([]rune(words[len(words)-1])[0])))
	}
	for _, r := range own[1:] {
		seconds = append(seconds, strings.ToLower(string(r)))
	}
	for _, second := range seconds {
		if !m.taken[initial+second] {
			return initial + second
		}
	}
	for {
		m.spare[initial]++
		token := initial
		for n := m.spare[initial]; n > 0; n = (n - 1) / 26 {
			token += string(rune('a' + (n-1)%26))
		}
		if !m.taken[token] {
			return token
		}
	}
}
