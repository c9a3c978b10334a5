package campaign

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/typed"
)

const (
	noChallenge = -1
	// challengeWords are as typed.Fold leaves them.
	challengeWords  = `cr|fp|challenge|puissance|脅威度`
	challengeNumber = `(\d{1,3}(?:[/⁄.,]\d{1,3})?)`
)

var (
	// searchTerm matches a challenge or a range of them, perhaps half typed or after its word; or else any word.
	searchTerm = regexp.MustCompile(`(?:(` + challengeWords + `)\s*:?\s*)?` + challengeNumber +
		`(?:\s*[-–−~〜ー]\s*` + challengeNumber + `?|[/⁄])?(?:\s|$)|\S+`)
	// awaitsNumber matches the word alone, while its number is still to be typed.
	awaitsNumber = regexp.MustCompile(`(?i)(^|\s)(` + challengeWords + `)\s+$`)
	fractions    = strings.NewReplacer(",", ".", "⁄", "/")
)

// challengeOf reads 5, 1/2 or 0,25.
func challengeOf(text string) float64 {
	if text == "" {
		return noChallenge
	}
	above, below, _ := strings.Cut(fractions.Replace(typed.Fold(text)), "/")
	n, err := strconv.ParseFloat(above, 64)
	by, _ := strconv.ParseFloat(cmp.Or(below, "1"), 64)
	if err != nil || by == 0 {
		return noChallenge
	}
	return n / by
}

// term is one thing that a search asks for: a word, a range of challenges, or a number that may be either.
type term struct {
	word        string
	least, most float64
}

func termsOf(text string) (terms []term) {
	for _, m := range searchTerm.FindAllStringSubmatch(typed.Fold(awaitsNumber.ReplaceAllString(text, "")), -1) {
		t := term{strings.TrimSpace(m[0]), challengeOf(m[2]), challengeOf(cmp.Or(m[3], m[2]))}
		if m[1] != "" {
			t.word = ""
		}
		terms = append(terms, t)
	}
	return terms
}

func (t term) finds(m *member, whole bool) bool {
	switch rated := t.least != noChallenge; {
	case rated && m.challenge >= t.least && m.challenge <= t.most:
		return true
	case t.word == "":
		return false
	case whole && !rated: // Every stat block holds every number.
		return strings.Contains(m.text(), t.word)
	}
	return strings.Contains(m.headline(), t.word)
}

// AsksChallenge reports whether a search holds a number that can only be a challenge, and not a count.
func AsksChallenge(text string) bool {
	return slices.ContainsFunc(termsOf(text), func(t term) bool {
		_, err := strconv.Atoi(t.word)
		return t.least != noChallenge && t.least <= t.most && err != nil
	})
}
