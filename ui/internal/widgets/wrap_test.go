package widgets

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func letters(s string) float32 { return float32(utf8.RuneCountInString(s)) }

func TestLinesBreakWhereEachLanguageAllows(t *testing.T) {
	for _, c := range []struct {
		text  string
		width float32
		want  []string
	}{
		{"one two three", 7, []string{"one two", "three"}},
		{"a\n\nb", 7, []string{"a", "", "b"}},
		{"Aya は山賊を攻撃した", 7, []string{"Aya は山賊", "を攻撃した"}},
		{"山賊は倒れた。次へ", 6, []string{"山賊は倒れ", "た。次へ"}},
		{"un tour\u00a0: fini", 8, []string{"un", "tour\u00a0:", "fini"}},
		{"abcdefgh", 3, []string{"abc", "def", "gh"}},
		{"ab", 0.5, []string{"a", "b"}},
	} {
		if got := breakLines(c.text, c.width, letters); !slices.Equal(got, c.want) {
			t.Errorf("%q at %v: %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("ab  é山。「」\n"))).Draw(t, "text")
		width := float32(rapid.IntRange(1, 12).Draw(t, "width"))
		lines := breakLines(text, width, letters)
		visible := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if visible(strings.Join(lines, "")) != visible(text) {
			t.Fatalf("%q", lines)
		}
		for _, line := range lines {
			if letters(strings.TrimRight(line, " ")) > width {
				t.Fatalf("%q is too wide", line)
			}
		}
	})
}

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
