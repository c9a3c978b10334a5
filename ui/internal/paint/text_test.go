package paint

import "testing"

func TestALineIsDrawnInPiecesOfThreeScripts(t *testing.T) {
	for line, want := range map[string]string{
		"Le coup ne porte pas : 3 dégâts": "Le coup ne porte pas : 3 dégâts",
		"目標値9（9以上になるまでd6を振る）":             "目標値9（9以上になるまでd6",
		"赤鬼のゴンザ":                          "赤鬼のゴンザ",
		"赤鬼のゴンザ👨‍👩‍👧が逃げる":                 "赤鬼のゴンザ👨‍👩‍👧",
	} {
		if got := firstPiece(line); got != want {
			t.Errorf("%q begins with %q, want %q", line, got, want)
		}
	}
}
