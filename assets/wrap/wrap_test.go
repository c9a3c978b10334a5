package wrap

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// letters gives every code point a width, so that a cut inside a character would pay.
func letters(s string) float32 { return float32(utf8.RuneCountInString(s)) }

const family = "👨\u200d👩\u200d👧"

func TestLinesBreakWhereEachLanguageAllows(t *testing.T) {
	for _, c := range []struct {
		text  string
		width float32
		want  string
	}{
		{"one two three", 7, "one two|three"},
		{"one      two", 3, "one|two"},
		{"  one two", 5, "  one|two"},
		{"a\n\nb", 7, "a||b"},
		{"Aya は山賊を攻撃した", 7, "Aya は山賊|を攻撃した"},
		{"山賊は倒れた。次へ", 6, "山賊は倒れ|た。次へ"},
		{"山賊は「牽制」", 4, "山賊は|「牽制」"},
		{"山賊のショート", 4, "山賊の|ショート"},
		{"un tour\u00a0: fini", 8, "un|tour\u00a0:|fini"},
		{"une «\u00a0épée\u00a0»", 9, "une|«\u00a0épée\u00a0»"},
		{"à 1\u202f000", 5, "à|1\u202f000"},
		{"Wolf 2–13", 7, "Wolf|2–13"},
		{"abcdefgh", 3, "abc|def|gh"},
		{"ab", 0.5, "a|b"},
		{"e\u0301e\u0301e\u0301", 3, "e\u0301|e\u0301|e\u0301"},
		{"ｶﾞｷﾞ", 1, "ｶﾞ|ｷﾞ"},
		{"🇯🇵🇫🇷", 3, "🇯🇵|🇫🇷"},
		{family + family, 2, family + "|" + family},
	} {
		if got := strings.Join(Lines(c.text, c.width, letters), "|"); got != c.want {
			t.Errorf("%q at %v: %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestRowsKeepTheirSpaces(t *testing.T) {
	for text, want := range map[string]string{
		"one two three": "one |two |three", "abcde fg": "abcde |fg", "abcdefgh": "abcde|fgh", "a\n\nb\n": "a||b|",
		"あいうえお。かき": "あいうえ|お。かき", "a あいうえお": "a あいう|えお", "": "", "abcde   f": "abcde |  f",
	} {
		var rows []string
		for _, row := range Rows(text, 5, letters) {
			rows = append(rows, text[row.From:row.To])
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestRowsLoseNothingFitAndKeepCharactersWhole(t *testing.T) {
	characters := []string{"a", "b", " ", "\u00a0", "e\u0301", "山", "。", "「", "」", "ｶﾞ", "🇯🇵", family, "\n"}
	rapid.Check(t, func(t *rapid.T) {
		text, places := "", []int{0}
		for _, character := range rapid.SliceOf(rapid.SampledFrom(characters)).Draw(t, "text") {
			text += character
			places = append(places, len(text))
		}
		width := float32(rapid.IntRange(1, 12).Draw(t, "width"))
		whole := ""
		for _, row := range Rows(text, width, letters) {
			whole += text[row.From:row.To]
			line := strings.TrimSuffix(text[row.From:row.To], " ")
			if letters(line) > width && !slices.Contains(characters, line) {
				t.Fatalf("%q is too wide", line)
			}
			if !slices.Contains(places, row.To) {
				t.Fatalf("%q ends inside a character", line)
			}
		}
		if whole != strings.ReplaceAll(text, "\n", "") {
			t.Fatalf("the rows hold %q", whole)
		}
	})
}

func TestEndlessWordsAreMeasuredInProportion(t *testing.T) {
	for _, unit := range []string{"a", " ", "。", "\u00a0", "\u0301", "\x80", "a "} {
		for _, width := range []float32{1, 80, 1e9} {
			text, measured := strings.Repeat(unit, 20_000), 0
			Rows(text, width, func(s string) float32 {
				if len(s) > Longest {
					t.Fatalf("%q at %v: %d bytes are measured at once", unit, width, len(s))
				}
				measured += len(s)
				return letters(s)
			})
			if measured > 100*len(text) {
				t.Errorf("%q at %v: %d bytes are measured for %d", unit, width, measured, len(text))
			}
		}
	}
}
