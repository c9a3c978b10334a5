package author

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"riposte/engine/systems/custom"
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
			key := freeKey(label, e.items(custom.InFields))
			e.game.Fields, e.game.Initiative = append(e.game.Fields, custom.Field{Key: key}), custom.Text("1 + "+key)
			if faults := e.game.Check(); faults != nil {
				t.Fatal(key, faults)
			}
		}
	})
}
