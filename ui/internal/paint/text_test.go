package paint

import "testing"

func TestALineIsDrawnInPiecesOfOneScript(t *testing.T) {
	for line, want := range map[string]string{
		"Le coup ne porte pas : 3 dégâts": "Le coup ne porte pas : 3 dégâts",
		"目標値9（9以上になるまでd6を振る）":             "目標値9（9以上",
		"モーニング・スター":                       "モーニング・スター",
		"ゴンザ👨‍👩‍👧が逃げる":                    "ゴンザ👨‍👩‍👧",
	} {
		if got := firstPiece(line); got != want {
			t.Errorf("%q begins with %q, want %q", line, got, want)
		}
	}
}
