package game_test

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"
)

func TestAKeyIsSpelledFromItsLabel(t *testing.T) {
	for label, want := range map[string]string{
		"Armour class": "armour_class", "Dextérité": "dextérité", "命中 値": "命中_値", "ＤＥＸ (%)": "dex",
		"Roll": "roll_2", "d6": "d6_2", "2nd wind": "v_2nd_wind", "???": "v_", "Might": "might_2", "Chain": "chain_2",
	} {
		if got := game.FreeKey(label, []string{"MIGHT"}); got != want {
			t.Errorf("%q gave %q, want %q", label, got, want)
		}
	}
}

func TestAnyLabelsGiveKeysThatFormulasCanSay(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	labels := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"hp", "or", "D", "d 6", "1", "max", "target", "ｶﾞ"}))
	rapid.Check(t, func(t *rapid.T) {
		var g game.Game
		for _, label := range rapid.SliceOfN(labels, 1, 6).Draw(t, "labels") {
			key := game.FreeKey(label, custom.System.Taken(g))
			g.Fields, g.Initiative = append(g.Fields, sheet.GameField{Key: key}), game.Text("1 + "+key)
			if faults := custom.System.Check(g); faults != nil {
				t.Fatal(key, faults)
			}
		}
	})
}
