package sheetview

import (
	"slices"
	"testing"
)

func TestDiceAreFoundInProse(t *testing.T) {
	for text, want := range map[string][]string{
		"Hit: 7 (1d8 + 3) plus 2D6 fire":  {"1d8+3", "2D6"},
		"d20, then 4d6kh3 and 1d4 − 1.":   {"d20", "4d6kh3", "1d4-1"},
		"ダメージ１Ｄ６＋２点":                      {"１Ｄ６＋２"},
		"R2D2x, add5, 3d0, HD8 and 5 ft.": nil,
	} {
		var got []string
		whole := withDiceWhole(text)
		for _, at := range diceIn(whole) {
			got = append(got, whole[at[0]:at[1]])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}
