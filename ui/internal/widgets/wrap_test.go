package widgets

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func letters(s string) float32 { return float32(utf8.RuneCountInString(s)) }

func TestShortening(t *testing.T) {
	for got, want := range map[string]string{
		shorten("Bandit", 6, letters):                     "Bandit",
		shorten("Bandit chief", 8, letters):               "Bandit…",
		shorten(strings.Repeat("山", 100_000), 3, letters): "山山…",
		shorten("Spearman 12", 7, letters):                "Spea…12",
		Abridge("the place: the cause", 10):               "the p…cause",
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
