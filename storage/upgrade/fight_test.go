package upgrade

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"

	"riposte/storage/disk"
)

func TestAStoredD66IsReplayedAsItWasUnderstood(t *testing.T) {
	for _, c := range []struct{ step, understood, want string }{
		{`{"weapons":[{"damage":"Ｄ66 + d66"}]}`, "1d66+1d66", `{"weapons":[{"damage":"1d66 + 1d66"}]}`},
		{`{"values":{"weapon1_damage":"d66","notes":"d66"}}`, "1d66", `{"values":{"weapon1_damage":"1d66","notes":"d66"}}`},
		{`{"damage":"d66+1d66"}`, "d66+1d66", `{"damage":"d66+1d66"}`},
		{`{"damage":"2 d66-d660"}`, "2d66-1d660", `{"damage":"2 d66-d660"}`},
		{`{"damage":"1 d66+d66"}`, "1d66+1d66", `{"damage":"1 d66+1d66"}`},
	} {
		stored := `{"op":"do","entries":[{"step":` + c.step + `,"changes":[{"at":"0.sheet/weapons","to":[{"damage":"` + c.understood + `"}]}]}]}`
		if got := gjson.GetBytes(Line("ctb", disk.Content{Version: 1, Data: []byte(stored)}), "entries.0.step").Raw; got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAnEarlyConditionEndsATurnSooner(t *testing.T) {
	const line = `{"op":"do","entries":[{"step":{},"changes":[{"at":"2.standing/conditions","to":[{"name":"Dazed","at":5},{"name":"Poison",%s,"damage":2}]}]}]}`
	got := Line("custom", disk.Content{Version: 2, Data: fmt.Appendf(nil, line, `"at":5,"early":true`)})
	if want := fmt.Sprintf(line, `"at":4`); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
