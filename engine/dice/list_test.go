package dice

import (
	"testing"

	"github.com/goccy/go-json"
)

func TestAnswersTakeNumbersAsScriptsGiveThem(t *testing.T) {
	for given, want := range map[string]string{
		`4.0`:                               `4`,
		`4.000`:                             `4`,
		`"４"`:                               `4`,
		`"\uff14"`:                          `4`,
		`{"achievement": 4.0, "ln": "６"}`:   `{"achievement":4,"ln":6}`,
		`{"achievement": "0", "ln": "\t1"}`: `{"achievement":0,"ln":1}`,
		`{"total": "+9"}`:                   `{"total":9}`,
		`{"total": 9.5}`:                    ``,
		`{"achievement": 4}`:                ``,
		`null`:                              ``,
	} {
		var a Answer
		got := []byte{}
		if a.UnmarshalJSON([]byte(given)) == nil {
			got, _ = json.Marshal(a)
		}
		if string(got) != want {
			t.Errorf("%s is read as %q, want %q", given, got, want)
		}
	}
}
