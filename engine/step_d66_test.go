package engine

import (
	"testing"

	"github.com/goccy/go-json"
)

func TestAStoredD66IsReplayedAsItWasUnderstood(t *testing.T) {
	for _, c := range []struct{ step, understood, want string }{
		{`{"weapons":[{"damage": "Ｄ66 + d66"}]}`, "1d66+1d66", `{"weapons":[{"damage": "1d66 + 1d66"}]}`},
		{`{"values":{"weapon1_damage":"d66","notes":"d66"}}`, "1d66", `{"values":{"weapon1_damage":"1d66","notes":"d66"}}`},
		{`{"damage":"d66+1d66"}`, "d66+1d66", `{"damage":"d66+1d66"}`},
		{`{"damage":"2 d66-d660"}`, "2d66-1d660", `{"damage":"2 d66-d660"}`},
		{`{"damage":"1 d66+d66"}`, "1d66+1d66", `{"damage":"1 d66+1d66"}`},
	} {
		var e Entry
		stored := `{"step":` + c.step + `,"changes":[{"at":"0.sheet/weapons","to":[{"damage":"` + c.understood + `"}]}]}`
		if err := json.Unmarshal([]byte(stored), &e); err != nil {
			t.Fatal(err)
		}
		if got := string(e.Replayable()); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
