package reference

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/systems/custom"
)

func TestAReadyGamesProseHoldsUntilTheItemIsChanged(t *testing.T) {
	p, d20 := locale.New(locale.English), custom.Ruleset{}.Presets(locale.New(locale.French).T)[1].Game
	for want, game := range map[bool][]byte{true: d20, false: bytes.Replace(d20, []byte("roll = 20 or ("), []byte("roll = 19 or ("), 1)} {
		rulings := fight.Rulings{Game: game}
		rs, err := rulings.Bind(custom.Ruleset{})
		if err != nil {
			t.Fatal(err)
		}
		page := fmt.Sprint(Sections(p, rs, rulings))
		if got := strings.Contains(page, p.T("rules.custom.d20.critical")); got != want {
			t.Errorf("the critical is in prose: %v, want %v", got, want)
		}
		for _, item := range []string{"prone", "concentrating", "dying", "stable"} {
			if !strings.Contains(page, p.T("rules.custom.d20."+item)) {
				t.Errorf("%s is not in prose", item)
			}
		}
	}
}
