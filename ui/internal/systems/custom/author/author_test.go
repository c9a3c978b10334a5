package author

import (
	"flag"
	"testing"

	"riposte/engine/game"
	"riposte/engine/sheet"
	"riposte/engine/systems/custom"

	"pgregory.net/rapid"
)

func TestAKeyIsSpelledFromItsLabel(t *testing.T) {
	for label, want := range map[string]string{
		"Armour class": "armour_class", "Dextérité": "dextérité", "命中 値": "命中_値", "ＤＥＸ (%)": "dex",
		"Roll": "roll_2", "d6": "d6_2", "2nd wind": "v_2nd_wind", "???": "v_", "Might": "might_2",
	} {
		if got := freeKey(label, []name{{key: "MIGHT"}}); got != want {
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
		e := &editor{}
		for _, label := range rapid.SliceOfN(labels, 1, 6).Draw(t, "labels") {
			key := freeKey(label, e.items(game.InFields))
			e.game.Fields, e.game.Initiative = append(e.game.Fields, sheet.GameField{Key: key}), game.Text("1 + "+key)
			if faults := custom.System.Check(e.game); faults != nil {
				t.Fatal(key, faults)
			}
		}
	})
}
