package upgrade

import (
	"testing"

	"github.com/tidwall/gjson"

	"riposte/engine/dice"
	"riposte/storage/disk"
)

func TestAStoredGameKeepsTheMeaningOfDiceThatAreNowRefused(t *testing.T) {
	for typed, want := range map[string]string{`5b10\u003e=8-2`: "5d10cs>=8-2", "3d6!>4": "3d6! > 4", "(2+1)b6>(4)*2": "(2+1)d6cs>4*2", "2d6!=7": "2d6 <> 7"} {
		game := `"game":{"attack":{"roll":"` + typed + `"}}`
		head := Head(disk.Content{Version: 2, Data: []byte(`{"ruleset":"custom",` + game + `}`)})
		line := Line("custom", disk.Content{Version: 2, Data: []byte(`{"op":"start","entries":[{"step":{` + game + `}}]}`)})
		for _, stored := range []gjson.Result{gjson.GetBytes(head, "game"), gjson.GetBytes(line, "entries.0.step.game")} {
			if got, err := dice.ParseFormula(stored.Get("attack.roll").Str); err != nil || got.String() != want {
				t.Errorf("%s: got %s, %v; want %s", typed, got, err, want)
			}
		}
	}
}
